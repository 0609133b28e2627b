import { html } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { styleMap } from "lit/directives/style-map.js";
import {
  withArcSwitched,
  withDiscCount,
  withDiscs,
  withHeight,
  withPegs,
} from "../../../model/revision.js";
import { Component, defineComponent } from "../../../views/base/component.js";
import { clamp } from "../../../views/canvas/shapes.js";
import { revise } from "../../base/revise.js";

/** @import { Puzzle } from "../../../api/types.js" */
/** @import { GameController } from "../../../model/game-controller.js" */
/** @import { Geometry } from "../../../views/board/geometry.js" */

/** Half the width of a button, in pixels. */
const REACH = 22;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

/** @type {(x: number, y: number, more?: object) => ReturnType<typeof styleMap>} */
const at = (x, y, more) => styleMap({ left: `${x}px`, top: `${y}px`, ...more });

/**
 * What lies over the builder's board: a handle on each peg, its letter for the arrows and, while there
 * is paint on the brush, a button on each disc.
 * @extends {Component<{ controller: GameController, board: Geometry, paint?: string }>}
 */
class Handles extends Component {
  /** @type {{ y: number, height: number, level: number, game: GameController["game"] } | undefined} How a peg was taken hold of. */
  #pull;
  /** @type {number | undefined} The peg whose arrows are on show. */
  #source;

  /** @param {Puzzle} puzzle */
  #revise(puzzle) {
    revise(this.text, this.props.controller, puzzle, this.#pull?.game);
  }

  render() {
    const { board, paint } = this.props;
    if (paint !== undefined) return this.#discs(paint);
    if ((this.#source ?? 0) >= board.order.length) this.#source = undefined;
    return html`${board.order.map((peg) => this.#handle(peg))}
    ${board.order.map((peg) => this.#letter(peg))} ${this.#additions()}`;
  }

  /** A larger disc is slid in at the left of the base, and a peg is added at its right. */
  #additions() {
    const { board } = this.props;
    const { rules, column, floor, em } = board;
    if (column < 4 * REACH * em || this.#source !== undefined) return "";
    /** @type {(name: "disc" | "peg", x: number, puzzle: () => Puzzle) => unknown} */
    const button = (name, x, puzzle) =>
      html`<button
        type="button"
        class="addition ${name}"
        title=${this.say(`builder.add.${name}`)}
        aria-label=${this.say(`builder.add.${name}`)}
        style=${at(x, floor + 22 * em)}
        @click=${() => this.#revise(puzzle())}
      >
        <span>+</span>
      </button>`;
    return html`${button("disc", REACH * em * 0.6, () => withDiscCount(rules, rules.discs + 1))}
    ${button("peg", column * rules.pegs - REACH * em * 0.6, () => withPegs(rules, rules.pegs + 1))}`;
  }

  /** @param {number} peg */
  #handle(peg) {
    const { board } = this.props;
    const { capacities, discs } = board.rules;
    const height = capacities[peg];
    const least = Math.max(1, discs - capacities.reduce((sum, one) => sum + one, -height));
    const setHeight = (/** @type {number} */ wish) => {
      const next = clamp(wish, least, discs);
      if (next !== height) this.#revise(withHeight(board.rules, peg, next));
    };
    const take = (/** @type {PointerEvent} */ event) => {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      this.#pull = {
        y: event.clientY,
        height,
        level: board.level,
        game: this.props.controller.game,
      };
    };
    const pull = (/** @type {PointerEvent} */ { clientY }) =>
      this.#pull &&
      setHeight(this.#pull.height + Math.round((this.#pull.y - clientY) / this.#pull.level));
    const step = (/** @type {KeyboardEvent} */ event) => {
      if (!STEPS[event.key]) return;
      event.preventDefault();
      setHeight(height + STEPS[event.key]);
    };
    return html`<div
      class="handle"
      role="slider"
      tabindex="0"
      aria-label=${this.say("builder.height", { peg: this.text.names.of(peg) })}
      aria-orientation="vertical"
      aria-valuemin=${least}
      aria-valuemax=${discs}
      aria-valuenow=${height}
      style=${at(board.x(peg), board.top(peg))}
      @pointerdown=${take}
      @pointermove=${pull}
      @lostpointercapture=${() => (this.#pull = undefined)}
      @keydown=${step}
    >
      <span>↕${height}</span>
    </div>`;
  }

  /** @param {number} peg */
  #letter(peg) {
    const [{ board }, source] = [this.props, this.#source];
    const isTarget = source !== undefined && source !== peg;
    const choose = () => {
      if (isTarget) return this.#revise(withArcSwitched(board.rules, [source, peg]));
      this.#source = source === peg ? undefined : peg;
      this.requestUpdate();
    };
    const [from, to] = [this.text.names.of(source ?? peg), this.text.names.of(peg)];
    const isOn = board.rules.arcs.some((arc) => `${arc}` === `${source},${peg}`);
    return html`<button
      type="button"
      class="letter tone-peg-${peg}"
      aria-label=${isTarget ? this.say("builder.arrow", { from, to }) : this.say("builder.arrows", { peg: to })}
      aria-pressed=${ifDefined(isTarget ? isOn : undefined)}
      aria-expanded=${ifDefined(isTarget ? undefined : source === peg)}
      style=${at(board.x(peg), board.floor + 22 * board.em)}
      @click=${choose}
    >
      <span>${isTarget ? `${from}${isOn ? "→" : "✕"}${to}` : to}</span>
    </button>`;
  }

  /** @param {string} paint */
  #discs(paint) {
    const { board, controller } = this.props;
    const color = paint || undefined;
    const button = (/** @type {number[]} */ ...[peg, index, disc]) => {
      const dye = () =>
        this.#revise(
          withDiscs(board.rules, (discs) =>
            discs.with(disc - 1, { size: discs[disc - 1].size, ...(color && { color }) }),
          ),
        );
      const size = { width: `${board.column}px`, height: `${board.level}px` };
      return html`<button
        type="button"
        class="paintable"
        aria-label=${this.say("builder.paintDisc", { disc })}
        style=${at(...board.rest(peg, index, disc), size)}
        @click=${dye}
      ></button>`;
    };
    return controller.shown.flatMap((stack, peg) =>
      stack.map((disc, index) => button(peg, index, disc)),
    );
  }
}

export const handles = defineComponent("handles", Handles);
