// A canvas's picture as a file, in the light theme whatever is on screen, to suit paper.
import { readPalette } from "./palette.js";
import { SvgPen } from "./svg-pen.js";

/** @import { Point, Sheet } from "./canvas-view.js" */
/** @typedef {HTMLElement & { size: Point, paintForFile(sheet: Sheet): void }} Picture */

/** Pixels of a PNG to a pixel on screen, enough for print. */
const PRINT_DENSITY = 3;

/** @param {Picture} view */
function paperPalette(view) {
  const sample = Object.assign(document.createElement("span"), {
    className: "light",
    hidden: true,
  });
  view.append(sample);
  const palette = readPalette(sample);
  sample.remove();
  return { ...palette, panel: "#ffffff" };
}

/** @type {(view: Picture, labels: boolean) => string} */
export function toSvg(view, labels) {
  const { size } = view;
  const pen = new SvgPen(size);
  view.paintForFile({ pen, size, palette: paperPalette(view), labels });
  return String(pen);
}

/** @type {(view: Picture, labels: boolean) => Promise<Blob>} */
export function toPng(view, labels) {
  const { size } = view;
  const canvas = new OffscreenCanvas(
    Math.ceil(size[0] * PRINT_DENSITY),
    Math.ceil(size[1] * PRINT_DENSITY),
  );
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const palette = paperPalette(view);
  pen.fillStyle = palette.panel;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(PRINT_DENSITY, PRINT_DENSITY);
  view.paintForFile({ pen, size, palette, labels });
  return canvas.convertToBlob();
}
