import { arrowhead, circle, flag, label, polyline, slab, stroke } from "../canvas/shapes.js";
import { Geometry } from "./geometry.js";

/** @import { Rules } from "../../api/rules.js" */
/** @import { Move, Stacks } from "../../api/types.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */

/**
 * @typedef {object} BoardScene
 * @property {Stacks} stacks
 * @property {{ discs: number[], at: Point }} [carried] Discs off their peg, lowest first, and the lowest one's centre.
 * @property {number[]} [flags] The pegs to mark as goals.
 * @property {number} [target] The peg that a carried disc is over.
 * @property {Move} [hint]
 */

/** The smallest disc, in pixels, that has room for its number. */
const NUMBERED = 9;

/**
 * @param {Sheet} sheet
 * @param {Geometry} board
 * @param {BoardScene} scene
 */
export function paintBoard(sheet, board, { stacks, carried, flags = [], target, hint }) {
  stacks.forEach((_, peg) => paintPeg(sheet, board, peg, peg === target));
  if (board.showsArcs) paintArcs(sheet, board);
  for (const peg of flags) {
    flag(sheet, [board.x(peg), board.top(peg) - board.em], 17 * board.em);
  }
  stacks.forEach((stack, peg) =>
    stack.forEach(
      (disc, index) =>
        carried?.discs.includes(disc) ||
        paintDisc(sheet, board, disc, board.rest(peg, index, disc)),
    ),
  );
  carried?.discs.forEach((disc, index) =>
    paintDisc(sheet, board, disc, [carried.at[0], carried.at[1] - index * board.level]),
  );
  if (hint) paintHint(sheet, board, hint);
}

/**
 * A small picture of a state, within a box.
 * @param {Sheet} sheet
 * @param {Rules} rules
 * @param {Stacks} stacks
 * @param {Point} corner
 * @param {Point} size
 */
export function paintThumbnail(sheet, rules, stacks, corner, size) {
  sheet.pen.save();
  sheet.pen.translate(...corner);
  paintBoard(sheet, new Geometry(rules, size, 0), { stacks });
  sheet.pen.restore();
}

/** @type {(sheet: Sheet, board: Geometry, peg: number, isTarget: boolean) => void} */
function paintPeg(sheet, board, peg, isTarget) {
  const { pen, palette } = sheet;
  const { floor, column, em, level } = board;
  const [x, top, color] = [board.x(peg), board.top(peg), palette.pegs[peg]];
  const thickness = Math.min(column * 0.05, em > 0 ? 8 * em : 3);
  if (isTarget) {
    pen.globalAlpha = 0.1;
    slab(
      sheet,
      [
        x - column * 0.47,
        board.sky - level / 2,
        column * 0.94,
        floor - board.sky + level / 2 + thickness,
      ],
      10 * em,
      color,
    );
    pen.globalAlpha = 1;
  }
  if (board.funnels) {
    const [wide, narrow] = [board.widths[0], board.widths[board.widths.length - 1]];
    const slope = (wide - narrow) / 2 / Math.max(board.widths.length - 1, 1);
    const [mouth, foot] = [
      Math.min(wide / 2 + slope * 1.4, column * 0.48),
      Math.max(narrow / 2 - slope * 0.1, 2),
    ];
    pen.beginPath();
    polyline(pen, [
      [x - mouth, top],
      [x - foot, floor],
      [x + foot, floor],
      [x + mouth, top],
    ]);
    Object.assign(pen, { fillStyle: color, globalAlpha: 0.12 });
    pen.fill();
    pen.globalAlpha = 1;
    stroke(pen, color, thickness / 3);
  } else if (board.heights[peg] > 0) {
    slab(
      sheet,
      [x - thickness / 2, top, thickness, floor - top + thickness / 2],
      thickness,
      palette.line,
    );
  }
  slab(sheet, [x - column * 0.47, floor, column * 0.94, thickness], thickness, color);
  if (em > 0 && sheet.labels)
    label(sheet, sheet.names.of(peg), [x, floor + 22 * em], 16 * em, color);
}

/** @type {(sheet: Sheet, board: Geometry) => void} */
function paintArcs({ pen, palette }, board) {
  const { floor, em, column, rules } = board;
  pen.beginPath();
  for (const [from, to] of rules.arcs) {
    const [start, end] = [board.x(from), board.x(to)];
    const [inset, span] = [Math.sign(end - start) * 13 * em, Math.abs(end - start) / column];
    const y = floor + (span < 1.5 ? 22 : 31) * em;
    /** @type {Point} */
    const sag = [(start + end) / 2, span < 1.5 ? y : y + Math.min(14 + 9 * span, 46) * em];
    pen.moveTo(start + inset, y);
    pen.quadraticCurveTo(...sag, end - inset, y);
    arrowhead(pen, sag, [end - inset, y], 7 * em);
  }
  stroke(pen, palette.muted, 1.3 * em);
}

/** @type {(sheet: Sheet, board: Geometry, disc: number, centre: Point) => void} */
function paintDisc(sheet, board, disc, [x, y]) {
  const { pen } = sheet;
  const { fill, edge, label: ink } = board.colors[disc - 1];
  const [width, height] = [board.widths[disc - 1], board.level - Math.min(board.level * 0.07, 2)];
  if (board.balls) {
    pen.beginPath();
    circle(pen, [x, y], width * 0.48);
    pen.fillStyle = fill;
    pen.fill();
  } else {
    const [left, top, radius] = [x - width / 2, y - height / 2, height * 0.42];
    slab(sheet, [left, top, width, height], radius, edge);
    slab(sheet, [left, top, width, height * (height > 6 ? 0.88 : 0.75)], radius, fill);
  }
  if (sheet.labels && height >= NUMBERED) {
    label(
      sheet,
      String(disc),
      [x, y - (board.balls ? 0 : height * 0.05)],
      Math.min(Math.max(height * 0.5, 8.5), 20 * (board.em || 1)),
      ink,
    );
  }
}

/** @type {(sheet: Sheet, board: Geometry, hint: Move) => void} */
function paintHint({ pen, palette }, board, { from, to }) {
  const { em, sky, level } = board;
  const inset = Math.sign(board.x(to) - board.x(from)) * 10 * em;
  /** @type {Point[]} */
  const [crest, tip] = [
    [(board.x(from) + board.x(to)) / 2, Math.max(sky - level - 20 * em, -sky * 0.6)],
    [board.x(to) - inset, sky + level / 3],
  ];
  pen.beginPath();
  pen.moveTo(board.x(from) + inset, tip[1]);
  pen.quadraticCurveTo(...crest, ...tip);
  arrowhead(pen, crest, tip, 12 * em);
  stroke(pen, palette.way, 4 * em);
}
