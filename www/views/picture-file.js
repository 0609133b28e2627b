// A canvas's picture as a file, in the light theme whatever is on screen, to suit paper.
import { readPalette } from "./palette.js";
import { SvgPen } from "./svg-pen.js";

/** @import { Surface } from "./surface.js" */

/** Pixels of a PNG to a pixel on screen, enough for print. */
const PRINT_DENSITY = 3;

/** @param {Surface<any>} surface */
function paperPalette(surface) {
  const sample = Object.assign(document.createElement("span"), {
    className: "light",
    hidden: true,
  });
  surface.append(sample);
  const palette = readPalette(sample);
  sample.remove();
  return { ...palette, panel: "#ffffff" };
}

/** @type {(surface: Surface<any>, labels: boolean) => string} */
export function toSvg(surface, labels) {
  const { size } = surface;
  const pen = /** @type {any} */ (new SvgPen(size));
  surface.paintForFile({ pen, size, palette: paperPalette(surface), labels });
  return String(pen);
}

/** @type {(surface: Surface<any>, labels: boolean) => Promise<Blob>} */
export function toPng(surface, labels) {
  const { size } = surface;
  const canvas = new OffscreenCanvas(
    Math.ceil(size[0] * PRINT_DENSITY),
    Math.ceil(size[1] * PRINT_DENSITY),
  );
  const pen = /** @type {any} */ (canvas.getContext("2d"));
  const palette = paperPalette(surface);
  pen.fillStyle = palette.panel;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(PRINT_DENSITY, PRINT_DENSITY);
  surface.paintForFile({ pen, size, palette, labels });
  return canvas.convertToBlob();
}
