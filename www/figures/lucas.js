import { preset } from "../api/presets.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf } from "./frame/options.js";

/** Lucas's two tasks of 1889. */
class Lucas extends GameFigure {
  options = { task: oneOf("mixed", "sorted") };

  puzzle() {
    return preset(`lucas-${this.options.task.value}`);
  }

  controls() {
    return this.segments(this.options.task, "lucas");
  }

  content() {
    return this.stage({ views: ["board"], task: this.say("lucas.task") });
  }
}

export default figure("lucas", Lucas);
