import { HanoiError } from "./errors.js";
import { nextTask, runJob, snapshot } from "./jobs.js";

/** @import { Job, Move, Puzzle } from "./types.js" */

/**
 * @typedef {object} Report
 * @property {"optimal" | "solved" | "unfinished" | "illegal"} verdict By the last state. "solved" is not shown to be shortest.
 * @property {Move[]} moves The legal ones, up to any fault.
 * @property {{ index: number, line?: number, reason: string }} [fault] The index counts from 0, the line from 1.
 * @property {bigint} [shortest] Only where it is proved.
 * @property {number} [firstDetour] The index of the first move that leaves every shortest path, where that is proved.
 */

/** @typedef {Pick<Move, "from" | "to"> & Partial<Move>} StatedMove */

const KEYS = /** @type {const} */ (["disc", "from", "to", "count"]);
/** Moves made into objects at a time, so that a million do not hold up a page. */
const LEG = 40_000;

/**
 * Reads a list of moves in any ordinary form, replays it, and marks it.
 * @param {Puzzle} puzzle
 * @param {string | StatedMove[]} moves
 * @param {Job & { firstPeg?: 0 | 1 }} [job] `firstPeg` says how numbered pegs count, where the text leaves it open.
 * @returns {Promise<Report>}
 */
export async function checkMoves(puzzle, moves, job = {}) {
  const report = await runJob(
    "checkMoves",
    job,
    snapshot(puzzle),
    typeof moves === "string" ? moves : pack(moves),
  );
  return { ...report, moves: await unpack(report.moves) };
}

/** @type {(bytes: Uint8Array) => Promise<Move[]>} */
async function unpack(bytes) {
  const moves = new Array(bytes.length / 4);
  for (let index = 0, at = 0; index < moves.length; index++, at += 4) {
    if (index % LEG === LEG - 1) await nextTask();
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
  /** @type {(problem: string) => never} */
  const refuse = (problem) => {
    throw new HanoiError("invalid-argument", "moves", problem);
  };
  if (!Array.isArray(moves)) refuse("expected a string or an array of { from, to }");
  const numbers = new Uint32Array(4 * moves.length);
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (typeof move !== "object" || move === null || Array.isArray(move))
      refuse(`item ${index} should be { from, to }`);
    for (const key in move) {
      if (!KEYS.includes(/** @type {keyof Move} */ (key)))
        refuse(`item ${index} has the key ${key}; use ${KEYS.join(", ")}`);
    }
    const { disc, from, to, count } = move;
    [disc, from, to, count].forEach((value, part) => {
      const least = part === 0 || part === 3 ? 1 : 0;
      if (value === undefined && least === 1) return;
      if (!Number.isInteger(value) || Number(value) < least || Number(value) > 1e9)
        refuse(`item ${index} needs a small whole number, from ${least} up, as its ${KEYS[part]}`);
      numbers[4 * index + part] = Number(value);
    });
  }
  return numbers;
}
