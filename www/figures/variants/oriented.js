import { html } from "lit";
import { writePuzzle } from "../../model/codec/puzzle.js";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { counts } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Arcs to switch on and off, and what that does to the puzzle.
 * @extends {GameFigure<"oriented">}
 */
class Oriented extends GameFigure {
  controls() {
    return this.stepper("discs");
  }

  content() {
    const { arcs, gap } = this.game.rules;
    const change = (/** @type {typeof arcs} */ chosen) =>
      this.set({ arcs: writePuzzle({ discs: 1, arcs: chosen }).arcs });
    const verdict = gap
      ? this.say("oriented.weak", {
          from: this.text.names.of(gap[0]),
          to: this.text.names.of(gap[1]),
        })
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

export default defineFigure("oriented", Oriented);
