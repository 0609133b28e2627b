import { html } from "lit";
import { button } from "../views/controls/buttons.js";
import { census } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** The Hanoi graphs on more pegs. */
class FourPegs extends GameFigure {
  options = { discs: whole(2, 1, 6), pegs: whole(4, 4, 7) };

  puzzle() {
    return { discs: this.options.discs.value, pegs: this.options.pegs.value };
  }

  controls() {
    const { discs, pegs } = this.options;
    const show = (/** @type {number} */ count) => () => {
      pegs.value = 4;
      this.setter(discs)(count);
    };
    const shortcut = (/** @type {string} */ name, /** @type {number} */ count) =>
      button(name, show(count), { pressed: pegs.value === 4 && discs.value === count });
    return html`<div class="segments">${shortcut("H₄²", 2)} ${shortcut("H₄⁴", 4)}</div>
      ${this.stepper(discs)} ${this.stepper(pegs, "control.pegs")}`;
  }

  content() {
    return html`${this.stage()} ${census({ puzzle: this.puzzle() })}`;
  }
}

export default figure("four-pegs", FourPegs);
