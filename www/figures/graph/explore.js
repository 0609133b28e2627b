import { html } from "lit";
import { button } from "../../views/controls/buttons.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The graph, drawn only as far as the reader has found it.
 * @extends {GameFigure<"explore">}
 */
class Explore extends GameFigure {
  controls() {
    const forget = () => this.controller.startAfresh({ discs: this.settings.discs });
    return html`${this.stepper("discs")} ${button(this.say("explore.forget"), forget)}`;
  }

  content() {
    const { found, order } = this.controller.finds;
    const isWhole = found === order;
    return this.stage({
      task: this.say(isWhole ? "explore.all" : "explore.task", { count: found }),
      tone: isWhole ? "solved" : undefined,
      insists: true,
    });
  }
}

export default defineFigure("explore", Explore);
