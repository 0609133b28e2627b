import { html } from "lit";
import { writeLink } from "../model/link.js";
import { writePuzzle } from "../model/puzzle-fields.js";
import { census } from "./frame/counts.js";
import { editButtons } from "./frame/editing.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { puzzleForm } from "./frame/puzzle-form.js";
import { tourButton } from "./frame/tour.js";

/** The most states that are counted unasked. */
const MOST_COUNTED = 20_000;

/** Any combination of the rules. */
class Builder extends GameFigure {
  takesAnyPuzzle = true;

  puzzle() {
    return { discs: 3, capacities: [3, 2, 3] };
  }

  controls() {
    const { game } = this;
    return html`${puzzleForm({ game })} ${editButtons(this.text, game)} ${tourButton({ game })}`;
  }

  content() {
    const { puzzle, rules } = this.game;
    const link = `${this.context.atlas}#${writeLink(writePuzzle(puzzle))}`;
    return html`${this.stage()}
      ${rules.method !== "stress" || rules.orderUpTo(MOST_COUNTED) ? census({ puzzle }) : ""}
      <p class="note">
        ${this.say("builder.link")} <a class="address" href=${link} target="_blank">${link}</a>
      </p>`;
  }
}

export default figure("builder", Builder);
