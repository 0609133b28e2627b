import { html } from "lit";
import { load } from "../../model/commands.js";
import { button } from "../../views/controls/buttons.js";
import { JobTask } from "../../model/job-task.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { heatOf } from "./parts/heat.js";
import { roundTrip } from "./parts/round-trip.js";

/**
 * A battery between the current state and the goal.
 * @extends {GameFigure<"voltages">}
 */
class Voltages extends GameFigure {
  #heat = new JobTask(this, {
    subject: () => ({ puzzle: this.#circuit, field: /** @type {const} */ ("voltage") }),
    job: heatOf,
  });

  controls() {
    const { game } = this;
    const ground = () =>
      this.controller.dispatch(load({ ...game.puzzle, from: game.goals[0], to: game.state }));
    return html`${this.stepper("discs")} ${button(this.say("voltages.swap"), ground)}`;
  }

  get #circuit() {
    const { rules, state, goals } = this.game;
    return { discs: rules.discs, from: rules.label(state), to: rules.label(goals[0]) };
  }

  content() {
    const heat = this.#heat.answer;
    return html`${this.stage({ task: this.say("voltages.task"), still: true, graph: { heat: heat && { ...heat, name: this.say("voltages.volts") }, routes: [] } })}
    ${roundTrip({ puzzle: this.#circuit })}`;
  }
}

export default defineFigure("voltages", Voltages);
