// What is drawn over the graph: routes, the goal, the player, and the preview of a state.
import { LINE, SPOT } from "../../api/map.js";
import { paintThumbnail } from "../board/paint.js";
import { circle, clamp, dot, flag, slab, stroke } from "../canvas/shapes.js";
import { outlineCard } from "./paint-pictures.js";
import { addLine, headLength, spotRadius } from "./paint-scene.js";

/** @import { Rules } from "../../api/rules.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */

/** @import { Style } from "./paint-scene.js" */

/** @type {(scale: number, em: number) => number} */
const markerRadius = (scale, em) => Math.max(spotRadius(scale, em) + 2.5 * em, 6 * em);

/**
 * @param {Sheet} sheet
 * @param {Float32Array[]} traces
 * @param {number} scale
 * @param {string} color
 * @param {number} opacity
 */
export function paintRoute({ pen, palette }, traces, scale, color, opacity) {
  pen.beginPath();
  for (const trace of traces) {
    for (let at = 0, joined = false; at < trace.length; at += 2) {
      const shows = !Number.isNaN(trace[at]);
      if (shows) pen[joined ? "lineTo" : "moveTo"](trace[at], trace[at + 1]);
      joined = shows;
    }
  }
  pen.globalAlpha = opacity;
  stroke(pen, color, clamp(scale * 0.16, 5, 9 * palette.em));
  pen.globalAlpha = 1;
}

/**
 * Widens a route round the pictures that it passes, which would otherwise hide most of it.
 * @param {Sheet} sheet
 * @param {Float32Array} trace
 * @param {import("../../api/map.js").Scene} scene
 * @param {import("../board/miniature.js").Miniature} picture
 * @param {string} color
 */
export function paintCardsOn(sheet, trace, { spots }, picture, color) {
  const passed = new Set();
  for (let at = 0; at < trace.length; at += 2) passed.add(`${trace[at]} ${trace[at + 1]}`);
  sheet.pen.beginPath();
  for (let at = 0; at < spots.length; at += SPOT) {
    if (passed.has(`${spots[at]} ${spots[at + 1]}`))
      outlineCard(sheet, picture, [spots[at], spots[at + 1]], 3.5);
  }
  sheet.pen.fillStyle = color;
  sheet.pen.fill();
}

/**
 * Picks out the moves from the state at a point, among a rule's many.
 * @type {(sheet: Sheet, lines: Float32Array, at: Point, style: Style) => void}
 */
export function paintMovesFrom({ pen, palette }, lines, [x, y], { scale }) {
  const isHere = (/** @type {number} */ end) =>
    Math.abs(lines[end] - x) + Math.abs(lines[end + 1] - y) < 0.1;
  pen.beginPath();
  for (let at = 0; at < lines.length; at += LINE) {
    if (isHere(at) || (isHere(at + 2) && !lines[at + 4]))
      addLine(pen, lines, at, headLength(scale, palette.em));
  }
  stroke(pen, palette.ink, 1.4 * palette.em);
}

/** @type {(sheet: Sheet, at: Point, style: Style, width?: number) => void} */
export function paintRing(sheet, at, { scale, picture }, width = 2) {
  const { pen, palette } = sheet;
  pen.beginPath();
  if (picture) outlineCard(sheet, picture, at, width / 2);
  else circle(pen, at, markerRadius(scale, palette.em));
  stroke(pen, palette.ink, width * palette.em);
}

/** @type {(sheet: Sheet, at: Point, style: Style) => void} */
export function paintGoal(sheet, [x, y], style) {
  const [{ em }, { scale, picture }] = [sheet.palette, style];
  paintRing(sheet, [x, y], style, picture ? 1.5 : 2);
  if (picture) flag(sheet, [x + picture.width * 0.3, y - picture.height / 2 - 1], 15 * em);
  else flag(sheet, [x, y - markerRadius(scale, em)], 15 * em);
}

/** @type {(sheet: Sheet, at: Point, style: Style) => void} */
export function paintMarker(sheet, at, style) {
  if (style.picture) return paintRing(sheet, at, style, 3.5);
  const { pen, palette } = sheet;
  const radius = markerRadius(style.scale, palette.em);
  dot(pen, at, radius + 2 * palette.em, palette.panel);
  dot(pen, at, radius, palette.ink);
  dot(pen, at, radius * 0.35, palette.panel);
}

/**
 * A card with a picture of a state, beside its spot and within the sheet.
 * @type {(sheet: Sheet, at: Point, rules: Rules, state: Stacks) => void}
 */
export function paintPreview(sheet, [x, y], rules, state) {
  const { pen, palette, size } = sheet;
  const { em } = palette;
  const [width, height, pad] = [
    Math.min(44 * rules.pegs * em, size[0] * 0.7),
    clamp(16 + 7 * rules.discs, 56, 104) * em,
    8 * em,
  ];
  const left = clamp(x - width / 2, 2, size[0] - width - 2);
  const top = y - height - 20 * em > 0 ? y - height - 20 * em : y + 20 * em;
  slab(sheet, [left, top, width, height], pad, palette.paper);
  stroke(pen, palette.line, 1);
  paintThumbnail(sheet, rules, state, [left + pad, top + pad], [width - 2 * pad, height - 2 * pad]);
}
