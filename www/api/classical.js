import { runJob, snapshot } from "./runtime/jobs.js";
import { Route } from "./route.js";

/** @import { Job, Puzzle } from "./types.js" */

/**
 * The classical solution by Olive's algorithm, which makes each move in turn.
 * @param {number} discs
 * @param {Job} [job]
 */
export async function olive(discs, job = {}) {
  return new Route({ discs }, await runJob("olive", job, discs));
}

/**
 * The best ways between two classical states on which the largest disc that differs moves once,
 * and twice. A shorter one, or both if they tie, is `proven`. `null` if the states are the same.
 * @param {Puzzle} puzzle
 * @param {Job} [job]
 * @returns {Promise<{ once: Route, twice: Route } | null>}
 */
export async function candidateRoutes(puzzle, job = {}) {
  const task = snapshot(puzzle);
  const both = await runJob("candidateRoutes", job, task);
  return both ? { once: new Route(task, both.once), twice: new Route(task, both.twice) } : null;
}

/**
 * The mean distance over all ordered pairs of classical states.
 * @param {number} discs
 * @param {Job} [job]
 * @returns {Promise<number>}
 */
export async function meanDistance(discs, job = {}) {
  return runJob("meanDistance", job, discs);
}

/**
 * How a rule reads the start, disc by disc, to tell whether it is on the shortest path from A to C.
 * @param {Puzzle} puzzle
 * @param {Job} job
 */
export const onShortestPath = (puzzle, job) => runJob("onShortestPath", job, snapshot(puzzle));

/**
 * How Romik's automaton reads the start and the goal, disc by disc.
 * @param {Puzzle} puzzle
 * @param {Job} job
 */
export const onceOrTwice = (puzzle, job) => runJob("onceOrTwice", job, snapshot(puzzle));
