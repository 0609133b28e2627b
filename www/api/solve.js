import { runJob, snapshot } from "./runtime/jobs.js";
import { Route, routeData } from "./route.js";

/** @import { Job, Puzzle } from "./types.js" */

/**
 * A shortest solution, or `null` if there is no solution. Where none can be proved shortest within
 * the memory budget but a legal one can be built, that is returned with `proven: false`.
 * @param {Puzzle} puzzle
 * @param {Job & { method?: "auto" | "search" }} [job] `"search"` uses the general search alone.
 * @returns {Promise<Route | null>}
 */
export async function solve(puzzle, job = {}) {
  const task = snapshot(puzzle);
  const data = await runJob("solve", job, task);
  return data ? new Route(task, data) : null;
}

/**
 * `solve` for a player who has left a route to the goal after so many of its moves. The solution is
 * never longer than the way back to that route and the rest of it.
 * @param {Puzzle} puzzle
 * @param {{ route: Route, first: bigint }} known
 * @param {Job} job
 */
export async function solveAfterLeaving(puzzle, { route, first }, job) {
  const [task, { start, script }] = [snapshot(puzzle), routeData(route)];
  const data = await runJob("solveAfterLeaving", job, task, start, script, first);
  return data ? new Route(task, data) : null;
}

/**
 * How many states lie at each distance from `from`.
 * @param {Puzzle} puzzle
 * @param {Job & { onLayer?: (states: number) => void }} [job]
 * @returns {Promise<number[]>}
 */
export async function distanceLayers(puzzle, job = {}) {
  return Array.from(await runJob("distanceLayers", job, snapshot(puzzle)));
}

/**
 * The states at some distance from `from`: all `count` of them, or a seeded choice of `limit`.
 * @param {Puzzle} puzzle
 * @param {number | bigint | "farthest"} distance
 * @param {Job & { limit?: number, seed?: number, onLayer?: (states: number) => void }} [job]
 * @returns {Promise<import("./generated/hanoi.js").Layer>}
 */
export async function statesAt(puzzle, distance, job = {}) {
  return runJob("statesAt", job, snapshot(puzzle), distance);
}

/**
 * Frame and Stewart's strategy for a tower on four pegs or more, with no search: the cost of
 * parking each number of discs, and the solution that parks `split` of them, or else the best number.
 * @param {number} discs
 * @param {number} pegs
 * @param {Job & { split?: number }} [job]
 * @returns {Promise<{ costs: bigint[], split: number, solution: Route }>}
 */
export async function frameStewart(discs, pegs, job = {}) {
  const { solution, ...rest } = await runJob("frameStewart", job, discs, pegs);
  return { ...rest, solution: new Route({ discs, pegs }, solution) };
}
