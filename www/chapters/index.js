/** @typedef {(props: { session: import("../model/session.js").Session }) => unknown} Chapter */

/**
 * The chapters in order, each loaded when it is opened.
 * @type {Record<string, () => Promise<{ default: Chapter }>>}
 */
export const CHAPTERS = {
  play: () => import("./play.js"),
  graph: () => import("./graph.js"),
  variants: () => import("./variants.js"),
};
