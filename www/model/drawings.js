// Which drawings of a game's graph there are, and which it opens on.

/** @import { Rules } from "../api/rules.js" */
/** @typedef {"folded" | "states" | "ways"} Drawing The shapes; the states, or those nearby; the shortest ways. */

/** The most vertices that are drawn at once. */
export const MAX_DRAWN = 4200;
/** Up to so many states can each be a picture, so there is no need to fold their colours away. */
const FEW = 48;

/** @type {WeakMap<Rules, { order?: number, isWhole: boolean, canFold: boolean, opensFolded: boolean }>} */
const measured = new WeakMap();

/** @param {Rules} rules */
export function measure(rules) {
  const known = measured.get(rules);
  if (known) return known;
  const order = rules.orderUpTo(MAX_DRAWN);
  const canFold = rules.hasColours && Boolean(rules.shapesUpTo(MAX_DRAWN));
  const isWhole = rules.hasGasket || Boolean(order);
  const facts = { order, isWhole, canFold, opensFolded: canFold && (order ?? Infinity) > FEW };
  measured.set(rules, facts);
  return facts;
}

/**
 * @param {Rules} rules
 * @param {Drawing | "auto"} wish
 * @param {boolean} showsWays Whether the reader may see the shortest ways.
 * @returns {{ offered: Drawing[], chosen: Drawing }}
 */
export function drawingsOf(rules, wish, showsWays) {
  const { isWhole, canFold, opensFolded } = measure(rules);
  /** @type {Drawing[]} */
  const offered = canFold ? ["folded", "states"] : ["states"];
  // The gasket has at most two shortest ways, and shows them well enough itself.
  if (showsWays && (!rules.hasGasket || wish === "ways")) offered.push("ways");
  const usual = opensFolded ? "folded" : !isWhole && showsWays ? "ways" : "states";
  return { offered, chosen: offered.find((drawing) => drawing === wish) ?? usual };
}
