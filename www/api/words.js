import { startEngine, wasm } from "./runtime/engine.js";
import { tooMany, unexpected } from "./errors.js";
import { runJob } from "./runtime/jobs.js";

/** @import * as Wasm from "./generated/hanoi.js" */
/** @import { Job } from "./types.js" */

/** Code points that can join a neighbour to make one character on the page. */
const JOINS =
  /[\r\p{M}\p{Cf}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{Regional_Indicator}\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff]|[\u{11003}-\u{11fff}]|\u0d4e|\u0e33|\u0eb3/u;
/** Node's segmenter takes time quadratic in its text, so it is given a little at a time. */
const WINDOW = 128;

/**
 * The characters of a text as its reader sees them.
 * @param {string} text
 */
export function characters(text) {
  if (!JOINS.test(text)) return Array.from(text);
  const segmenter = new Intl.Segmenter();
  const found = [];
  for (let at = 0, window = WINDOW; at < text.length;) {
    const pieces = Array.from(
      segmenter.segment(text.slice(at, at + window)),
      ({ segment }) => segment,
    );
    // The window may have cut the last character, or the half of one that would have joined the one before.
    const whole = at + window < text.length ? pieces.slice(0, -2) : pieces;
    window = whole.length > 0 ? WINDOW : 2 * window;
    for (const piece of whole) at += found[found.push(piece) - 1].length;
  }
  return found;
}

/**
 * The first letters of a word that the shortest solution spells: its `discs` (1, 2, 1, 3…), its
 * `moves` (a b c and their reverses as 0 to 5), or those in `triples` (0 to 4, as they first appear).
 * @param {"discs" | "moves" | "triples"} kind
 * @param {number} length
 * @param {Job} [job]
 * @returns {Promise<number[]>}
 */
export async function hanoiWord(kind, length, job = {}) {
  const letters = await runJob("hanoiWord", job, kind, length);
  const word = new Array(letters.length);
  for (let at = 0; at < letters.length; at++) word[at] = letters[at];
  return word;
}

/**
 * The square that ends first: a block of `period` letters from `start`, followed at once by its
 * copy. A string is read, and indexed, by characters as its reader sees them.
 * @param {string | number[]} word
 * @param {Job} [job]
 * @returns {Promise<Wasm.Square | null>}
 */
export async function findSquare(word, job = {}) {
  const isList = Array.isArray(word) || ArrayBuffer.isView(word);
  if (typeof word !== "string" && !isList)
    throw unexpected("word", "a string or an array of numbers", word);
  await startEngine();
  if (word.length > wasm.maxLetters()) throw tooMany("word", wasm.maxLetters(), "letters");

  // An accent looks the same whether it is typed with its letter or after it.
  const letters = typeof word === "string" ? characters(word.normalize()) : word;
  const codes = new Uint32Array(letters.length);
  /** @type {Map<unknown, number>} */
  const known = new Map();
  const codeOf = (/** @type {unknown} */ letter) =>
    known.get(letter) ?? known.set(letter, known.size).size - 1;
  for (let at = 0; at < letters.length; at++) {
    const letter = letters[at];
    if (isList && !Number.isFinite(letter))
      throw unexpected("word", `a number as item ${at}`, letter);
    codes[at] = codeOf(letter);
  }
  return (await runJob("findSquare", job, codes)) ?? null;
}
