import { preset } from "../api/presets.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** The puzzle upside down, in funnels. */
class Ionah extends GameFigure {
  options = { discs: whole(4, 1, 10) };

  puzzle() {
    return preset("ionah", this.options.discs.value);
  }

  controls() {
    return this.stepper(this.options.discs);
  }

  content() {
    return this.stage({ task: this.say("ionah.task") });
  }
}

export default figure("ionah", Ionah);
