import { html } from "lit";
import { hittingTime } from "../../api/walk.js";
import { PAPER_TASKS } from "../../model/declarations/random.js";
import { amount } from "../../views/base/amount.js";
import { math } from "../../views/base/formula.js";
import { chart } from "../../views/charts/chart.js";
import { JobTask } from "../../model/job-task.js";
import { facts } from "../../views/charts/table.js";
import { range } from "../base/counts.js";
import { defineFigure, Figure } from "../base/figure.js";

/**
 * The chances of ending on each peg.
 * @extends {Figure<"endings">}
 */
class Endings extends Figure {
  #times = new JobTask(this, {
    subject: () => this.settings.task,
    job: (name, job) =>
      Promise.all(
        range(1, this.model.fields.discs.most)
          .map(PAPER_TASKS[name])
          .map(({ puzzle, atLeastOneMove }) => hittingTime(puzzle, { ...job, atLeastOneMove })),
      ),
  });

  controls() {
    return html`${this.segments("task", "paper")} ${this.stepper("discs")}`;
  }

  content() {
    const { task, discs } = this.settings;
    const times = this.#times.answer;
    const name = (/** @type {number} */ peg) =>
      this.say("endings.on", { peg: this.text.names.of(peg) });
    const chance = (/** @type {number} */ peg) => {
      const quantity = times?.[discs - 1].endsOn?.[peg];
      return quantity && amount(quantity);
    };
    const symbol = (/** @type {number} */ peg) =>
      task === "half" ? math`q_${peg + 1}` : math`p_${Math.min(peg + 1, 2)}`;
    const kinds = /** @type {const} */ (["line", "dots", "dashes"]);
    return html`<p class="headline">${this.say(`paper.task.${task}`)}</p>
      ${chart({
        title: this.say("figure.endings"),
        x: { label: this.say("control.discs"), whole: true },
        y: { label: this.say("endings.chance"), percent: true, domain: [0, 1] },
        series: kinds.map((kind, peg) => ({
          name: name(peg),
          kind,
          tone: `peg-${peg}`,
          points:
            times?.map(({ endsOn }, index) => ({ x: index + 1, y: endsOn?.[peg].value ?? 0 })) ??
            [],
        })),
      })}
      ${facts([0, 1, 2].map((peg) => [html`${this.say("labelled", { label: name(peg) })} ${symbol(peg)}`, chance(peg)]))}`;
  }
}

export default defineFigure("endings", Endings);
