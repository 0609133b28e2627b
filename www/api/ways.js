import { tooMany } from "./errors.js";
import { wasm } from "./runtime/engine.js";
import { Route, rulesHandle } from "./route.js";
import { borrow } from "./runtime/handles.js";
import { runJob, snapshot } from "./runtime/jobs.js";

/** @import { Job, Move, Puzzle } from "./types.js" */

/** The most moves that are put in an array. */
const MAX_LISTED = 2_000_000;

/**
 * @typedef {object} ShortestWays
 * @property {bigint} length The moves in each.
 * @property {bigint} count
 * @property {(k: bigint | number) => Move[]} wayAt The way with index k, from 0, in an order that is always the same.
 * @property {(k: bigint | number) => Route} routeAt The same way in the form that `solve` gives, at any length.
 */

/**
 * Every shortest way to the nearest goals, or `null` if there is no way.
 * @param {Puzzle} puzzle
 * @param {Job} [job]
 * @returns {Promise<ShortestWays | null>}
 */
export async function shortestWays(puzzle, job = {}) {
  const task = snapshot(puzzle);
  const data = await runJob("shortestWays", job, task);
  if (!data) return null;
  const { start, length, count, grammar } = data;
  const ways = () => borrow(data, () => new wasm.Ways(rulesHandle(task), start, length, grammar));
  const routeAt = (/** @type {bigint | number} */ k) => new Route(task, ways().at(k));
  const wayAt = (/** @type {bigint | number} */ k) => {
    if (length > MAX_LISTED) throw tooMany("wayAt", MAX_LISTED, "moves, or call routeAt");
    return [...routeAt(k)];
  };
  return { length, count, wayAt, routeAt };
}
