// A chart drawn again with a pen, for a file. The styles on screen say how.
import { label, setType, slab } from "../canvas/shapes.js";
import { SvgPen } from "../canvas/svg-pen.js";

/** @import { Sheet } from "../canvas/canvas-view.js" */

/** In pixels: the margin round a chart, and a line of its key. */
export const [MARGIN, KEY_LINE] = [12, 20];
/** @type {Record<string, CanvasTextAlign>} */
const ALIGNMENTS = { start: "left", middle: "center", end: "right" };

/**
 * @param {Sheet} sheet
 * @param {SVGElement} plot Paths and texts.
 * @param {HTMLElement[]} entries Those of the key: a mark, and words.
 */
export function paintChart(sheet, plot, entries) {
  const { pen, size, palette } = sheet;
  pen.save();
  pen.translate(MARGIN, MARGIN);
  for (const part of plot.children) {
    const style = getComputedStyle(part);
    if (part.localName === "path") paintPath(sheet, part.getAttribute("d") ?? "", style);
    else if (sheet.labels) {
      const [x, y] = ["x", "y"].map((axis) => Number(part.getAttribute(axis)));
      setType(sheet, parseFloat(style.fontSize), 400);
      Object.assign(pen, { fillStyle: style.fill, textAlign: ALIGNMENTS[style.textAnchor] });
      pen.fillText(part.textContent ?? "", x, y);
    }
  }
  pen.restore();
  entries.forEach((entry, index) => {
    const y = size[1] - MARGIN - (entries.length - index - 0.5) * KEY_LINE;
    const mark = /** @type {HTMLElement} */ (entry.firstElementChild);
    const [style, width, height] = [getComputedStyle(mark), mark.offsetWidth, mark.offsetHeight];
    const pieces = mark.matches(".dashes")
      ? [0, 0.6].map((at) => [at * width, 0.4 * width])
      : [[0, width]];
    pen.globalAlpha = Number(style.opacity);
    for (const [left, length] of pieces)
      slab(
        sheet,
        [2 * MARGIN + left, y - height / 2, length, height],
        parseFloat(style.borderRadius),
        style.getPropertyValue("--_tone").trim(),
      );
    pen.globalAlpha = 1;
    if (mark.matches(".rings"))
      slab(
        sheet,
        [2 * MARGIN + 1.5, y - height / 2 + 1.5, width - 3, height - 3],
        width,
        palette.panel,
      );
    if (sheet.labels)
      label(
        sheet,
        entry.textContent?.trim() ?? "",
        [2 * MARGIN + 26, y],
        13,
        palette.muted,
        "left",
      );
  });
}

/** @type {(sheet: Sheet, outline: string, style: CSSStyleDeclaration) => void} */
function paintPath({ pen }, outline, { fill, stroke, strokeWidth, strokeDasharray, opacity }) {
  const path = /** @type {string & Path2D} */ (
    pen instanceof SvgPen ? outline : new Path2D(outline)
  );
  Object.assign(pen, {
    fillStyle: fill,
    strokeStyle: stroke,
    lineWidth: parseFloat(strokeWidth),
    globalAlpha: Number(opacity),
  });
  pen.setLineDash(strokeDasharray === "none" ? [] : [parseFloat(strokeDasharray)]);
  if (fill !== "none") pen.fill(path);
  if (stroke !== "none") pen.stroke(path);
  pen.setLineDash([]);
  pen.globalAlpha = 1;
}
