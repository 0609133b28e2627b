import { html } from "lit";
import { preset } from "../../api/presets.js";
import { counts } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Four pegs in a row, as a star, and round a one-way cycle.
 * @extends {GameFigure<"four-oriented">}
 */
class FourOriented extends GameFigure {
  controls() {
    return html`${this.segments("digraph", "fourPegs")} ${this.stepper("discs")}`;
  }

  content() {
    const [{ values }, { digraph }] = [this.model.fields.digraph, this.settings];
    /** @type {[string, (discs: number) => import("../../api/types.js").Puzzle][]} */
    const rows = values.map((name) => [
      this.say(`fourPegs.${name}`),
      (discs) => preset(name, discs),
    ]);
    return html`${this.stage()} ${counts({ most: 8, rows, current: values.indexOf(digraph) })}`;
  }
}

export default defineFigure("four-oriented", FourOriented);
