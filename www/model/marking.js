// A list of moves as the page shows it: its report, or why it has none.
import { checkPacked, unpack } from "../api/check.js";
import { HanoiError } from "../api/errors.js";
import { nextTask } from "../api/runtime/jobs.js";
import { UNASKED_MEMORY } from "./memory.js";
import { solve } from "../api/solve.js";

/** @import { CheckOptions, ListSummary, PackedReport } from "../api/check.js" */
/** @import { Job, Puzzle, Stacks } from "../api/types.js" */

/**
 * @typedef {object} Marking
 * @property {PackedReport} [report]
 * @property {{ reason: string, values: import("../api/errors.js").Values }} [unreadable]
 * @property {ListSummary[]} lists
 * @property {{ line: number, quote: string }} [flagged] The line at fault.
 * @property {{ line: number }} [shown] The line at which the list begins.
 */

const MAX_QUOTE = 120;
const LONG_TEXT = 100_000;
/** Moves made into a route at a time, so that a list of a million does not hold up the page. */
const LEG = 20_000;
/** The most points in the chart of distances. */
const MAX_POINTS = 256;
/** The milliseconds of quick answers after which the page is given a turn. */
const TURN = 10;

/**
 * @param {Puzzle} puzzle
 * @param {string} text
 * @param {Job & CheckOptions} job
 * @returns {Promise<Marking>}
 */
export async function mark(puzzle, text, job) {
  const flag = (/** @type {number | undefined} */ line) =>
    line ? { line, quote: quote(text, line) } : undefined;
  // Reading a huge list and sending it to a worker would together hold up the page.
  if (text.length > LONG_TEXT) await nextTask();
  try {
    const report = await checkPacked(puzzle, text, job);
    const { lists = [], list = 0, gap } = report.reading ?? {};
    const shown = lists[list] && { line: lists[list].firstLine };
    return { report, lists, shown, flagged: flag(report.fault?.line ?? gap) };
  } catch (error) {
    if (!(error instanceof HanoiError)) throw error;
    // A choice of list may outlast the puzzle for which the text had so many.
    if (error.field === "list") return mark(puzzle, text, { ...job, list: undefined });
    const { reason, values, lists } = error;
    if (!reason || !lists) throw error;
    return { unreadable: { reason, values }, lists, flagged: flag(Number(values.line)) };
  }
}

/**
 * A list of legal moves as routes, one after another.
 * @param {import("./game/game.js").Game} game
 * @param {Uint8Array} moves Four bytes for each.
 * @param {Job} job
 */
export async function routesOf({ rules, start }, moves, { signal }) {
  const routes = [];
  for (let first = 0, state = start; first < moves.length; first += 4 * LEG) {
    if (first > 0) await nextTask();
    signal?.throwIfAborted();
    const route = rules.route(state, unpack(moves.subarray(first, first + 4 * LEG)));
    state = route.stateAt(route.length);
    routes.push(route);
  }
  return routes;
}

/** @type {(text: string, line: number) => string} */
function quote(text, line) {
  const ending = text.includes("\n") ? "\n" : "\r";
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf(ending, start) + 1;
  const words = text
    .slice(start, start + 2 * MAX_QUOTE)
    .split(ending)[0]
    .trim();
  return words.length > MAX_QUOTE ? `${words.slice(0, MAX_QUOTE)}…` : words;
}

/**
 * The distance to the goal after each move, or after evenly spaced ones of a long list, for as far
 * as it is proved.
 * @param {Puzzle} puzzle
 * @param {PackedReport} report
 * @param {(moves: bigint) => Stacks} stateAt
 * @param {Job} job
 */
export async function distancesAlong(puzzle, report, stateAt, { signal }) {
  const { moves, shortest, firstDetour = Infinity } = report;
  if (shortest === undefined) return [];
  const count = moves.length / 4;
  const points = Math.min(count, MAX_POINTS);
  const distances = [];
  for (let point = 0, turn = performance.now(); point <= points; point++) {
    const move = Math.round((count * point) / Math.max(points, 1));
    if (move <= firstDetour && move <= shortest && isOnPath(report)) {
      distances.push({ move, distance: Number(shortest) - move });
      continue;
    }
    if (performance.now() > turn + TURN) turn = await nextTask().then(() => performance.now());
    const task = { ...puzzle, from: stateAt(BigInt(move)) };
    const way = await solve(task, { signal, memory: UNASKED_MEMORY }).catch(() => null);
    if (!way?.proven) break;
    distances.push({ move, distance: Number(way.length) });
  }
  return distances;
}

/**
 * Whether the moves before any detour are known to be on a shortest path.
 * @param {PackedReport} report
 */
const isOnPath = ({ moves, shortest = 0n, firstDetour, remaining }) =>
  firstDetour !== undefined || remaining === shortest - BigInt(moves.length / 4);
