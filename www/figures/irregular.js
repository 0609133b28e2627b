import { html } from "lit";
import { census, range } from "./frame/counts.js";
import { editButtons } from "./frame/editing.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** A start in which large discs lie on small ones. It opens on the hardest there is. */
class Irregular extends GameFigure {
  options = { discs: whole(3, 2, 64) };

  puzzle() {
    const discs = this.options.discs.value;
    return {
      discs,
      irregular: true,
      from: [[], [], [discs - 1, discs, ...range(1, discs - 2).reverse()]],
    };
  }

  controls() {
    return html`${this.stepper(this.options.discs)} ${editButtons(this.text, this.game)}`;
  }

  content() {
    const puzzle = this.puzzle();
    return html`${this.stage()} ${puzzle.discs <= 7 ? census({ puzzle }) : ""}`;
  }
}

export default figure("irregular", Irregular);
