import { html } from "lit";
import { preset } from "../api/presets.js";
import { counts } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf, whole } from "./frame/options.js";

/** Four pegs in a row, as a star, and round a one-way cycle. */
class FourOriented extends GameFigure {
  options = { digraph: oneOf("row", "star", "cycle"), discs: whole(3, 1, 10) };

  puzzle() {
    return preset(this.options.digraph.value, this.options.discs.value);
  }

  controls() {
    return html`${this.segments(this.options.digraph, "fourPegs")}
    ${this.stepper(this.options.discs)}`;
  }

  content() {
    const { values, value } = this.options.digraph;
    /** @type {[string, (discs: number) => import("../api/types.js").Puzzle][]} */
    const rows = values.map((name) => [
      this.say(`fourPegs.${name}`),
      (discs) => preset(name, discs),
    ]);
    return html`${this.stage()} ${counts({ most: 8, rows, current: values.indexOf(value) })}`;
  }
}

export default figure("four-oriented", FourOriented);
