import { html } from "lit";
import { hittingTime } from "../api/walk.js";
import { math } from "../views/formula.js";
import { Question } from "../views/question.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";
import { halfWay, PAPER } from "./frame/paper.js";
import { steps } from "./frame/steps.js";

/** @import { Job } from "../api/types.js" */
/** @typedef {Awaited<ReturnType<typeof valuesFor>>} Values */

/**
 * Every quantity of the proof, computed from the gasket and not from the recurrences.
 * @param {number} discs
 * @param {Job} job
 */
async function valuesFor(discs, job) {
  const time = (/** @type {string} */ name) => {
    const { puzzle, atLeastOneMove } = PAPER[name].task(discs);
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
 * For each step: what the board shows, and each equation with its two sides for n and n − 1 discs.
 * @type {{ name: string, scene: "tower" | "largest" | "smaller" | "whole", equations: [unknown, (now: Values, less: Values) => number[]][] }[]}
 */
const STEPS = [
  {
    name: "back",
    scene: "tower",
    equations: [
      [math`A = A′ + 2{p′}_2H`, (v, w) => [v.A, w.A + 2 * w.p2 * v.H]],
      [math`p_1 = {p′}_1 + 2{p′}_2q_2`, (v, w) => [v.p1, w.p1 + 2 * w.p2 * v.q2]],
      [math`p_2 = {p′}_2(q_1 + q_3)`, (v, w) => [v.p2, w.p2 * (v.q1 + v.q3)]],
    ],
  },
  { name: "first", scene: "largest", equations: [] },
  { name: "second", scene: "smaller", equations: [] },
  {
    name: "third",
    scene: "whole",
    equations: [
      [math`H = ½ + A′ + ({p′}_1 + {p′}_2)H`, (v, w) => [v.H, 0.5 + w.A + (w.p1 + w.p2) * v.H]],
      [math`q_1 = {p′}_1q_1 + {p′}_2q_3`, (v, w) => [v.q1, w.p1 * v.q1 + w.p2 * v.q3]],
      [math`q_2 = (3X + Y)/4`, (v, w) => [v.q2, (3 * crossings(v, w)[0] + crossings(v, w)[1]) / 4]],
      [math`q_3 = (X + 3Y)/4`, (v, w) => [v.q3, (crossings(v, w)[0] + 3 * crossings(v, w)[1]) / 4]],
    ],
  },
  {
    name: "induction",
    scene: "whole",
    equations: [
      [math`A = 3A′ + 1`, (v, w) => [v.A, 3 * w.A + 1]],
      [math`q_1 = 1/(8 - 15{q′}_1)`, (v, w) => [v.q1, 1 / (8 - 15 * w.q1)]],
    ],
  },
  {
    name: "others",
    scene: "whole",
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

/** The longest sample of a stage that is played. */
const MOST_MOVES = 2000;

/** The paper's proof, a step at a time, with its recurrences held against computed values. */
class Proof extends GameFigure {
  options = { step: whole(0, 0, STEPS.length - 1), discs: whole(3, 2, 8) };
  keepsPosition = false;
  #values = new Question(this, (/** @type {number} */ discs, job) =>
    Promise.all([valuesFor(discs, job), valuesFor(discs - 1, job)]),
  );

  puzzle() {
    const discs = this.options.discs.value;
    return {
      discs,
      from: STEPS[this.options.step.value].scene === "tower" ? 0 : halfWay(discs),
      to: "any",
    };
  }

  controls() {
    return this.stepper(this.options.discs);
  }

  /** Plays a sample of the step's stage. */
  #sample() {
    const { game } = this;
    const { rules, start } = game;
    const { scene } = STEPS[this.options.step.value];
    const towers = [..."ABC"].map((peg) => rules.label(start)[0].padEnd(rules.discs, peg));
    const shuttle = [
      { from: 1, to: 2, count: 1 },
      { from: 2, to: 1, count: 1 },
    ];
    const wander = () => rules.wander(start, scene === "whole" ? game.goals : towers, MOST_MOVES);
    // The smaller discs are to move first, which one draw in three does not give.
    const draws = Array.from({ length: 30 }, wander);
    const route =
      scene === "largest"
        ? rules.route(start, shuttle)
        : (draws.find((draw) => draw.moveAt(0).disc === 1 && draw.length > 2n) ?? draws[0]);
    game.show(route);
    game.player.speed = Math.max(2, Number(route.length) / 8);
    if (!this.context.calm) game.play();
  }

  content() {
    const { step, discs } = this.options;
    const { name, equations } = STEPS[step.value];
    const values = this.#values.onceSeen(discs.value);
    const go = (/** @type {number} */ to) => {
      this.setter(step)(to);
      this.#sample();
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
    return html`${this.stage({ views: ["board"], beside, still: true, narrates: true, task: this.say(`proof.${name}.title`) })}
    ${steps(this.text, step.value, STEPS.length, go)}`;
  }
}

export default figure("proof", Proof);
