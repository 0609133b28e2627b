import { html } from "lit";
import { writeLink } from "../../model/codec/link.js";
import { writePuzzle } from "../../model/codec/puzzle.js";
import { census } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { puzzleForm } from "../base/puzzle-form.js";
import { tourButton } from "./parts/tour.js";

/** The most states that are counted unasked. */
const MOST_COUNTED = 20_000;

/**
 * Any combination of the rules.
 * @extends {GameFigure<"builder">}
 */
class Builder extends GameFigure {
  controls() {
    const { controller } = this;
    return html`${puzzleForm({ controller })} ${this.editButtons()} ${tourButton({ controller })}`;
  }

  content() {
    const { puzzle, rules } = this.game;
    const link = `${this.context.atlas}#${writeLink(writePuzzle(puzzle))}`;
    return html`${this.stage()}
      ${rules.countsAtOnce || rules.orderUpTo(MOST_COUNTED) ? census({ puzzle }) : ""}
      <p class="note">
        ${this.say("builder.link")} <a class="address" href=${link} target="_blank">${link}</a>
      </p>`;
  }
}

export default defineFigure("builder", Builder);
