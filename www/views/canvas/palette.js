import { lab, rgb } from "d3-color";
import { mix } from "./shapes.js";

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

/**
 * The colour at a fraction of the way along some evenly spaced ones.
 * @type {(...stops: string[]) => (fraction: number) => string}
 */
export const gradient =
  (...stops) =>
  (fraction) => {
    const along = fraction * (stops.length - 1);
    const at = Math.min(Math.floor(along), stops.length - 2);
    const [from, to] = [rgb(stops[at]), rgb(stops[at + 1])];
    const blend = (/** @type {"r" | "g" | "b"} */ part) => mix(from[part], to[part], along - at);
    return rgb(blend("r"), blend("g"), blend("b")).formatHex();
  };

/** Lucas's discs were golden; these darken as they grow. */
const gold = gradient("#ffe28a", "#f8bc48", "#e98a2e", "#c0582e", "#85303a");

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
