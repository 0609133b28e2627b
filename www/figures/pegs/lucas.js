import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Lucas's two tasks of 1889.
 * @extends {GameFigure<"lucas">}
 */
class Lucas extends GameFigure {
  controls() {
    return this.segments("task", "lucas");
  }

  content() {
    return this.stage({ views: ["board"], task: this.say("lucas.task") });
  }
}

export default defineFigure("lucas", Lucas);
