import { html } from "lit";
import { Question } from "../views/question.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { heatOf } from "./frame/heat.js";
import { oneOf, whole } from "./frame/options.js";

/** The expected moves from each state, and the expected visits to it. */
class HeatMap extends GameFigure {
  options = { field: oneOf("moves", "visits"), goal: oneOf("C", "any"), discs: whole(4, 1, 8) };
  #heat = new Question(this, heatOf);

  puzzle() {
    const discs = this.options.discs.value;
    return {
      discs,
      to: this.options.goal.value,
      from: this.options.goal.value === "any" ? "B".padEnd(discs, "A") : 0,
    };
  }

  controls() {
    const { field, goal, discs } = this.options;
    return html`${this.segments(field, "heat.field")} ${this.segments(goal, "heat.goal")}
    ${this.stepper(discs)}`;
  }

  content() {
    const { field } = this.options;
    const { rules, state, start } = this.game;
    const heat = this.#heat.onceSeen({ puzzle: this.puzzle(), field: field.value });
    const task = this.say(`heat.${field.value}`, {
      state: rules.label(state),
      start: rules.label(start),
      value: heat?.at(state) ?? "…",
    });
    return this.stage({ task, still: true, graph: { heat, routes: [] } });
  }
}

export default figure("heat-map", HeatMap);
