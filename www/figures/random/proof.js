import { html } from "lit";
import { hittingTime } from "../../api/walk.js";
import { PAPER_TASKS } from "../../model/declarations/random.js";
import { display } from "../../views/base/formula.js";
import { JobTask } from "../../model/job-task.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { steps } from "../base/steps.js";

/** @import { Job } from "../../api/types.js" */
/** @typedef {Awaited<ReturnType<typeof valuesFor>>} Values */

/**
 * Every quantity of the proof, computed from the gasket and not from the recurrences.
 * @param {number} discs
 * @param {Job} job
 */
async function valuesFor(discs, job) {
  const time = (/** @type {string} */ name) => {
    const { puzzle, atLeastOneMove } = PAPER_TASKS[name](discs);
    return hittingTime(puzzle, { ...job, atLeastOneMove });
  };
  const times = await Promise.all(["back", "half", "anyPerfect", "across", "onePerfect"].map(time));
  const [back, half, anyPerfect, across, onePerfect] = times.map(({ mean }) => mean.value);
  const [[p1, p2], [q1, q2, q3]] = times.map(({ endsOn = [] }) => endsOn.map(({ value }) => value));
  return { n: discs, back, half, p1, p2, q1, q2, q3, anyPerfect, across, onePerfect };
}

/**
 * The chance that ½→a ends on the peg where its first stage left the largest disc.
 * @type {(now: Values, less: Values) => number}
 */
const endsOnOwnPeg = ({ q2 }, { p1, p2 }) => p2 + (p1 + p2) * q2;

/**
 * The chance that it ends on the other peg which that disc could reach.
 * @type {(now: Values, less: Values) => number}
 */
const endsOnOtherPeg = ({ q1, q3 }, { p1, p2 }) => p1 * q3 + p2 * q1;

/**
 * For each step, each equation with its number in the paper, and its two sides from the values for n and
 * n − 1 discs.
 * @type {{ name: "back" | "first" | "second" | "third" | "induction" | "others", equations: [string, unknown, (now: Values, less: Values) => number[]][] }[]}
 */
const STEPS = [
  {
    name: "back",
    equations: [
      [
        "(i)",
        display`E_{1→a}(n) = E_{1→a}(n-1)  + 2p_2(n-1)E_{½→a}(n)`,
        (now, less) => [now.back, less.back + 2 * less.p2 * now.half],
      ],
      [
        "(ii)",
        display`p_1(n) = p_1(n-1)  + 2p_2(n-1)q_2(n)`,
        (now, less) => [now.p1, less.p1 + 2 * less.p2 * now.q2],
      ],
      [
        "(iii)",
        display`p_2(n) = p_2(n-1)q_1(n)  + p_2(n-1)q_3(n)`,
        (now, less) => [now.p2, less.p2 * (now.q1 + now.q3)],
      ],
    ],
  },
  { name: "first", equations: [] },
  { name: "second", equations: [] },
  {
    name: "third",
    equations: [
      [
        "(iv)",
        display`E_{½→a}(n) = ½ + E_{1→a}(n-1)  + (p_1(n-1) + p_2(n-1))E_{½→a}(n)`,
        (now, less) => [now.half, 0.5 + less.back + (less.p1 + less.p2) * now.half],
      ],
      [
        "(v)",
        display`q_1(n) = p_1(n-1)q_1(n)  + p_2(n-1)q_3(n)`,
        (now, less) => [now.q1, less.p1 * now.q1 + less.p2 * now.q3],
      ],
      [
        "(vi)",
        display`q_2(n) =  ¾(p_2(n-1)  + (p_1(n-1) + p_2(n-1))q_2(n))  + ¼(p_1(n-1)q_3(n)  + p_2(n-1)q_1(n))`,
        (now, less) => [now.q2, 0.75 * endsOnOwnPeg(now, less) + 0.25 * endsOnOtherPeg(now, less)],
      ],
      [
        "(vii)",
        display`q_3(n) =  ¾(p_1(n-1)q_3(n)  + p_2(n-1)q_1(n))  + ¼((p_1(n-1) + p_2(n-1))q_2(n)  + p_2(n-1))`,
        (now, less) => [now.q3, 0.75 * endsOnOtherPeg(now, less) + 0.25 * endsOnOwnPeg(now, less)],
      ],
    ],
  },
  {
    name: "induction",
    equations: [
      [
        "(3)",
        display`E_{1→a}(n) = 3E_{1→a}(n-1) + 1  = \frac{3^n - 1}{2}`,
        (now, less) => [now.back, 3 * less.back + 1],
      ],
      [
        "(6)",
        display`E_{½→a}(n) = \frac{3^{n-1}}{2p_2(n-1)}`,
        ({ half, n }, less) => [half, 3 ** (n - 1) / (2 * less.p2)],
      ],
      [
        "(7)",
        display`q_1(n) = \frac{1}{8 - 15q_1(n-1)}`,
        (now, less) => [now.q1, 1 / (8 - 15 * less.q1)],
      ],
      [
        "(8)",
        display`q_1(n) = \frac{5^{n-1} - 3^{n-1}}{5^n - 3^n}`,
        ({ q1, n }) => [q1, (5 ** (n - 1) - 3 ** (n - 1)) / (5 ** n - 3 ** n)],
      ],
    ],
  },
  {
    name: "others",
    equations: [
      [
        "Lemma 1",
        display`E_{r→a}(n) = E_{r→a}(n-1)  + ⅔E_{½→a}(n)`,
        (now, less) => [now.anyPerfect, less.anyPerfect + (2 * now.half) / 3],
      ],
      [
        "Lemma 2",
        display`E_{1→3}(n) = E_{1→a}(n)/p_2(n)`,
        (now) => [now.across, now.back / now.p2],
      ],
      [
        "(5)",
        display`E_{r→1}(n) = E_{r→a}(n)  + ⅔E_{1→3}(n)`,
        (now) => [now.onePerfect, now.anyPerfect + (2 * now.across) / 3],
      ],
    ],
  },
];

/**
 * The paper's proof, a step at a time, with its recurrences held against computed values.
 * @extends {GameFigure<"proof">}
 */
class Proof extends GameFigure {
  #values = new JobTask(this, {
    subject: () => this.settings.discs,
    job: (discs, job) => Promise.all([valuesFor(discs, job), valuesFor(discs - 1, job)]),
  });

  controls() {
    return this.stepper("discs");
  }

  content() {
    const { step } = this.settings;
    const { name, equations } = STEPS[step];
    const values = this.#values.answer;
    const go = (/** @type {number} */ to) => {
      this.set({ step: to });
      if (!this.context.reducedMotion) this.controller.play();
    };
    const rows = equations.map(([number, equation, sides]) => {
      const both = values && sides(...values).map((side) => Number(side.toPrecision(9)));
      return html`<li>
        <span class="number">${number.replace("Lemma", this.say("proof.lemma"))}</span>${equation}
        <small>${both?.map((side) => this.text.brief(side)).join(" = ") ?? "…"}</small>
      </li>`;
    });
    return html`${this.stage({
      views: ["board"],
      beside: html`<p class="verdict">${this.say(`proof.${name}`)}</p>`,
      below: html`<ul class="equations">
        ${rows}
      </ul>`,
      insists: true,
      task: this.say(`proof.${name}.title`),
    })}
    ${steps(this.text, step, STEPS.length, go)}`;
  }
}

export default defineFigure("proof", Proof);
