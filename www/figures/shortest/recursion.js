import { html } from "lit";
import { pegName } from "../../api/rules.js";
import { drawing } from "../../views/canvas/drawing.js";
import { label, polyline, slab, stroke } from "../../views/canvas/shapes.js";
import { counter } from "./parts/counter.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The call tree of the recursion, unfolding with the board.
 * @extends {GameFigure<"recursion">}
 */
class Recursion extends GameFigure {
  controls() {
    return this.stepper("discs");
  }

  content() {
    const { rules, state } = this.game;
    const moves = [...(this.narration?.routes[0] ?? [])];
    const turn = Number(this.told);
    const last = moves[turn - 1];
    const task =
      last &&
      this.say("recursion.call", {
        count: last.disc,
        from: pegName(last.from),
        to: pegName(last.to),
      });
    const name = this.say("recursion.tree", { state: rules.label(state) });
    const beside = html`${drawing({ label: name, paint: (sheet) => paint(sheet, moves, turn) })}
    ${counter(this.text, this.told, rules.discs)}`;
    return this.stage({
      views: ["board"],
      beside,
      task: task ?? this.say("recursion.task"),
    });
  }
}

/**
 * The call that makes move k is the call for that move's disc, and has 2^(disc − 1) − 1 moves on
 * either side of it. So the moves in order are the tree from left to right.
 * @type {(sheet: import("../../views/canvas/canvas-view.js").Sheet, moves: import("../../api/types.js").Move[], turn: number) => void}
 */
function paint(sheet, moves, turn) {
  const { pen, size, palette } = sheet;
  const depth = Math.log2(moves.length + 1);
  /** @type {(at: number) => import("../../views/canvas/canvas-view.js").Point} */
  const centre = (at) => [
    (size[0] * at) / (moves.length + 1),
    (size[1] * (depth - moves[at - 1].disc + 0.5)) / depth,
  ];
  const reach = (/** @type {number} */ at) => 2 ** (moves[at - 1].disc - 1) - 1;
  const hasBegun = (/** @type {number} */ at) => at - reach(at) <= Math.max(turn, 1);
  const calls = moves.map((_, index) => index + 1);
  for (const at of calls.filter((at) => reach(at) > 0 && hasBegun(at))) {
    pen.beginPath();
    polyline(pen, [centre(at - (reach(at) + 1) / 2), centre(at), centre(at + (reach(at) + 1) / 2)]);
    stroke(pen, palette.line, 2);
  }
  for (const at of calls) {
    const { disc, from, to } = moves[at - 1];
    const parent = at + (at & (2 ** disc) ? -1 : 1) * (reach(at) + 1);
    if (disc < depth && !hasBegun(parent)) continue;
    const width = Math.min((size[0] * 2 ** disc * 0.92) / (moves.length + 1), 78 * palette.em);
    const [[x, y], height] = [centre(at), Math.min(width, 30 * palette.em)];
    const isOpen = hasBegun(at) && turn <= at + reach(at);
    const fill =
      at === turn ? palette.way : isOpen ? palette.ink : at < turn ? palette.muted : palette.line;
    slab(sheet, [x - width / 2, y - height / 2, width, height], 8, fill);
    const words =
      width > 62 * palette.em
        ? `${disc}: ${pegName(from)}→${pegName(to)}`
        : width > 34 * palette.em
          ? `${pegName(from)}→${pegName(to)}`
          : String(disc);
    if (width > 11)
      label(
        sheet,
        words,
        [x, y],
        Math.min(13 * palette.em, width * 0.7),
        at === turn ? "#24211c" : fill === palette.line ? palette.ink : palette.panel,
      );
  }
}

export default defineFigure("recursion", Recursion);
