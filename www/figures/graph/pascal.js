import { html } from "lit";
import { layout } from "../../api/graph.js";
import { drawing } from "../../views/canvas/drawing.js";
import { JobTask } from "../../model/job-task.js";
import { dot, label, polyline, stroke } from "../../views/canvas/shapes.js";
import { defineFigure, Figure } from "../base/figure.js";

/** @import { Point, Sheet } from "../../views/canvas/canvas-view.js" */

const ROW = Math.sqrt(3) / 2;
/** The smallest type, in pixels. */
const LEGIBLE = 9;

/**
 * Pascal's triangle, with the Hanoi graph laid over its odd entries.
 * @extends {Figure<"pascal">}
 */
class Pascal extends Figure {
  #layout = new JobTask(this, {
    subject: () => ({ discs: this.settings.discs }),
    job: layout,
  });

  controls() {
    return html`${this.stepper("discs")} ${this.toggle("edges", "pascal.edges")}`;
  }

  content() {
    const { discs } = this.settings;
    const graph = this.#layout.answer;
    const rows = [[1n]];
    while (rows.length < 2 ** discs)
      rows.push(
        [...rows[rows.length - 1], 0n].map((entry, at, above) => entry + (above[at - 1] ?? 0n)),
      );
    const odd = rows.flat().filter((entry) => entry % 2n === 1n).length;
    const caption = this.say("pascal.caption", {
      rows: rows.length,
      odd,
      states: graph?.order ?? "…",
      count: discs,
    });
    return html`<p class="headline" role="status">${caption}</p>
      ${drawing({ label: caption, paint: (sheet) => paint(sheet, rows, this.settings.edges ? graph : undefined, this.say("pascal.lastDigits")) })}`;
  }
}

/** @type {(sheet: Sheet, rows: bigint[][], graph: import("../../api/graph.js").Layout | undefined, note: string) => void} */
function paint(sheet, rows, graph, note) {
  const { pen, size, palette } = sheet;
  const side = rows.length - 1;
  const scale = Math.min(size[0] / (side + 1.4), size[1] / (side * ROW + 1.4), 90);
  /** @type {(x: number, y: number) => Point} */
  const pixel = (x, y) => [
    size[0] / 2 + (x - side / 2) * scale,
    size[1] / 2 + (y - (side * ROW) / 2) * scale,
  ];
  if (graph) {
    pen.beginPath();
    const end = (/** @type {number} */ vertex) =>
      pixel(graph.positions[2 * vertex], graph.positions[2 * vertex + 1]);
    for (let edge = 0; edge < graph.edges.length; edge += 2)
      polyline(pen, [end(graph.edges[edge]), end(graph.edges[edge + 1])]);
    stroke(pen, palette.way, Math.max(scale / 9, 1.5));
  }
  const typeOf = (/** @type {unknown} */ entry) =>
    Math.min(scale * 0.4, (scale * 1.25) / String(entry).length);
  // The last digit is enough to tell odd from even.
  const isCut = typeOf(rows[side][side >> 1]) < LEGIBLE;
  const isLegible = sheet.labels && scale * 0.58 >= LEGIBLE;
  if (isCut && isLegible)
    label(sheet, note, [0, 12 * palette.em], 13 * palette.em, palette.muted, "left");
  rows.forEach((entries, row) =>
    entries.forEach((entry, column) => {
      const [at, isOdd] = [pixel(column + (side - row) / 2, row * ROW), entry % 2n === 1n];
      const [digits, type] = isCut ? [entry % 10n, scale * 0.58] : [entry, typeOf(entry)];
      if (isOdd || !isLegible)
        dot(pen, at, scale * (isOdd ? 0.39 : 0.16), isOdd ? palette.ink : palette.line);
      if (isLegible) label(sheet, String(digits), at, type, isOdd ? palette.panel : palette.muted);
    }),
  );
}

export default defineFigure("pascal", Pascal);
