import { html } from "lit";
import { JobTask } from "../../model/job-task.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { heatOf } from "./parts/heat.js";

/**
 * The expected moves from each state, and the expected visits to it.
 * @extends {GameFigure<"heat-map">}
 */
class HeatMap extends GameFigure {
  #heat = new JobTask(this, {
    subject: () => ({ puzzle: this.game.puzzle, field: this.settings.field }),
    job: heatOf,
  });

  controls() {
    return html`${this.segments("field", "heat.field")} ${this.segments("goal", "heat.goal")}
    ${this.stepper("discs")}`;
  }

  content() {
    const { field } = this.settings;
    const { rules, state, start } = this.game;
    const heat = this.#heat.answer;
    const task = this.say(`heat.${field}`, {
      state: this.text.names.spell(rules.label(state)),
      start: this.text.names.spell(rules.label(start)),
      value: heat?.at(state) ?? "…",
    });
    return this.stage({
      task,
      still: true,
      graph: { heat: heat && { ...heat, name: this.say(`heat.field.${field}`) }, routes: [] },
    });
  }
}

export default defineFigure("heat-map", HeatMap);
