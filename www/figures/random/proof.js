import { html } from "lit";
import { hittingTime } from "../../api/walk.js";
import { PAPER_TASKS } from "../../model/declarations/random.js";
import { math } from "../../views/base/formula.js";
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
  const [A, H, anyPerfect, across, onePerfect] = times.map(({ mean }) => mean.value);
  const [[p1, p2], [q1, q2, q3]] = times.map(({ endsOn = [] }) => endsOn.map(({ value }) => value));
  return { A, H, p1, p2, q1, q2, q3, anyPerfect, across, onePerfect };
}

/** @type {(now: Values, less: Values) => number[]} */
const crossings = ({ q1, q2, q3 }, { p1, p2 }) => [p2 + (p1 + p2) * q2, p1 * q3 + p2 * q1];

/**
 * For each step, each equation with its two sides for n and n − 1 discs.
 * @type {{ name: string, equations: [unknown, (now: Values, less: Values) => number[]][] }[]}
 */
const STEPS = [
  {
    name: "back",
    equations: [
      [math`A = A′ + 2{p′}_2H`, (v, w) => [v.A, w.A + 2 * w.p2 * v.H]],
      [math`p_1 = {p′}_1 + 2{p′}_2q_2`, (v, w) => [v.p1, w.p1 + 2 * w.p2 * v.q2]],
      [math`p_2 = {p′}_2(q_1 + q_3)`, (v, w) => [v.p2, w.p2 * (v.q1 + v.q3)]],
    ],
  },
  { name: "first", equations: [] },
  { name: "second", equations: [] },
  {
    name: "third",
    equations: [
      [math`H = ½ + A′ + ({p′}_1 + {p′}_2)H`, (v, w) => [v.H, 0.5 + w.A + (w.p1 + w.p2) * v.H]],
      [math`q_1 = {p′}_1q_1 + {p′}_2q_3`, (v, w) => [v.q1, w.p1 * v.q1 + w.p2 * v.q3]],
      [math`q_2 = (3X + Y)/4`, (v, w) => [v.q2, (3 * crossings(v, w)[0] + crossings(v, w)[1]) / 4]],
      [math`q_3 = (X + 3Y)/4`, (v, w) => [v.q3, (crossings(v, w)[0] + 3 * crossings(v, w)[1]) / 4]],
    ],
  },
  {
    name: "induction",
    equations: [
      [math`A = 3A′ + 1`, (v, w) => [v.A, 3 * w.A + 1]],
      [math`q_1 = 1/(8 - 15{q′}_1)`, (v, w) => [v.q1, 1 / (8 - 15 * w.q1)]],
    ],
  },
  {
    name: "others",
    equations: [
      [math`E_{r→a} = {E′}_{r→a} + 2H/3`, (v, w) => [v.anyPerfect, w.anyPerfect + (2 * v.H) / 3]],
      [math`E_{1→3} = A/p_2`, (v) => [v.across, v.A / v.p2]],
      [
        math`E_{r→1} = E_{r→a} + 2E_{1→3}/3`,
        (v) => [v.onePerfect, v.anyPerfect + (2 * v.across) / 3],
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
    const rows = equations.map(
      ([equation, sides]) =>
        html`<li>
          ${equation}<small
            >${
              values
                ? sides(...values)
                    .map((side) => this.text.brief(Number(side.toPrecision(9))))
                    .join(" = ")
                : "…"
            }</small
          >
        </li>`,
    );
    const beside = html`<p class="verdict">${this.say(`proof.${name}`)}</p>
      <ul class="equations">
        ${rows}
      </ul>
      ${name === "third" ? html`<p class="note">${math`X = {p′}_2 + ({p′}_1 + {p′}_2)q_2`}, ${math`Y = {p′}_1q_3 + {p′}_2q_1`}</p>` : ""}`;
    return html`${this.stage({ views: ["board"], beside, insists: true, task: this.say(`proof.${name}.title`) })}
    ${steps(this.text, step, STEPS.length, go)}`;
  }
}

export default defineFigure("proof", Proof);
