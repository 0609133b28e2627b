// The graph itself: what changes only with the camera.
import { interpolateViridis } from "d3-scale-chromatic";
import { LINE, SPOT } from "../../api/map.js";
import { arrowhead, between, circle, clamp, stroke } from "../canvas/shapes.js";

/** @import { Scene } from "../../api/map.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */

/** The colours of a heat map, from least to most. The palest and the darkest would not show. */
export const RAMP = Array.from({ length: 24 }, (_, step) =>
  interpolateViridis(0.95 - (0.77 * step) / 23),
);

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
  Math.min(scale, 0.8 * Math.sqrt((width * height * SPOT) / spots.length));

/**
 * Sorts rows of numbers by colour, since a canvas draws one path much faster than many.
 * @param {Float32Array} rows
 * @param {number} stride
 * @param {(at: number) => string} colorOf
 */
function byColor(rows, stride, colorOf) {
  /** @type {Map<string, number[]>} */
  const groups = new Map();
  for (let at = 0; at < rows.length; at += stride) {
    const color = colorOf(at);
    if (!groups.get(color)?.push(at)) groups.set(color, [at]);
  }
  return groups;
}

/**
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {number} scale
 * @param {((at: number) => number) | undefined} shadeOf The heat of the spot at an index, from 0 to 1, or NaN.
 */
export function paintScene({ pen, palette }, { spots, lines, side }, scale, shadeOf) {
  const isTangled = lines.length / LINE > Math.max(3 * CROWDED, (1.6 * spots.length) / SPOT);
  const lineColor = (/** @type {number} */ at) =>
    shadeOf || lines[at + 5] < 0 ? palette.muted : palette.pegs[lines[at + 5]];
  for (const [color, group] of byColor(lines, LINE, lineColor)) {
    pen.beginPath();
    for (const at of group) {
      pen.moveTo(lines[at], lines[at + 1]);
      pen.lineTo(lines[at + 2], lines[at + 3]);
      if (lines[at + 4] && scale >= 12) {
        /** @type {Point} */
        const tail = [lines[at], lines[at + 1]];
        arrowhead(
          pen,
          tail,
          between(tail, [lines[at + 2], lines[at + 3]], 0.62),
          clamp(scale * 0.2, 3.5, 8 * palette.em),
        );
      }
    }
    pen.globalAlpha = (shadeOf || color === palette.muted ? 0.55 : 0.85) * (isTangled ? 0.55 : 1);
    stroke(pen, color, clamp(scale * 0.035, 0.8, 2 * palette.em));
    pen.globalAlpha = 1;
  }

  const radius = spotRadius(scale, palette.em) * (shadeOf ? clamp(48 / scale, 1.5, 3) : 1);
  const spotColor = (/** @type {number} */ at) =>
    shadeOf
      ? (RAMP[Math.round(shadeOf(at) * (RAMP.length - 1))] ?? palette.line)
      : palette.pegs[spots[at + 2]];
  for (const [color, group] of byColor(spots, SPOT, spotColor)) {
    pen.beginPath();
    for (const at of group) {
      const [x, y] = [spots[at], spots[at + 1]];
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
