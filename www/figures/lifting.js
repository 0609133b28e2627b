import { html } from "lit";
import { counts } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** Several discs carried at once. */
class Lifting extends GameFigure {
  options = { discs: whole(4, 1, 12), lift: whole(2, 1, 3) };

  puzzle() {
    return { discs: this.options.discs.value, lift: this.options.lift.value };
  }

  controls() {
    return html`${this.stepper(this.options.discs)}
    ${this.stepper(this.options.lift, "control.lift")}`;
  }

  content() {
    /** @type {[string, (discs: number) => import("../api/types.js").Puzzle][]} */
    const rows = [1, 2, 3].map((lift) => [
      `${this.say("control.lift")} ${lift}`,
      (discs) => ({ discs, lift }),
    ]);
    return html`${this.stage({ task: this.say("lifting.task") })}
    ${counts({ most: 8, rows, current: this.options.lift.value - 1 })}`;
  }
}

export default figure("lifting", Lifting);
