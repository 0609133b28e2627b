import { html } from "lit";
import { PAPER_TASKS } from "../../model/declarations/random.js";
import { display } from "../../views/base/formula.js";
import { crowd } from "../../views/charts/crowd.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/** @type {Record<string, unknown>} With their numbers in the paper. */
const FORMULAS = {
  across: display`E_{1→3}(n) = \frac{(3^n - 1)(5^n - 3^n)}{2·3^{n-1}}  \text{ (2)}`,
  anyPerfect: display`E_{r→a}(n) = \frac{5^n - 2·3^n + 1}{4}  \text{ (1)}`,
  back: display`E_{1→a}(n) = \frac{3^n - 1}{2}  \text{ (3)}`,
  half: display`E_{½→a}(n) = \frac{3(5^{n-1} - 3^{n-1})}{2}  \text{ (4)}`,
  onePerfect: display`E_{r→1}(n) = \frac{5^{n+1} - 2·3^{n+1} + 5}{4}  - (5/3)^n  \text{ (5)}`,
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
      ${this.stage({ walks, task: this.text.sayOf("paper.task", name), graph: { routes: [] } })}
      <div class="drawer">${crowd(task)}</div>`;
  }
}

export default defineFigure("five-puzzles", FivePuzzles);
