import { html } from "lit";
import { census } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * A start in which large discs lie on small ones. It opens on the hardest there is.
 * @extends {GameFigure<"irregular">}
 */
class Irregular extends GameFigure {
  controls() {
    return html`${this.stepper("discs")} ${this.editButtons()}`;
  }

  content() {
    const { puzzle } = this.game;
    return html`${this.stage()} ${this.settings.discs <= 7 ? census({ puzzle }) : ""}`;
  }
}

export default defineFigure("irregular", Irregular);
