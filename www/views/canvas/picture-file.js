// A picture as a file, in the colours that it has on screen.
import { color } from "d3-color";
import { readPalette } from "./palette.js";
import { SvgPen } from "./svg-pen.js";

/** @import { Pen, Point, Sheet } from "./canvas-view.js" */
/** @typedef {HTMLElement & { fileSize: Point, text: import("../../text/text.js").Text, palette?: Sheet["palette"], paintForFile(sheet: Sheet): void }} Picture */

/** Pixels of a PNG to a pixel on screen, enough for print. */
const PRINT_DENSITY = 3;

/** @type {(node: Element) => node is Picture} */
export const isPicture = (node) => "paintForFile" in node;

/**
 * The colours behind an element, from the back. A host may have made the figure's own see-through.
 * @type {(element: Element) => string[]}
 */
function backgrounds(element) {
  const { backgroundColor, colorScheme } = getComputedStyle(element);
  const opacity = color(backgroundColor)?.opacity ?? 1;
  if (opacity === 1) return [backgroundColor];
  const parent = element.parentElement ?? /** @type {ShadowRoot} */ (element.getRootNode()).host;
  const behind = parent ? backgrounds(parent) : [colorScheme === "dark" ? "#121212" : "#ffffff"];
  return opacity > 0 ? [...behind, backgroundColor] : behind;
}

/** @type {(view: Picture, pen: Pen, labels: boolean) => void} */
function paint(view, pen, labels) {
  const size = view.fileSize;
  for (const layer of backgrounds(view)) {
    pen.beginPath();
    pen.rect(0, 0, Math.ceil(size[0]), Math.ceil(size[1]));
    pen.fillStyle = layer;
    pen.fill();
  }
  view.paintForFile({
    pen,
    size,
    palette: view.palette ?? readPalette(view),
    labels,
    names: view.text.names,
  });
}

/** @type {(view: Picture, labels: boolean) => string} */
export function toSvg(view, labels) {
  const pen = new SvgPen(view.fileSize);
  paint(view, pen, labels);
  return String(pen);
}

/** @type {(view: Picture, labels: boolean) => Promise<Blob>} */
export function toPng(view, labels) {
  const [width, height] = view.fileSize.map((length) => Math.ceil(length * PRINT_DENSITY));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(PRINT_DENSITY, PRINT_DENSITY);
  paint(view, pen, labels);
  return canvas.convertToBlob();
}
