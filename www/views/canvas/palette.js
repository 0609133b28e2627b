import { lab } from "d3-color";
import { interpolateRgbBasis } from "d3-interpolate";

/** @import { Puzzle } from "../../api/types.js" */

const ROLES = /** @type {const} */ (["paper", "panel", "ink", "muted", "line", "way", "alert"]);
const MOST_PEGS = 10;
const USUAL_FONT_SIZE = 16;

/**
 * The theme's colours and type, for a canvas. `em` is 1 at the usual size of type.
 * @typedef {Record<typeof ROLES[number], string> & { pegs: string[], font: string, em: number }} Palette
 */

/**
 * @param {Element} element
 * @returns {Palette}
 */
export function readPalette(element) {
  const style = getComputedStyle(element);
  const color = (/** @type {string} */ name) => style.getPropertyValue(`--_${name}`).trim();
  const roles = /** @type {Record<(typeof ROLES)[number], string>} */ (
    Object.fromEntries(ROLES.map((role) => [role, color(role)]))
  );
  return {
    ...roles,
    pegs: Array.from({ length: MOST_PEGS }, (_, peg) => color(`peg-${peg}`)),
    font: style.fontFamily,
    em: parseFloat(style.fontSize) / USUAL_FONT_SIZE,
  };
}

/** Lucas's discs were golden; these darken as they grow. */
const gold = interpolateRgbBasis(["#ffe28a", "#f9bf3f", "#ee8a2b", "#c4552b", "#85303a"]);

/**
 * Each disc's colour, and the colour of its number. A stated colour that is none is passed over.
 * @param {Puzzle["discs"]} discs
 */
export function discColors(discs) {
  /** @type {{ color?: string }[]} */
  const stated = typeof discs === "object" ? discs : new Array(Number(discs)).fill({});
  return stated.map(({ color = "" }, index) => {
    const own = lab(color);
    return shades(Number.isNaN(own.l) ? lab(gold(index / Math.max(stated.length - 1, 3))) : own);
  });
}

/** The colour of a disc that is known only by its size, from 0 for the smallest to 1. */
export const sizeColor = (/** @type {number} */ rank) => shades(lab(gold(0.25 + 0.6 * rank)));

/** @param {import("d3-color").LabColor} fill */
const shades = (fill) => ({
  fill: fill.formatHex(),
  edge: fill.darker(0.7).formatHex(),
  label: fill.l > 56 ? "#2b1d05" : "#ffffff",
});
