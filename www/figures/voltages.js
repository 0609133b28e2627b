import { html } from "lit";
import { button } from "../views/controls/buttons.js";
import { Question } from "../views/question.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { heatOf } from "./frame/heat.js";
import { whole } from "./frame/options.js";
import { roundTrip } from "./frame/round-trip.js";

/** A battery between the current state and the goal. */
class Voltages extends GameFigure {
  options = { discs: whole(4, 1, 7) };
  #heat = new Question(this, heatOf);

  puzzle() {
    return { discs: this.options.discs.value };
  }

  controls() {
    const { game } = this;
    const ground = () => game.load({ ...game.puzzle, from: game.goals[0], to: game.state });
    return html`${this.stepper(this.options.discs)} ${button(this.say("voltages.swap"), ground)}`;
  }

  content() {
    const { rules, state, goals } = this.game;
    const puzzle = { discs: rules.discs, from: rules.label(state), to: rules.label(goals[0]) };
    const heat = this.#heat.onceSeen({ puzzle, field: "voltage" });
    return html`${this.stage({ task: this.say("voltages.task"), still: true, graph: { heat, routes: [] } })}
    ${roundTrip({ puzzle })}`;
  }
}

export default figure("voltages", Voltages);
