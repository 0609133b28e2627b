import { html } from "lit";
import { hamiltonianPath } from "../../api/graph.js";
import { button } from "../../views/controls/buttons.js";
import { progress } from "../../views/controls/progress.js";
import { Part, part } from "../../views/part.js";
import { Question } from "../../views/question.js";

/** @import { Game } from "../../model/game.js" */

/** Moves a second, so that a tour of a few dozen states is over in good time. */
const SPEED = 3;

/**
 * A button that finds a Hamiltonian path and plays it.
 * @extends {Part<{ game: Game }>}
 */
class Tour extends Part {
  /** @type {object | undefined} The puzzle that the last answer is about. */
  #asked;
  #path = new Question(this, async (/** @type {Game} */ game, job) => {
    const { puzzle } = game;
    const route = await hamiltonianPath((this.#asked = puzzle), job);
    if (route && game.puzzle === puzzle) {
      game.show(route);
      game.player.speed = Math.max(SPEED, Number(route.length) / 20);
      await game.play();
    }
    return route;
  });

  render() {
    const { game } = this.props;
    const isCurrent = this.#asked === game.puzzle;
    return html`${button(this.say("tour.find"), () => this.#path.ask(game))}
      ${isCurrent || this.#path.pending ? progress(this.text, this.#path) : ""}
      <span role="status"
        >${isCurrent && this.#path.answer === null ? this.say("tour.none") : ""}</span
      >`;
  }
}

export const tourButton = part("tour", Tour);
