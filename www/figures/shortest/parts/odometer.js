import { html } from "lit";
import { sameState } from "../../../api/rules.js";
import { defineComponent } from "../../../views/base/component.js";
import { CanvasView } from "../../../views/canvas/canvas-view.js";
import { discColors } from "../../../views/canvas/palette.js";
import { clamp, ease, label, slab } from "../../../views/canvas/shapes.js";

/** @import { GameController } from "../../../model/game-controller.js" */
/** @import { Sheet } from "../../../views/canvas/canvas-view.js" */

/** @type {(count: bigint, base: number, discs: number) => string} */
export const digitsOf = (count, base, discs) => count.toString(base).padStart(discs, "0");

/**
 * The count of moves on wheels, one for each disc. While a disc travels, the carry rolls from the right
 * as far as its wheel.
 * @extends {CanvasView<{ controller: GameController, base: number, code: { name: string, at: (moves: bigint) => string } }>}
 */
class Odometer extends CanvasView {
  connectedCallback() {
    super.connectedCallback();
    this.follow(this.props.controller, "frame");
  }

  render() {
    const { controller, base, code } = this.props;
    const { timeline, rules } = controller.game;
    const digits = digitsOf(timeline.position, base, rules.discs);
    const reading = `${this.#title}: ${digits}. ${code.name}: ${code.at(timeline.position)}`;
    return html`<canvas role="img" aria-label=${reading}></canvas>`;
  }

  get #title() {
    return this.say(this.props.base === 2 ? "counter.binary" : "counter.ternary");
  }

  /** The move that is being made or was made last, and how much of it is done. */
  get #turn() {
    const { game, playback } = this.props.controller;
    const [{ timeline }, { motion }] = [game, playback];
    const { position } = timeline;
    if (!motion) return { move: position, done: 1 };
    const isForward = position > 0n && sameState(timeline.stateAt(position - 1n), motion.before);
    return isForward
      ? { move: position, done: motion.fraction }
      : { move: position + 1n, done: 1 - motion.fraction };
  }

  /** @param {Sheet} sheet */
  paint(sheet) {
    const [{ controller, base, code }, { move, done }] = [this.props, this.#turn];
    const [{ pen, size, palette }, { discs, puzzle }] = [sheet, controller.game.rules];
    const counts = [move > 0n ? move - 1n : 0n, move];
    const [before, after] = counts.map((count) => digitsOf(count, base, discs));
    const [oldCode, newCode] = counts.map(code.at);
    // Counted from the left, and past the last wheel where nothing has moved yet.
    const moved = move > 0n ? [...after].findIndex((digit, at) => digit !== before[at]) : discs;

    const { em } = palette;
    const pitch = Math.min(size[0] / discs, 84 * em, (size[1] - 70 * em) / 2.3);
    const [width, height] = [pitch * 0.86, pitch * 1.2];
    const top = (size[1] - 2.3 * pitch - 70 * em) / 2 + 24 * em;
    const wheels = top + 0.45 * pitch;
    const codes = wheels + height + 44 * em;
    const colors = discColors(puzzle.discs);
    for (let at = 0; at < discs; at++) {
      const [x, disc] = [size[0] / 2 + (at - (discs - 1) / 2) * pitch, discs - at];
      const rolled = at < moved ? 1 : ease(clamp(done * (discs - moved) - (disc - 1), 0, 1));
      const isLit = at === moved && rolled > 0;
      const [face, ink] = isLit ? [palette.way, "#24211c"] : [palette.paper, palette.ink];
      slab(sheet, [x - width / 2, wheels, width, height], 8 * em, face);
      for (const [digit, shift] of /** @type {const} */ ([
        [before[at], -rolled],
        [after[at], 1 - rolled],
      ])) {
        pen.globalAlpha = 1 - Math.abs(shift);
        label(sheet, digit, [x, wheels + height * (0.5 + 0.45 * shift)], 0.75 * pitch, ink);
      }
      pen.globalAlpha = 1;
      const { fill, label: numberInk } = colors[disc - 1];
      const [wide, thick] = [width * (0.45 + (0.55 * disc) / discs), 0.34 * pitch];
      slab(sheet, [x - wide / 2, top, wide, thick], thick / 2, fill);
      label(sheet, String(disc), [x, top + thick / 2], 0.8 * thick, numberInk);
      if (isLit) slab(sheet, [x - width / 3, codes, width / 1.5, 0.6 * pitch], 6 * em, face);
      label(sheet, (isLit ? newCode : oldCode)[at], [x, codes + 0.3 * pitch], 0.45 * pitch, ink);
    }
    const caption = (/** @type {string} */ words, /** @type {number} */ y) =>
      label(sheet, words, [size[0] / 2, y], 14 * em, palette.muted);
    caption(this.#title, top - 14 * em);
    caption(code.name, codes - 14 * em);
  }
}

export const odometer = defineComponent("odometer", Odometer);
