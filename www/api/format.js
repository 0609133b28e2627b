import { HanoiError } from "./errors.js";
import { pegName } from "./rules.js";

/** @import { Move } from "./types.js" */

/** The most moves in one text, so that `checkMoves` can read it back. */
export const MAX_FORMATTED = 2_000_000;

/** @type {Record<string, { line(move: Move): string, whole(lines: string[]): string }>} */
const FORMATS = {
  text: {
    line: ({ disc, from, to, count }) =>
      `Move disc ${disc} from ${pegName(from)} to ${pegName(to)}${count > 1 ? ` (${count} discs)` : ""}\n`,
    whole: (lines) => lines.join(""),
  },
  csv: {
    line: ({ disc, from, to, count }) => `${disc},${pegName(from)},${pegName(to)},${count}\r\n`,
    whole: (lines) => `disc,from,to,count\r\n${lines.join("")}`,
  },
  json: {
    line: ({ disc, from, to, count }) => JSON.stringify({ disc, from, to, count }),
    whole: (lines) => `{"firstPeg":0,"moves":[\n${lines.join(",\n")}\n]}\n`,
  },
};

/**
 * Writes moves as text that `checkMoves` reads back the same. For a solution that is too long, give
 * a range of it: `solution.slice(first, end)`.
 * @param {Iterable<Move> & { length?: number | bigint }} moves
 * @param {"text" | "csv" | "json"} [format]
 * @returns {Promise<string>}
 */
export async function formatMoves(moves, format = "text") {
  if (!Object.hasOwn(FORMATS, format))
    throw new HanoiError("invalid-argument", "format", 'expected "text" or "csv" or "json"');
  const notMoves = () =>
    new HanoiError(
      "invalid-argument",
      "moves",
      "expected a solution, or a list of { disc, from, to, count }",
    );
  const tooMany = () =>
    new HanoiError(
      "too-large",
      "moves",
      `at most ${MAX_FORMATTED} are written; give a range, as in solution.slice(0, 1000)`,
    );
  if (typeof moves?.[Symbol.iterator] !== "function") throw notMoves();
  if ((moves.length ?? 0) > MAX_FORMATTED) throw tooMany();
  const lines = [];
  for (const move of moves) {
    if (![move?.disc, move?.from, move?.to, move?.count].every(Number.isInteger)) throw notMoves();
    if (lines.push(FORMATS[format].line(move)) > MAX_FORMATTED) throw tooMany();
  }
  return FORMATS[format].whole(lines);
}
