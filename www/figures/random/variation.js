import { html } from "lit";
import { hittingTime } from "../../api/walk.js";
import { amount } from "../../views/base/amount.js";
import { chart } from "../../views/charts/chart.js";
import { JobTask } from "../../model/job-task.js";
import { facts } from "../../views/charts/table.js";
import { range } from "../base/counts.js";
import { defineFigure, Figure } from "../base/figure.js";

/** By this many discs the coefficient cannot be told from its limit. */
const PLOTTED = 12;

/** @param {Awaited<ReturnType<typeof hittingTime>>} time */
const coefficient = ({ mean, variance }) => Math.sqrt(variance.value) / mean.value;

/**
 * The coefficient of variation of the walk from corner to corner.
 * @extends {Figure<"variation">}
 */
class Variation extends Figure {
  #first = new JobTask(this, {
    subject: () => PLOTTED,
    job: (most, job) => Promise.all(range(1, most).map((discs) => hittingTime({ discs }, job))),
  });
  #chosen = new JobTask(this, {
    subject: () => ({ discs: this.settings.discs }),
    job: hittingTime,
  });

  controls() {
    return this.slider("discs");
  }

  content() {
    const times = this.#first.answer;
    const time = this.#chosen.answer;
    const name = this.say("variation.coefficient");
    return html`${chart({
      title: name,
      x: { label: this.say("control.discs"), whole: true },
      y: { label: name, domain: [0.6, 1] },
      series: [
        {
          name: "2/√5",
          kind: "dashes",
          tone: "muted",
          points: [1, PLOTTED].map((x) => ({ x, y: 2 / Math.sqrt(5) })),
        },
        {
          name,
          kind: "dots",
          points: times?.map((each, index) => ({ x: index + 1, y: coefficient(each) })) ?? [],
        },
      ],
    })}
    ${facts([
      [this.say("crowd.expected"), time && amount(time.mean)],
      [this.say("variation.variance"), time && amount(time.variance)],
      [name, time && this.text.rounded(coefficient(time), 6)],
    ])}`;
  }
}

export default defineFigure("variation", Variation);
