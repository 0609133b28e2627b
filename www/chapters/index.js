/** @typedef {() => unknown} Chapter */

/**
 * The chapters in order, each loaded when it is opened.
 * @type {Record<string, () => Promise<{ default: Chapter }>>}
 */
export const CHAPTERS = {
  play: () => import("./play.js"),
  graph: () => import("./graph.js"),
  shortest: () => import("./shortest.js"),
  random: () => import("./random.js"),
  variants: () => import("./variants.js"),
  pegs: () => import("./pegs.js"),
  sequences: () => import("./sequences.js"),
  check: () => import("./check.js"),
  glossary: () => import("./glossary.js"),
  references: () => import("./references.js"),
};
