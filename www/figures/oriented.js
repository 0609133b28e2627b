import { html } from "lit";
import { pegName, Rules } from "../api/rules.js";
import { readPuzzle, writePuzzle } from "../model/puzzle-fields.js";
import { arcDiagram } from "../views/arc-diagram.js";
import { counts } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole, words } from "./frame/options.js";

/** Arcs to switch on and off, and what that does to the puzzle. */
class Oriented extends GameFigure {
  options = {
    discs: whole(3, 1, 8),
    arcs: {
      ...words("AB,BC,CA"),
      read: (/** @type {string} */ arcs) =>
        writePuzzle(new Rules(readPuzzle({ arcs })).puzzle).arcs,
    },
  };

  /** Where some peg cannot be reached from another, that is the task. */
  puzzle() {
    const puzzle = readPuzzle({
      discs: String(this.options.discs.value),
      arcs: this.options.arcs.value,
    });
    const [from, to] = new Rules(puzzle).gap ?? [0, 2];
    return { ...puzzle, from, to };
  }

  controls() {
    return this.stepper(this.options.discs);
  }

  content() {
    const { arcs, gap } = this.game.rules;
    const change = (/** @type {typeof arcs} */ chosen) =>
      this.setter(this.options.arcs)(writePuzzle({ discs: 1, arcs: chosen }).arcs);
    const verdict = gap
      ? this.say("oriented.weak", { from: pegName(gap[0]), to: pegName(gap[1]) })
      : this.say("oriented.strong");
    const task = (/** @type {number} */ discs) => ({ discs, arcs, from: gap?.[0], to: gap?.[1] });
    return html`<div class="split">
        ${arcDiagram({ pegs: 3, arcs, change: this.context.locked ? undefined : change })}
        <div>
          <p class="verdict ${gap ? "detour" : "good"}" role="status">${verdict}</p>
          ${counts({ most: 6, rows: [[this.say("counts.fewest"), task]] })}
        </div>
      </div>
      ${this.stage()}`;
  }
}

export default figure("oriented", Oriented);
