import { tooMany, unexpected } from "./errors.js";
import { GIVEN, runJob } from "./runtime/jobs.js";

/** @import { Move } from "./types.js" */

/** The most moves in one text, so that `checkMoves` can read it back. */
const MAX_FORMATTED = 2_000_000;

/**
 * Writes moves as text that `checkMoves` reads back the same. For a solution that is too long, give
 * a range of it: `solution.slice(first, end)`.
 * @param {Iterable<Move> & { length?: number | bigint }} moves
 * @param {"text" | "csv" | "json"} [format]
 * @returns {Promise<string>}
 */
export async function formatMoves(moves, format = "text") {
  const numbers = pack(moves);
  return runJob("formatMoves", { [GIVEN]: [numbers.buffer] }, numbers, format);
}

/**
 * Four numbers for each move.
 * @param {Iterable<Move> & { length?: number | bigint }} moves
 */
function pack(moves) {
  const expected = "a solution, or a list of { disc, from, to, count }";
  const mend = "moves; give a range, as in solution.slice(0, 1000)";
  if (typeof moves?.[Symbol.iterator] !== "function") throw unexpected("moves", expected, moves);
  if ((moves.length ?? 0) > MAX_FORMATTED) throw tooMany("moves", MAX_FORMATTED, mend);
  const numbers = [];
  for (const move of moves) {
    const parts = [move?.disc, move?.from, move?.to, move?.count];
    if (!parts.every(Number.isInteger)) throw unexpected("moves", expected, move);
    if (numbers.push(...parts) > 4 * MAX_FORMATTED) throw tooMany("moves", MAX_FORMATTED, mend);
  }
  return new Uint32Array(numbers);
}
