import { html } from "lit";
import { pegName } from "../api/rules.js";
import { hittingTime } from "../api/walk.js";
import { amount } from "../views/amount.js";
import { chart } from "../views/chart.js";
import { Question } from "../views/question.js";
import { facts } from "../views/table.js";
import { range } from "./frame/counts.js";
import { Figure, figure } from "./frame/figure.js";
import { oneOf, whole } from "./frame/options.js";
import { PAPER } from "./frame/paper.js";

const MOST = 10;

/** The chances of ending on each peg. */
class Endings extends Figure {
  options = { task: oneOf("back", "half"), discs: whole(3, 1, MOST) };
  #times = new Question(this, (/** @type {string} */ name, job) =>
    Promise.all(
      range(1, MOST)
        .map(PAPER[name].task)
        .map(({ puzzle, atLeastOneMove }) => hittingTime(puzzle, { ...job, atLeastOneMove })),
    ),
  );

  controls() {
    return html`${this.segments(this.options.task, "paper")} ${this.stepper(this.options.discs)}`;
  }

  content() {
    const { task, discs } = this.options;
    const times = this.#times.onceSeen(task.value);
    const name = (/** @type {number} */ peg) => this.say("endings.on", { peg: pegName(peg) });
    const chance = (/** @type {number} */ peg) => {
      const quantity = times?.[discs.value - 1].endsOn?.[peg];
      return quantity && amount(quantity);
    };
    const kinds = /** @type {const} */ (["line", "dots", "dashes"]);
    return html`<p class="headline">${this.say(`paper.task.${task.value}`)}</p>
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
      ${facts([0, 1, 2].map((peg) => [name(peg), chance(peg)]))}`;
  }
}

export default figure("endings", Endings);
