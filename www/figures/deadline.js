import { html } from "lit";
import { hittingProbability, hittingTime } from "../api/walk.js";
import { YEAR } from "../text/text.js";
import { chart } from "../views/chart.js";
import { Question } from "../views/question.js";
import { clamp } from "../views/shapes.js";
import { range } from "./frame/counts.js";
import { Figure, figure } from "./frame/figure.js";
import { whole } from "./frame/options.js";

/** The chart reaches to this many hundredths of the mean. */
const LATEST = 500;

/** The chance that the random monks finish in time, at a move a second. */
class Deadline extends Figure {
  options = { discs: whole(64, 1, 64), percent: whole(100, 0, LATEST) };
  #curve = new Question(this, async (/** @type {number} */ discs, job) => {
    const mean = (await hittingTime({ discs }, job)).mean.value;
    const moves = range(0, 40).map((stop) => (mean * LATEST * (stop / 40) ** 1.5) / 100);
    return { mean, moves, chances: await hittingProbability({ discs }, moves, job) };
  });
  #chance = new Question(this, (/** @type {number[]} */ [discs, moves], job) =>
    hittingProbability({ discs }, [moves], job),
  );

  controls() {
    return this.slider(this.options.discs, "control.discs");
  }

  content() {
    const { discs, percent } = this.options;
    const curve = this.#curve.onceSeen(discs.value);
    const moves = curve && (curve.mean * percent.value) / 100;
    const chance =
      moves === undefined ? undefined : this.#chance.onceSeen([discs.value, moves])?.[0];
    const time = moves === undefined ? "…" : this.text.duration(moves);
    const unit = (curve?.mean ?? YEAR) >= YEAR ? YEAR : 1;
    const pick = (/** @type {number} */ x) =>
      curve && this.setter(percent)(clamp(Math.round((100 * x * unit) / curve.mean), 0, LATEST));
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
            points: [{ x: (moves ?? NaN) / unit, y: chance ?? NaN }],
          },
        ],
      })}
      ${this.slider(percent, "deadline.time", this.say("deadline.ofMean", { share: this.text.percent(percent.value / 100) }))}`;
  }
}

export default figure("deadline", Deadline);
