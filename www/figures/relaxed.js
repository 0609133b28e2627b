import { html } from "lit";
import { counts } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** The size rule with some slack in it. */
class Relaxed extends GameFigure {
  options = { discs: whole(3, 1, 10), slack: whole(1, 0, 2) };

  puzzle() {
    return { discs: this.options.discs.value, slack: this.options.slack.value };
  }

  controls() {
    return html`${this.stepper(this.options.discs)}
    ${this.stepper(this.options.slack, "control.slack")}`;
  }

  content() {
    /** @type {[string, (discs: number) => import("../api/types.js").Puzzle][]} */
    const rows = [0, 1, 2].map((slack) => [
      `${this.say("control.slack")} ${slack}`,
      (discs) => ({ discs, slack }),
    ]);
    return html`${this.stage()} ${counts({ most: 7, rows, current: this.options.slack.value })}`;
  }
}

export default figure("relaxed", Relaxed);
