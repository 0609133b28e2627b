import { wasm } from "./runtime/engine.js";
import { checkJob, runJob, runShares, snapshot } from "./runtime/jobs.js";

/** @import * as Wasm from "./generated/hanoi.js" */
/** @import { Job, Puzzle } from "./types.js" */

/**
 * In a walk, `from` may be `"random"` (uniform over the graph).
 * @typedef {Job & { atLeastOneMove?: boolean }} Walk
 */

/**
 * @typedef {object} Trials
 * @property {number} [seed] A safe integer; random unless given.
 * @property {number} [trials] 1000 unless given.
 * @property {number} [firstTrial] The number of the first trial, to continue an earlier call.
 * @property {number} [maxSteps] The moves after which a trial is cut off.
 */

/**
 * @typedef {object} Sample
 * @property {Float64Array} steps The moves that each trial took.
 * @property {number} mean `NaN` if any trial is unfinished.
 * @property {number} variance Over trials − 1.
 * @property {number} unfinished How many trials were cut off, or could no longer reach the goal.
 * @property {number} seed
 */

/** @typedef {Wasm.Quantity} Quantity */

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/**
 * Simulates walks in which each move is drawn uniformly from the legal ones.
 * @param {Puzzle} puzzle
 * @param {Walk & Trials} [job]
 * @returns {Promise<Sample>}
 */
export async function randomWalk(puzzle, job = {}) {
  checkJob(job);
  const task = snapshot(puzzle);
  const { seed = randomSeed(), trials = Infinity } = job;
  const seeded = { ...job, seed };
  const shares = await runShares("randomWalk", seeded, Number(trials), (...share) => [
    task,
    ...share,
  ]);

  const steps = new Float64Array(shares.reduce((sum, share) => sum + share.steps.length, 0));
  let [filled, unfinished] = [0, 0];
  for (const share of shares) {
    steps.set(share.steps, filled);
    filled += share.steps.length;
    unfinished += share.unfinished;
  }
  const { mean, variance } = wasm.moments(steps, unfinished);
  return { steps, mean, variance, unfinished, seed };
}

/**
 * The length of a random walk and, for the goal `"any"`, the chance of ending on each peg. They
 * are exact on the classical puzzle and on small graphs, and otherwise good to nine digits. A goal
 * that may never be reached has the mean `Infinity`.
 * @param {Puzzle} puzzle
 * @param {Walk} [job]
 * @returns {Promise<Wasm.HittingTime>}
 */
export async function hittingTime(puzzle, job = {}) {
  return runJob("hittingTime", job, snapshot(puzzle));
}

/**
 * For each number of moves, rounded down, the chance that the walk has ended within that many.
 * @param {Puzzle} puzzle
 * @param {(number | bigint)[]} moves
 * @param {Walk} [job]
 * @returns {Promise<number[]>}
 */
export async function hittingProbability(puzzle, moves, job = {}) {
  return Array.from(await runJob("hittingProbability", job, snapshot(puzzle), snapshot(moves)));
}

/**
 * The resistance between `from` and `to`, with one ohm in each edge.
 * @param {Puzzle} puzzle
 * @param {Job} [job]
 * @returns {Promise<Quantity>}
 */
export async function resistance(puzzle, job = {}) {
  return runJob("resistance", job, snapshot(puzzle));
}

/**
 * The resistance of one leg of the star that the classical graph reduces to.
 * @param {number} discs
 * @param {Job} job
 */
export async function starLeg(discs, job) {
  return runJob("starLeg", job, discs);
}

/**
 * A number for each vertex of the puzzle's layout: the expected `moves` from it to the goal, the
 * expected `visits` to it, or its `voltage` with one ampere from the start to the grounded goal.
 * @param {Puzzle} puzzle
 * @param {"moves" | "visits" | "voltage"} field
 * @param {Walk} [job]
 * @returns {Promise<Float64Array>}
 */
export async function walkField(puzzle, field, job = {}) {
  return runJob("walkField", job, snapshot(puzzle), field);
}
