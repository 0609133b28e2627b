import * as wasm from "./generated/hanoi.js";
import { checkJob, runShares, snapshot } from "./jobs.js";

/** @import { Job, Puzzle } from "./types.js" */

/**
 * In a walk, `from` may be `"random"` (uniform over the graph) and `to` may be `"any"` (perfect on any peg).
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
  /** @type {{ steps: Float64Array, unfinished: number }[]} */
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
  const [mean, variance] = wasm.moments(steps, unfinished);
  return { steps, mean, variance, unfinished, seed };
}
