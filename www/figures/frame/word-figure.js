import { Chime } from "../../views/chime.js";
import { toggle } from "../../views/controls/fields.js";
import { GameFigure } from "./game-figure.js";

/** A figure in which the shortest solution spells a word, and can sound it. */
export class WordFigure extends GameFigure {
  #chime = new Chime(this);

  /** @param {import("../../model/game.js").Game} game */
  async prepare(game) {
    await game.solve({ play: false });
  }

  /** How many letters have been spelt. */
  get spelt() {
    return Number(this.game.timeline.position);
  }

  /** @returns {number | undefined} The note for the last move, from 0. */
  note() {
    return undefined;
  }

  willUpdate() {
    super.willUpdate();
    this.follow(this.game, "move", () => this.#chime.play(this.note() ?? 0));
  }

  soundToggle() {
    const set = (/** @type {boolean} */ on) => {
      this.#chime.on = on;
      this.requestUpdate();
    };
    return toggle(this.say("words.sound"), this.#chime.on, set);
  }
}
