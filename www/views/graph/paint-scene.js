// The graph itself: what changes only with the camera.
import { LINE, SPOT } from "../../api/map.js";
import { gradient } from "../canvas/palette.js";
import { arrowhead, circle, clamp, label, onCurve, stroke } from "../canvas/shapes.js";
import { paintPictures } from "./paint-pictures.js";

/** @import { Scene } from "../../api/map.js" */
/** @import { Miniature } from "../board/miniature.js" */
/** @import { Pen, Point, Sheet } from "../canvas/canvas-view.js" */

/**
 * How a scene is drawn.
 * @typedef {object} Style
 * @property {number} scale The length of edge, in pixels, that dots and lines are sized for.
 * @property {number} room The least distance between two states, in pixels.
 * @property {string} extra The colour of what a rule adds to Lucas's puzzle.
 * @property {boolean} hasExtras
 * @property {Miniature} [picture] Set where states are pictures, and not dots.
 * @property {(at: number) => number} [shadeOf] The heat of the spot at an index, from 0 to 1, or NaN.
 */

/** Viridis, by Smith and van der Walt, without the palest and the darkest, which would not show. */
const viridis = gradient(
  "#dfe318",
  "#89d548",
  "#40bd72",
  "#1fa088",
  "#26818e",
  "#34618d",
  "#433e85",
);
/** The colours of a heat map, from least to most. */
export const RAMP = Array.from({ length: 24 }, (_, step) => viridis(step / 23));

/** With more lines than this on screen routes are drawn over them. */
export const CROWDED = 400;
const ROW = Math.sqrt(3) / 2;

/** @type {(scale: number, em: number) => number} */
export const spotRadius = (scale, em) => clamp(scale * 0.14, 1.1, 6.5 * em);

/**
 * The length of edge at which the graph would look as full as it does: less than the true one
 * where vertices crowd, so that dots and lines shrink to match.
 * @type {(scene: Scene, scale: number, size: Point) => number}
 */
export const grainOf = ({ spots }, scale, [width, height]) =>
  Math.min(
    scale,
    0.8 * Math.sqrt((width * height) / countRows(spots, SPOT, (at) => !spots[at + 5])),
  );

/** @type {(rows: Float32Array, stride: number, isCounted: (at: number) => unknown) => number} */
export function countRows(rows, stride, isCounted) {
  let count = 0;
  for (let at = 0; at < rows.length; at += stride) count += isCounted(at) ? 1 : 0;
  return count;
}

/**
 * Sorts rows of numbers by colour, since a canvas draws one path much faster than many.
 * @param {Float32Array} rows
 * @param {number} stride
 * @param {(at: number) => string | undefined} colorOf A row without one is left out.
 */
function byColor(rows, stride, colorOf) {
  /** @type {Map<string, number[]>} */
  const groups = new Map();
  for (let at = 0; at < rows.length; at += stride) {
    const color = colorOf(at);
    if (color && !groups.get(color)?.push(at)) groups.set(color, [at]);
  }
  return groups;
}

/**
 * Adds the line at an index to the path, with an arrowhead of some length if it is one-way.
 * @type {(pen: Pen, lines: Float32Array, at: number, head: number) => void}
 */
export function addLine(pen, lines, at, head) {
  /** @type {[Point, Point, number]} */
  const [from, to, bend] = [
    [lines[at], lines[at + 1]],
    [lines[at + 2], lines[at + 3]],
    lines[at + 7],
  ];
  pen.moveTo(...from);
  if (bend === 0) pen.lineTo(...to);
  else pen.quadraticCurveTo(...onCurve(from, to, 2 * bend, 0.5), ...to);
  if (lines[at + 4] && head > 0)
    arrowhead(pen, onCurve(from, to, bend, 0.5), onCurve(from, to, bend, 0.58), head);
}

/** @type {(scale: number, em: number) => number} */
export const headLength = (scale, em) => (scale >= 12 ? clamp(scale * 0.16, 3.5, 8 * em) : 0);

/** @type {(sheet: Sheet, scene: Scene, style: Style) => void} */
export function paintScene(sheet, scene, style) {
  const { palette } = sheet;
  const { picture, shadeOf } = style;
  const heatOf =
    shadeOf &&
    ((/** @type {number} */ at) =>
      RAMP[Math.round(shadeOf(at) * (RAMP.length - 1))] ?? palette.line);
  paintHoles(sheet, scene, style);
  paintLines(sheet, scene, style);
  if (picture) paintPictures(sheet, scene, picture, heatOf);
  else paintDots(sheet, scene, style, heatOf);
  if (sheet.labels) paintHeadings(sheet, scene);
}

