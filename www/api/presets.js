// The named puzzles of crates/hanoi-core/data/presets.json, whose fields `presets.rs` explains. They
// are expanded here too, so that `preset` can answer before the wasm has loaded.
import { HanoiError, noSuchName } from "./errors.js";
import data from "./generated/presets.js";

/** @import { Puzzle, Stacks } from "./types.js" */

/** @typedef {{ repeat: string } | { stretch: string } | { pad: string } | { upsideDown: number }} Pattern */

/**
 * @typedef {object} Preset
 * @property {number} usual
 * @property {number} [towers]
 * @property {boolean} [alike]
 * @property {number[]} [shorterBy]
 * @property {Pattern} [from]
 * @property {Pattern} [to]
 * @property {string[]} [colors] Those of the discs in turn.
 * @property {string[]} [pegColors] A disc has that of the peg on which it starts.
 * @property {object} [fields]
 */

/** @type {Record<string, Preset>} */
const PRESETS = data;
const MAX_DISCS = 64;

/** The names that `preset` knows. */
export const presetNames = Object.freeze(Object.keys(PRESETS));

/**
 * A named puzzle.
 * @param {string} name
 * @param {number} [discs] How many discs; for `antwerpen`, how many in each tower.
 * @returns {Puzzle}
 */
export function preset(name, discs) {
  const key = typeof name === "string" ? name.trim().toLowerCase() : "";
  if (!presetNames.includes(key)) throw noSuchName("preset", presetNames);
  const { usual, towers = 1 } = PRESETS[key];
  const [count, most] = [discs === undefined ? usual : discs, Math.floor(MAX_DISCS / towers)];
  if (!Number.isInteger(count) || count < 1 || count > most) {
    const code = Number.isInteger(count) && count > most ? "too-large" : "invalid-puzzle";
    const cause = { reason: "outOfRange", values: { least: 1, most } };
    throw new HanoiError(code, "discs", `use a whole number from 1 to ${most}`, cause);
  }
  return expand(PRESETS[key], count * towers);
}

/** @type {(preset: Preset, count: number) => Puzzle} */
function expand({ towers = 1, alike, shorterBy, from, to, colors, pegColors, fields }, count) {
  const discs = Array.from({ length: count }, (_, index) => ({
    size: alike ? 1 : Math.floor(index / towers) + 1,
    color:
      colors?.[index % colors.length] ??
      (from && pegColors?.[pegsOf(from, count)[count - 1 - index]]),
  }));
  // Letters do not say in which order discs of one size lie.
  const stateOf = (/** @type {Pattern} */ pattern) =>
    alike || towers > 1
      ? stacksOf(pattern, count)
      : String.fromCharCode(...pegsOf(pattern, count).map((peg) => 65 + peg));
  return {
    discs: colors || pegColors ? discs : count,
    ...(shorterBy && { capacities: shorterBy.map((less) => Math.max(count - less, 1)) }),
    ...(from && { from: stateOf(from) }),
    ...(to && { to: stateOf(to) }),
    ...structuredClone(fields),
  };
}

/**
 * The peg of each disc, from the last disc on.
 * @type {(pattern: Pattern, count: number) => number[]}
 */
function pegsOf(pattern, count) {
  /** @type {(letters: string, at: (rank: number, length: number) => number) => number[]} */
  const spell = (letters, at) =>
    Array.from({ length: count }, (_, rank) => letters.charCodeAt(at(rank, letters.length)) - 65);
  if ("repeat" in pattern) return spell(pattern.repeat, (rank, length) => rank % length);
  if ("pad" in pattern) return spell(pattern.pad, (rank, length) => Math.min(rank, length - 1));
  if ("stretch" in pattern)
    return spell(pattern.stretch, (rank, length) => Math.floor((rank * length) / count));
  return new Array(count).fill(pattern.upsideDown);
}

/** @type {(pattern: Pattern, count: number) => Stacks} */
function stacksOf(pattern, count) {
  /** @type {Stacks} */
  const stacks = [[], [], []];
  pegsOf(pattern, count).forEach((peg, rank) => stacks[peg].push(count - rank));
  return "upsideDown" in pattern ? stacks.map((stack) => stack.reverse()) : stacks;
}
