import { html } from "lit";
import { hittingTime } from "../api/walk.js";
import { amount } from "../views/amount.js";
import { chart } from "../views/chart.js";
import { Question } from "../views/question.js";
import { facts } from "../views/table.js";
import { range } from "./frame/counts.js";
import { Figure, figure } from "./frame/figure.js";
import { whole } from "./frame/options.js";

/** By this many discs the coefficient cannot be told from its limit. */
const PLOTTED = 12;

/** @param {Awaited<ReturnType<typeof hittingTime>>} time */
const coefficient = ({ mean, variance }) => Math.sqrt(variance.value) / mean.value;

/** The coefficient of variation of the walk from corner to corner. */
class Variation extends Figure {
  options = { discs: whole(3, 1, 64) };
  #first = new Question(this, (/** @type {number} */ most, job) =>
    Promise.all(range(1, most).map((discs) => hittingTime({ discs }, job))),
  );
  #chosen = new Question(this, hittingTime);

  controls() {
    return this.slider(this.options.discs, "control.discs");
  }

  content() {
    const times = this.#first.onceSeen(PLOTTED);
    const time = this.#chosen.onceSeen({ discs: this.options.discs.value });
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

export default figure("variation", Variation);
