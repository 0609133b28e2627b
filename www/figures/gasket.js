import { html } from "lit";
import { census } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { flag, whole } from "./frame/options.js";

/** The gasket for any number of discs, to dive into. */
class Gasket extends GameFigure {
  options = { discs: whole(64, 1, 64), distance: flag() };

  puzzle() {
    return { discs: this.options.discs.value };
  }

  controls() {
    return html`${this.slider(this.options.discs, "control.discs")}
    ${this.toggle(this.options.distance, "control.byDistance")}`;
  }

  content() {
    return html`${this.stage({ task: this.say("gasket.task"), graph: { byDistance: this.options.distance.value } })}
    ${census({ puzzle: this.puzzle() })}`;
  }
}

export default figure("gasket", Gasket);
