import { html } from "lit";
import { counts } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The size rule with some slack in it.
 * @extends {GameFigure<"relaxed">}
 */
class Relaxed extends GameFigure {
  controls() {
    return html`${this.stepper("discs")} ${this.stepper("slack")}`;
  }

  content() {
    /** @type {[string, (discs: number) => import("../../api/types.js").Puzzle][]} */
    const rows = [0, 1, 2].map((slack) => [
      `${this.say("control.slack")} ${slack}`,
      (discs) => ({ discs, slack }),
    ]);
    return html`${this.stage()} ${counts({ most: 7, rows, current: this.settings.slack })}`;
  }
}

export default defineFigure("relaxed", Relaxed);