/** @type {(sheet: Sheet, scene: Scene, style: Style) => void} */
function paintLines(
  { pen, palette },
  { spots, lines, headings },
  { scale, extra, picture, shadeOf },
) {
  const extras = countRows(lines, LINE, (at) => lines[at + 6]);
  const width = clamp(scale * 0.035, 0.8, 2 * palette.em);
  /** @type {(group: number[], color: string, opacity: number, width: number, head: number) => void} */
  const paint = (group, color, opacity, width, head) => {
    pen.beginPath();
    group.forEach((at) => addLine(pen, lines, at, head));
    strokeFaintly(pen, color, width, opacity);
  };
  // The headings of columns say which way the moves go.
  const head = headings.length > 0 ? 0 : headLength(scale, palette.em);
  for (const [color, group] of byColor(lines, LINE, (at) => (lines[at + 6] ? extra : undefined)))
    paint(
      group,
      color,
      clamp(5 / Math.sqrt(extras), 0.1, 0.7),
      0.6 * width + 0.2,
      extras < 200 ? 0.8 * head : 0,
    );

  const isTangled = lines.length / LINE - extras > Math.max(CROWDED, (1.6 * spots.length) / SPOT);
  const colorOf = (/** @type {number} */ at) =>
    (!shadeOf && !picture && palette.pegs[lines[at + 5]]) || palette.muted;
  for (const [color, group] of byColor(lines, LINE, (at) =>
    lines[at + 6] ? undefined : colorOf(at),
  ))
    paint(
      group,
      color,
      (color === palette.muted && !picture ? 0.55 : 0.85) * (isTangled ? 0.5 : 1),
      width,
      head,
    );
}

/** @type {(sheet: Sheet, scene: Scene, style: Style, heatOf?: (at: number) => string) => void} */
function paintDots({ pen, palette }, { spots, side }, { scale, room, extra, hasExtras }, heatOf) {
  const usual = spotRadius(scale, palette.em) * (heatOf ? clamp(48 / scale, 1.5, 3) : 1);
  // States that share a place are drawn small enough to keep apart.
  const crowded = clamp(0.45 * room, 0.6, usual);
  const radiusOf = (/** @type {number} */ at) =>
    spots[at + 5] ? Math.min(crowded, 0.7 * usual) : hasExtras || room >= scale ? usual : crowded;
  const colorOf = (/** @type {number} */ at) =>
    spots[at + 5] ? extra : (palette.pegs[spots[at + 2]] ?? palette.muted);
  for (const [color, group] of byColor(spots, SPOT, heatOf ?? colorOf)) {
    pen.beginPath();
    for (const at of group) {
      const [x, y, radius] = [spots[at], spots[at + 1], radiusOf(at)];
      if (side > 0) {
        pen.moveTo(x, y - (side * ROW) / 2);
        pen.lineTo(x + side / 2, y + (side * ROW) / 2);
        pen.lineTo(x - side / 2, y + (side * ROW) / 2);
      } else if (radius < 2) pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
      else circle(pen, [x, y], radius);
    }
    pen.fillStyle = color;
    pen.fill();
  }
}

/** @type {(sheet: Sheet, scene: Scene, style: Style) => void} */
function paintHoles({ pen, palette }, { holes }, { scale }) {
  const arm = Math.max(0.8 * spotRadius(scale, palette.em), 1.2);
  pen.beginPath();
  for (let at = 0; at < holes.length; at += 2) {
    for (const tilt of [arm, -arm]) {
      pen.moveTo(holes[at] - arm, holes[at + 1] - tilt);
      pen.lineTo(holes[at] + arm, holes[at + 1] + tilt);
    }
  }
  strokeFaintly(pen, palette.muted, Math.max(arm / 3, 0.7), 0.55);
}

/** @type {(pen: Pen, color: string, width: number, opacity: number) => void} */
function strokeFaintly(pen, color, width, opacity) {
  const { globalAlpha } = pen;
  pen.globalAlpha *= opacity;
  stroke(pen, color, width);
  pen.globalAlpha = globalAlpha;
}

/** @type {(sheet: Sheet, scene: Scene) => void} */
function paintHeadings(sheet, { headings }) {
  const { em, muted } = sheet.palette;
  const pitch = Math.abs(headings[2] - headings[0]) || Infinity;
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * pitch >= 24 * em) ?? 100;
  for (let move = 0; 2 * move < headings.length; move += every)
    label(
      sheet,
      String(move),
      [headings[2 * move], headings[2 * move + 1] - 5 * em],
      11 * em,
      muted,
    );
}
