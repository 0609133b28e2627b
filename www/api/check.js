import { unexpected } from "./errors.js";
import { checkJob, GIVEN, runJob, snapshot } from "./runtime/jobs.js";

/** @import { Job, Move, Puzzle } from "./types.js" */

/**
 * @typedef {object} Report
 * @property {PackedReport["verdict"]} verdict By the last state. "solved" is not shown to be shortest.
 * @property {Move[]} moves The legal ones, up to any fault or gap.
 * @property {{ index: number, line?: number, reason: string }} [fault] The index counts from 0, the line from 1.
 * @property {PackedReport["shortest"]} [shortest] Only where it is proved.
 * @property {PackedReport["firstDetour"]} [firstDetour] The index of the first move that leaves every shortest path, where that is proved.
 * @property {PackedReport["remaining"]} [remaining] The distance to the goal after the legal moves, where that is proved.
 * @property {PackedReport["reading"]} [reading] Only for a text.
 */

/** @typedef {import("./generated/hanoi.js").ListSummary} ListSummary */
/** @typedef {import("./generated/hanoi.js").Mistake} Mistake */
/** @typedef {import("./generated/hanoi.js").PackedReport} PackedReport */
/** @typedef {import("./generated/hanoi.js").Reading} Reading */

/**
 * @typedef {object} CheckOptions
 * @property {0 | 1} [firstPeg] How numbered pegs count, where the text leaves it open.
 * @property {number} [list] Which of the lists found to check, in place of the answer.
 */

/** @typedef {Pick<Move, "from" | "to"> & Partial<Move>} StatedMove */

/** The most bytes of text that are read. */
export const MAX_TEXT = 100_000_000;
const KEYS = /** @type {const} */ (["disc", "from", "to", "count"]);
/** More moves than this are made into objects only if they are asked for. */
const MAX_UNPACKED = 40_000;

/**
 * Finds the list of moves in a text, or takes an array of them; replays it; and marks it.
 * @param {Puzzle} puzzle
 * @param {string | StatedMove[]} moves
 * @param {Job & CheckOptions} [job]
 * @returns {Promise<Report>}
 */
export async function checkMoves(puzzle, moves, job = {}) {
  const { verdict, moves: packed, fault, ...rest } = await checkPacked(puzzle, moves, job);
  /** @type {Report} */
  const report = { verdict, moves: [], ...rest };
  if (fault) {
    const { index, line, reason } = fault;
    report.fault = { index, ...(line && { line }), reason };
  }
  if (packed.length <= 4 * MAX_UNPACKED) return { ...report, moves: unpack(packed) };
  const keep = (/** @type {Move[]} */ value) => {
    Reflect.defineProperty(report, "moves", { value, writable: true });
    return value;
  };
  return Object.defineProperty(report, "moves", { get: () => keep(unpack(packed)), set: keep });
}

/**
 * `checkMoves` with four bytes for each move, and any mistake as data.
 * @param {Puzzle} puzzle
 * @param {string | StatedMove[]} moves
 * @param {Job & CheckOptions} job
 * @returns {Promise<PackedReport>}
 */
export async function checkPacked(puzzle, moves, job) {
  checkJob(job);
  // One character too many is enough to be refused for it.
  const list =
    typeof moves === "string"
      ? new TextEncoder().encode(moves.slice(0, MAX_TEXT + 1))
      : pack(moves);
  return runJob("checkMoves", { ...job, [GIVEN]: [list.buffer] }, snapshot(puzzle), list);
}

/** @type {(bytes: Uint8Array) => Move[]} */
export function unpack(bytes) {
  const moves = new Array(bytes.length / 4);
  for (let index = 0, at = 0; index < moves.length; index++, at += 4) {
    moves[index] = {
      disc: bytes[at],
      from: bytes[at + 1],
      to: bytes[at + 2],
      count: bytes[at + 3],
    };
  }
  return moves;
}

/**
 * Four numbers for each move, with 0 for a disc or a count that is left out.
 * @param {StatedMove[]} moves
 */
function pack(moves) {
  if (!Array.isArray(moves))
    throw unexpected("moves", "a string or an array of { from, to }", moves);
  const numbers = new Uint32Array(4 * moves.length);
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (typeof move !== "object" || move === null || Array.isArray(move))
      throw unexpected("moves", `{ from, to } as item ${index}`, move);
    for (const key in move) {
      if (!KEYS.includes(/** @type {keyof Move} */ (key)))
        throw unexpected("moves", `only the keys ${KEYS.join(", ")} in item ${index}`, key);
    }
    const { disc, from, to, count } = move;
    [disc, from, to, count].forEach((value, part) => {
      const least = part === 0 || part === 3 ? 1 : 0;
      if (value === undefined && least === 1) return;
      if (!Number.isInteger(value) || Number(value) < least || Number(value) > 1e9)
        throw unexpected(
          "moves",
          `a small whole number, from ${least} up, as the ${KEYS[part]} of item ${index}`,
          value,
        );
      numbers[4 * index + part] = Number(value);
    });
  }
  return numbers;
}
