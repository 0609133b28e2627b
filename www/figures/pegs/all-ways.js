import { html } from "lit";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Every shortest way from tower to tower.
 * @extends {GameFigure<"all-ways">}
 */
class AllWays extends GameFigure {
  controls() {
    return html`${this.stepper("discs")} ${this.stepper("pegs")}`;
  }
}

export default defineFigure("all-ways", AllWays);
