import { HanoiError } from "./errors.js";

/** @import { Puzzle } from "./types.js" */

const COLORS = [
  "crimson",
  "seagreen",
  "royalblue",
  "goldenrod",
  "mediumpurple",
  "darkcyan",
  "chocolate",
  "hotpink",
];
const MAX_DISCS = 64;

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} item
 */
const times = (count, item) => Array.from({ length: count }, (_, index) => item(index));

/** @type {(arcs: [number, number][]) => [number, number][]} */
const bothWays = (arcs) =>
  arcs.flatMap(
    ([from, to]) =>
      /** @type {[number, number][]} */ ([
        [from, to],
        [to, from],
      ]),
  );
/** @type {(pegs: number) => [number, number][]} */
const row = (pegs) => bothWays(times(pegs - 1, (peg) => [peg, peg + 1]));
/** @type {(pegs: number) => [number, number][]} */
const cycle = (pegs) => times(pegs, (peg) => [peg, (peg + 1) % pegs]);

/** @type {(balls: number) => Puzzle} */
function london(balls) {
  const all = times(balls, (ball) => ball + 1);
  return {
    discs: all.map((ball) => ({ size: 1, color: COLORS[(ball - 1) % COLORS.length] })),
    capacities: [Math.max(balls - 2, 1), Math.max(balls - 1, 1), balls],
    from: [[], all.slice(-1), all.slice(0, -1).reverse()],
    to: [[], [], all],
    look: { balls: true },
  };
}

/** @type {(height: number) => Puzzle} */
function antwerpen(height) {
  const tower = (/** @type {number} */ color) =>
    times(height, (level) => 3 * (height - level) + color - 2);
  return {
    discs: times(3 * height, (disc) => ({
      size: Math.floor(disc / 3) + 1,
      color: COLORS[disc % 3],
    })),
    from: [0, 1, 2].map(tower),
    to: [2, 0, 1].map(tower),
  };
}

/**
 * Four colours on the four outer pegs; everything must reach peg 0, in the middle.
 * @param {number} count
 * @param {(rank: number) => number} colorOf The colour of a disc, counting from the largest.
 * @returns {Puzzle}
 */
function lucas(count, colorOf) {
  // Those of the pegs that they start on.
  const colors = [1, 2, 4, 3].map((index) => COLORS[index]);
  return {
    discs: times(count, (disc) => ({ size: disc + 1, color: colors[colorOf(count - 1 - disc)] })),
    pegs: 5,
    from: times(count, (rank) => "BCDE"[colorOf(rank)]).join(""),
    to: 0,
    look: { order: [1, 2, 0, 3, 4] },
  };
}

/** @type {Record<string, { usual: number, most?: number, make: (discs: number) => Puzzle }>} */
const PRESETS = {
  classic: { usual: 3, make: (discs) => ({ discs }) },
  ionah: { usual: 4, make: (discs) => ({ discs, look: { funnels: true } }) },
  linear: { usual: 3, make: (discs) => ({ discs, arcs: row(3) }) },
  cyclic: { usual: 3, make: (discs) => ({ discs, arcs: cycle(3) }) },
  reve: { usual: 8, make: (discs) => ({ discs, pegs: 4 }) },
  row: { usual: 3, make: (discs) => ({ discs, pegs: 4, arcs: row(4) }) },
  star: {
    usual: 3,
    make: (discs) => ({
      discs,
      pegs: 4,
      arcs: bothWays([
        [1, 0],
        [1, 2],
        [1, 3],
      ]),
    }),
  },
  cycle: { usual: 3, make: (discs) => ({ discs, pegs: 4, arcs: cycle(4), to: 2 }) },
  bottleneck: { usual: 4, make: (discs) => ({ discs, slack: 1 }) },
  london: { usual: 3, make: london },
  antwerpen: { usual: 2, most: Math.floor(MAX_DISCS / 3), make: antwerpen },
  "lucas-mixed": { usual: 16, make: (discs) => lucas(discs, (rank) => rank % 4) },
  "lucas-sorted": {
    usual: 16,
    make: (discs) => lucas(discs, (rank) => Math.floor((4 * rank) / discs)),
  },
};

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
  if (!presetNames.includes(key)) {
    throw new HanoiError(
      "invalid-argument",
      "preset",
      `no such name; use ${presetNames.join(", ")}`,
    );
  }
  const { usual, most = MAX_DISCS, make } = PRESETS[key];
  const count = discs === undefined ? usual : discs;
  if (!Number.isInteger(count) || count < 1 || count > most) {
    const code = Number.isInteger(count) && count > most ? "too-large" : "invalid-puzzle";
    throw new HanoiError(code, "discs", `use a whole number from 1 to ${most}`);
  }
  return make(count);
}
