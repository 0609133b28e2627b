import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The puzzle upside down, in funnels.
 * @extends {GameFigure<"ionah">}
 */
class Ionah extends GameFigure {
  controls() {
    return this.stepper("discs");
  }

  content() {
    return this.stage({ task: this.say("ionah.task") });
  }
}

export default defineFigure("ionah", Ionah);
