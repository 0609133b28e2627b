import { html } from "lit";
import { stepper } from "../../views/controls/fields.js";
import { census } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { tourButton } from "./parts/tour.js";

/**
 * The Tower of London with any number of balls and any heights.
 * @extends {GameFigure<"london-family">}
 */
class LondonFamily extends GameFigure {
  controls() {
    const { a, b, c } = this.settings;
    const { balls } = this.model.fields;
    const count = { ...balls, value: this.game.rules.discs, most: Math.min(balls.most, a + b + c) };
    const heights = /** @type {const} */ (["a", "b", "c"]).map((name, peg) => {
      const label = this.say("london.height", { peg: this.text.names.of(peg) });
      const height = { ...this.model.fields[name], value: this.settings[name] };
      return stepper(this.text, label, height, (value) => this.set({ [name]: value }));
    });
    return html`${stepper(this.text, this.say("london.balls"), count, (balls) => this.set({ balls }))}
    ${heights} ${tourButton({ controller: this.controller })}`;
  }

  content() {
    return html`${this.stage()} ${census({ puzzle: this.game.puzzle, degrees: true })}`;
  }
}

export default defineFigure("london-family", LondonFamily);
