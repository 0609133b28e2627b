import { html } from "lit";
import { PAPER_TASKS } from "../../model/declarations/random.js";
import { display } from "../../views/base/formula.js";
import { crowd } from "../../views/charts/crowd.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/** @type {Record<string, unknown>} */
const FORMULAS = {
  across: display`E_{1→3} = \frac{(3^n - 1)(5^n - 3^n)}{2·3^{n-1}}`,
  anyPerfect: display`E_{r→a} = \frac{5^n - 2·3^n + 1}{4}`,
  back: display`E_{1→a} = \frac{3^n - 1}{2}`,
  half: display`E_{½→a} = \frac{3(5^{n-1} - 3^{n-1})}{2}`,
  onePerfect: display`E_{r→1} = \frac{5^{n+1} - 2·3^{n+1} + 5}{4}  - (5/3)^n`,
};

/**
 * The paper's five puzzles: a formula, one walker and a crowd.
 * @extends {GameFigure<"five-puzzles">}
 */
class FivePuzzles extends GameFigure {
  controls() {
    return html`${this.segments("task", "paper")} ${this.stepper("discs")}`;
  }

  content() {
    const { task: name, discs } = this.settings;
    const task = PAPER_TASKS[name](discs);
    const walks = {
      fromAnywhere: task.puzzle.from === "random",
      atLeastOneMove: task.atLeastOneMove,
    };
    return html`${FORMULAS[name]}
      ${this.stage({ walks, task: this.say(`paper.task.${name}`), graph: { routes: [] } })}
      <div class="drawer">${crowd(task)}</div>`;
  }
}

export default defineFigure("five-puzzles", FivePuzzles);
