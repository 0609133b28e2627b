import { html } from "lit";
import { hittingProbability, hittingTime } from "../../api/walk.js";
import random from "../../model/declarations/random.js";
import { YEAR } from "../../text/text.js";
import { chart } from "../../views/charts/chart.js";
import { JobTask } from "../../model/job-task.js";
import { clamp } from "../../views/canvas/shapes.js";
import { range } from "../base/counts.js";
import { defineFigure, Figure } from "../base/figure.js";

/** The chart reaches to this many hundredths of the mean. */
const LATEST = random.deadline.fields.percent.most;

/**
 * The chance that the random monks finish in time, at a move a second.
 * @extends {Figure<"deadline">}
 */
class Deadline extends Figure {
  #curve = new JobTask(this, {
    subject: () => this.settings.discs,
    job: async (discs, job) => {
      const mean = (await hittingTime({ discs }, job)).mean.value;
      const moves = range(0, 40).map((stop) => (mean * LATEST * (stop / 40) ** 1.5) / 100);
      return { mean, moves, chances: await hittingProbability({ discs }, moves, job) };
    },
  });
  #chance = new JobTask(this, {
    subject: () => (this.#moves === undefined ? undefined : [this.settings.discs, this.#moves]),
    job: ([discs, moves], job) => hittingProbability({ discs }, [moves], job),
  });

  get #moves() {
    const curve = this.#curve.answer;
    return curve && (curve.mean * this.settings.percent) / 100;
  }

  controls() {
    return this.slider("discs");
  }

  content() {
    const { percent } = this.settings;
    const curve = this.#curve.answer;
    const moves = this.#moves;
    const chance = this.#chance.answer?.[0];
    const time = moves === undefined ? "…" : this.text.duration(moves);
    const unit = (curve?.mean ?? YEAR) >= YEAR ? YEAR : 1;
    const pick = (/** @type {number} */ x) =>
      curve && this.set({ percent: clamp(Math.round((100 * x * unit) / curve.mean), 0, LATEST) });
    const name = this.say("deadline.chance");
    return html`<p class="headline" role="status">
        ${this.say("deadline.result", { time, chance: chance === undefined ? "…" : this.text.percent(Number(chance.toFixed(6))) })}
      </p>
      ${chart({
        title: name,
        x: { label: this.say(unit === YEAR ? "deadline.years" : "deadline.seconds") },
        y: { label: name, percent: true, domain: [0, 1] },
        pick,
        series: [
          {
            name,
            kind: "line",
            tone: "way",
            points: curve?.chances.map((y, index) => ({ x: curve.moves[index] / unit, y })) ?? [],
          },
          {
            name: this.say("deadline.time"),
            kind: "dots",
            unlisted: true,
            isMarker: true,
            points: [{ x: (moves ?? NaN) / unit, y: chance ?? NaN }],
          },
        ],
      })}
      ${this.slider("percent", "deadline.time", this.say("deadline.ofMean", { share: this.text.percent(percent / 100) }))}`;
  }
}

export default defineFigure("deadline", Deadline);
