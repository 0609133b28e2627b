import { html } from "lit";
import { pegName } from "../api/rules.js";
import { drawing } from "../views/drawing.js";
import { label, polyline, slab, stroke } from "../views/shapes.js";
import { counter } from "./frame/counter.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** The call tree of the recursion, unfolding with the board. */
class Recursion extends GameFigure {
  options = { discs: whole(3, 1, 6) };

  puzzle() {
    return { discs: this.options.discs.value };
  }

  /** @param {import("../model/game.js").Game} game */
  async prepare(game) {
    await game.solve({ play: false });
  }

  controls() {
    return this.stepper(this.options.discs);
  }

  content() {
    const { timeline, rules, state } = this.game;
    const moves = [...(timeline.legs[0]?.route ?? [])];
    const turn = Number(timeline.position);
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
    ${counter(this.text, timeline.count, rules.discs)}`;
    return this.stage({
      views: ["board"],
      beside,
      task: task ?? this.say("recursion.task"),
      narrates: true,
    });
  }
}

/**
 * The call that makes move k is the call for that move's disc, and has 2^(disc − 1) − 1 moves on
 * either side of it. So the moves in order are the tree from left to right.
 * @type {(sheet: import("../views/surface.js").Sheet, moves: import("../api/types.js").Move[], turn: number) => void}
 */
function paint(sheet, moves, turn) {
  const { pen, size, palette } = sheet;
  const depth = Math.log2(moves.length + 1);
  /** @type {(at: number) => import("../views/surface.js").Point} */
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

export default figure("recursion", Recursion);
