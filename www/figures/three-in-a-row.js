import { html } from "lit";
import { preset } from "../api/presets.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf } from "./frame/options.js";
import { roundTrip } from "./frame/round-trip.js";

/** A path of three states, on which the two halves of a round trip can differ. */
class ThreeInARow extends GameFigure {
  options = { goal: oneOf("B", "C") };

  puzzle() {
    return { ...preset("linear", 1), from: "A", to: this.options.goal.value };
  }

  controls() {
    return this.segments(this.options.goal, "row.goal");
  }

  content() {
    return html`${this.stage({ walks: true, task: this.say("row.task"), graph: { routes: [] } })}
    ${roundTrip({ puzzle: this.puzzle() })}`;
  }
}

export default figure("three-in-a-row", ThreeInARow);
