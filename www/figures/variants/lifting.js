import { html } from "lit";
import { counts } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Several discs carried at once.
 * @extends {GameFigure<"lifting">}
 */
class Lifting extends GameFigure {
  controls() {
    return html`${this.stepper("discs")} ${this.stepper("lift")}`;
  }

  content() {
    /** @type {[string, (discs: number) => import("../../api/types.js").Puzzle][]} */
    const rows = [1, 2, 3].map((lift) => [
      `${this.say("control.lift")} ${lift}`,
      (discs) => ({ discs, lift }),
    ]);
    return html`${this.stage({ task: this.say("lifting.task") })}
    ${counts({ most: 8, rows, current: this.settings.lift - 1 })}`;
  }
}

export default defineFigure("lifting", Lifting);
