import { html } from "lit";
import { writeLink } from "../../model/codec/link.js";
import { writePuzzle } from "../../model/codec/puzzle.js";
import { withDiscCount, withDiscs, withPegs } from "../../model/revision.js";
import sheet from "../../styles/builder.css?inline";
import { discColors } from "../../views/canvas/palette.js";
import { button } from "../../views/controls/buttons.js";
import { stepper } from "../../views/controls/fields.js";
import { census } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { puzzleForm } from "../base/puzzle-form.js";
import { revise } from "../base/revise.js";
import { handles } from "./parts/handles.js";
import { presetCards } from "./parts/preset-cards.js";
import { tourButton } from "./parts/tour.js";

/** @import { Puzzle } from "../../api/types.js" */
/** @import { Geometry } from "../../views/board/geometry.js" */

/** The most states that are counted unasked. */
const MOST_COUNTED = 20_000;
const MOST_DISCS = 64;
/** The last takes a colour off. */
const PAINTS = ["crimson", "seagreen", "royalblue", "darkorchid", ""];

/**
 * A colour that the largest discs do not have yet, if there is one.
 * @param {import("../../model/revision.js").Disc[]} discs
 */
function twinColour(discs) {
  const twins = discs.filter(({ size }) => size === discs[discs.length - 1].size);
  return PAINTS.find((paint) => twins.every(({ color }) => color !== paint)) || PAINTS[0];
}

/**
 * Any combination of the rules, made on the board itself.
 * @extends {GameFigure<"builder">}
 */
class Builder extends GameFigure {
  sheet = sheet;

  /** @type {string | undefined} What is on the brush. */
  #paint;

  /** @param {Puzzle} puzzle */
  #revise(puzzle) {
    revise(this.text, this.controller, puzzle);
  }

  controls() {
    const [{ text, controller }, { rules }] = [this, this.game];
    const largest = rules.sizes[rules.discs - 1];
    const setDiscs = (/** @type {number} */ count) => this.#revise(withDiscCount(rules, count));
    const addTwin = () =>
      this.#revise(
        withDiscs(rules, (discs) => [...discs, { size: largest, color: twinColour(discs) }]),
      );
    return html`${presetCards(text, controller)}
      ${stepper(text, this.say("control.discs"), { value: rules.discs, least: 1, most: MOST_DISCS }, setDiscs)}
      ${stepper(text, this.say("control.pegs"), { value: rules.pegs, least: 3, most: 10 }, (pegs) => this.#revise(withPegs(rules, pegs)))}
      ${button(this.say("builder.twin"), addTwin, { disabled: rules.discs === MOST_DISCS })}
      <div class="paints" role="group" aria-label=${this.say("builder.paint")}>
        ${PAINTS.map((paint) => this.#pot(paint))}
      </div>
      <span class="note">${this.say("builder.how")}</span>`;
  }

  /** @param {string} paint */
  #pot(paint) {
    const [{ fill }] = discColors([{ size: 1, color: paint }]);
    const name = this.text.sayOf("paint", paint || "none");
    const dip = () => {
      this.#paint = paint === this.#paint ? undefined : paint;
      this.requestUpdate();
    };
    return html`<button
      type="button"
      class="button bare"
      title=${name}
      aria-label=${name}
      aria-pressed=${paint === this.#paint}
      @click=${dip}
    >
      <svg class="pot" viewBox="0 0 2 2" aria-hidden="true">
        <circle cx="1" cy="1" r="1" fill=${fill} />
      </svg>
    </button>`;
  }

  content() {
    const [{ controller, context }, { puzzle, rules }, paint] = [this, this.game, this.#paint];
    const link = `${context.atlas}#${writeLink(writePuzzle(puzzle))}`;
    const overlay = (/** @type {Geometry} */ board) => handles({ controller, board, paint });
    const isPainting = paint !== undefined;
    const more = html`<div class="settings">
        ${this.editButtons()} ${tourButton({ controller })}
      </div>
      <details>
        <summary>${this.say("builder.more")}</summary>
        ${puzzleForm({ controller })}
      </details>`;
    return html`${this.stage({
        overlay: context.locked ? undefined : overlay,
        task: isPainting ? this.say("builder.painting") : undefined,
        insists: isPainting,
      })}
      ${context.locked ? "" : more}
      ${rules.countsAtOnce || rules.orderUpTo(MOST_COUNTED) ? census({ puzzle }) : ""}
      <p class="note outward">
        ${this.say("builder.link")} <a class="address" href=${link} target="_blank">${link}</a>
      </p>`;
  }
}

export default defineFigure("builder", Builder);
