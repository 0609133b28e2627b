import { html } from "lit";
import { census } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The gasket for any number of discs, to dive into.
 * @extends {GameFigure<"gasket">}
 */
class Gasket extends GameFigure {
  controls() {
    return html`${this.slider("discs")} ${this.toggle("distance", "control.byDistance")}`;
  }

  content() {
    return html`${this.stage({ task: this.say("gasket.task"), graph: { byDistance: this.settings.distance } })}
    ${census({ puzzle: this.game.puzzle })}`;
  }
}

export default defineFigure("gasket", Gasket);
