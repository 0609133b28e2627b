import { html } from "lit";
import { statesAt } from "../../api/solve.js";
import { randomSeed } from "../../api/walk.js";
import { load } from "../../model/commands.js";
import { button } from "../../views/controls/buttons.js";
import { progress } from "../../views/controls/progress.js";
import { JobTask } from "../../model/job-task.js";
import { census } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { tourButton } from "./parts/tour.js";

/**
 * The Tower of London, with problems to order.
 * @extends {GameFigure<"london">}
 */
class London extends GameFigure {
  #problem = new JobTask(this, {
    job: async (/** @type {number} */ moves, job) => {
      const { game } = this;
      const puzzle = { ...game.puzzle, from: game.rules.shuffled() };
      const { states } = await statesAt(puzzle, moves, { ...job, limit: 1, seed: randomSeed() });
      this.controller.dispatch(load({ ...puzzle, to: states[0] }));
    },
  });

  controls() {
    const { length } = this.settings;
    return html`${this.stepper("length", "london.length")}
    ${button(this.say("london.problem", { count: length }), () => this.#problem.run([length]))}
    ${tourButton({ controller: this.controller })}`;
  }

  content() {
    return html`${this.stage()} ${progress(this.text, this.#problem)}
    ${census({ puzzle: this.game.puzzle, degrees: true })}`;
  }
}

export default defineFigure("london", London);
