import { html } from "lit";
import { button } from "../../views/controls/buttons.js";
import { census } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The Hanoi graphs on more pegs.
 * @extends {GameFigure<"four-pegs">}
 */
class FourPegs extends GameFigure {
  controls() {
    const { discs, pegs } = this.settings;
    const shortcut = (/** @type {string} */ name, /** @type {number} */ count) =>
      button(name, () => this.set({ pegs: 4, discs: count }), {
        pressed: pegs === 4 && discs === count,
      });
    return html`<div class="segments">${shortcut("H₄²", 2)} ${shortcut("H₄⁴", 4)}</div>
      ${this.stepper("discs")} ${this.stepper("pegs", "control.pegs")}`;
  }

  content() {
    return html`${this.stage()} ${census({ puzzle: this.game.puzzle, tower: true })}`;
  }
}

export default defineFigure("four-pegs", FourPegs);
