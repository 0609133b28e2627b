import { html } from "lit";
import { preset } from "../api/presets.js";
import { statesAt } from "../api/solve.js";
import { randomSeed } from "../api/walk.js";
import { button } from "../views/controls/buttons.js";
import { progress } from "../views/controls/progress.js";
import { Question } from "../views/question.js";
import { census } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf, whole } from "./frame/options.js";
import { tourButton } from "./frame/tour.js";

/** The Tower of London, with problems to order. */
class London extends GameFigure {
  options = { length: whole(5, 1, 8), drawing: oneOf("stress", "shape") };
  #problem = new Question(this, async (/** @type {number} */ moves, job) => {
    const { game } = this;
    const puzzle = { ...game.puzzle, from: game.rules.shuffled() };
    const { states } = await statesAt(puzzle, moves, { ...job, limit: 1, seed: randomSeed() });
    game.load({ ...puzzle, to: states[0] });
  });

  puzzle() {
    return preset("london");
  }

  controls() {
    const { length, drawing } = this.options;
    return html`${this.stepper(length, "london.length")}
    ${button(this.say("london.problem", { count: length.value }), () => this.#problem.ask(length.value))}
    ${tourButton({ game: this.game })} ${this.segments(drawing, "london.drawing")}`;
  }

  content() {
    return html`${this.stage({ graph: { method: this.options.drawing.value } })}
    ${progress(this.text, this.#problem)} ${census({ puzzle: this.puzzle(), degrees: true })}`;
  }
}

export default figure("london", London);
