import { label, polyline, slab, stroke } from "../../../views/canvas/shapes.js";

/** @import { Point, Sheet } from "../../../views/canvas/canvas-view.js" */

/**
 * The call that makes move k is the call for that move's disc, and has 2^(disc − 1) − 1 moves on
 * either side of it. So the moves in order are the tree from left to right.
 * @param {Sheet} sheet
 * @param {import("../../../api/types.js").Move[]} moves
 * @param {import("../../../model/procedure.js").Step} step
 */
export function paintCallTree(sheet, moves, step) {
  const { pen, size, palette, names } = sheet;
  const depth = Math.log2(moves.length + 1);
  /** @type {(at: number) => Point} */
  const centre = (at) => [
    (size[0] * at) / (moves.length + 1),
    (size[1] * (depth - moves[at - 1].disc + 0.5)) / depth,
  ];
  const reach = (/** @type {number} */ at) => 2 ** (moves[at - 1].disc - 1) - 1;
  const isOpen = (/** @type {number} */ at) => Math.abs(at - step.call) <= reach(at);
  const calls = moves.map((_, index) => index + 1);
  for (const at of calls.filter((at) => reach(at) > 0)) {
    pen.beginPath();
    polyline(pen, [centre(at - (reach(at) + 1) / 2), centre(at), centre(at + (reach(at) + 1) / 2)]);
    stroke(pen, palette.line, 2);
  }
  for (const at of calls) {
    const { disc, from, to } = moves[at - 1];
    const width = Math.min((size[0] * 2 ** disc * 0.92) / (moves.length + 1), 84 * palette.em);
    const [[x, y], height] = [centre(at), Math.min(width, 30 * palette.em, size[1] / depth - 3)];
    const [fill, ink] =
      at === step.call
        ? [palette.way, "#24211c"]
        : isOpen(at)
          ? [palette.ink, palette.panel]
          : at <= step.moves
            ? [palette.muted, palette.panel]
            : [palette.line, palette.ink];
    slab(sheet, [x - width / 2, y - height / 2, width, height], 8, fill);
    const way = `${names.of(from)}→${names.of(to)}`;
    const words =
      width > 68 * palette.em ? `${disc}: ${way}` : width > 38 * palette.em ? way : String(disc);
    if (width > 11) label(sheet, words, [x, y], Math.min(15 * palette.em, height * 0.7), ink);
  }
}
