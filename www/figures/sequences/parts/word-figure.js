import { Chime } from "../../../views/base/chime.js";
import { GameFigure } from "../../base/game-figure.js";

/**
 * A figure in which the shortest solution spells a word, and can sound it.
 * @template {"greedy" | "six-letters"} Name
 * @extends {GameFigure<Name>}
 */
export class WordFigure extends GameFigure {
  #chime = new Chime(this);

  /** @returns {number | undefined} The note for the last move, from 0. */
  note() {
    return undefined;
  }

  /** How the letter of the move at an index is marked. */
  toneOf = (/** @type {number} */ index) => {
    const last = Number(this.told) - 1;
    return index > last ? "ahead" : index === last ? "latest" : "";
  };

  connectedCallback() {
    super.connectedCallback();
    const { controller } = this;
    this.follow(
      controller,
      "move",
      () => controller.settings.sound && this.#chime.play(this.note() ?? 0),
    );
  }
}
