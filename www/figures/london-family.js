import { html } from "lit";
import { preset } from "../api/presets.js";
import { Rules } from "../api/rules.js";
import { stepper } from "../views/controls/fields.js";
import { census } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf, whole } from "./frame/options.js";
import { tourButton } from "./frame/tour.js";

/** The Tower of London with any number of balls and any heights. */
class LondonFamily extends GameFigure {
  options = {
    balls: whole(4, 1, 6),
    a: whole(2, 1, 6),
    b: whole(3, 1, 6),
    c: whole(4, 1, 6),
    drawing: oneOf("stress", "shape"),
  };

  puzzle() {
    const { balls, a, b, c } = this.options;
    const capacities = [a.value, b.value, c.value];
    const { discs, look } = preset("london", Math.min(balls.value, a.value + b.value + c.value));
    const rules = new Rules({ discs, capacities });
    return { discs, capacities, look, from: rules.shuffled(1), to: rules.shuffled(2) };
  }

  controls() {
    const { balls, a, b, c, drawing } = this.options;
    const room = a.value + b.value + c.value;
    const count = {
      value: Math.min(balls.value, room),
      least: 1,
      most: Math.min(balls.most, room),
    };
    const heights = Object.entries({ A: a, B: b, C: c }).map(([peg, height]) =>
      stepper(this.text, this.say("london.height", { peg }), height, this.setter(height)),
    );
    return html`${stepper(this.text, this.say("london.balls"), count, this.setter(balls))}
    ${heights} ${this.segments(drawing, "london.drawing")} ${tourButton({ game: this.game })}`;
  }

  content() {
    return html`${this.stage({ graph: { method: this.options.drawing.value } })}
    ${census({ puzzle: this.puzzle(), degrees: true })}`;
  }
}

export default figure("london-family", LondonFamily);
