import { html } from "lit";
import { redo, undo } from "../../model/commands.js";
import { pegReport, stateReport } from "../controls/status.js";
import { defineComponent } from "../base/component.js";
import { CanvasView } from "../canvas/canvas-view.js";
import { Geometry } from "./geometry.js";
import { Hand } from "./hand.js";
import { paintBoard } from "./paint.js";
import { GOALS_HEIGHT, paintGoals } from "./paint-goals.js";

/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */
/** @typedef {(board: Geometry) => unknown} Overlay Controls that lie over the board. */

/** Pixels that a pointer must travel before a tap becomes a drag. */
const DRAG_START = 6;
/** Pixels around a disc within which a finger takes it rather than scrolling the page. */
const FINGER = 14;
/** A disc that is let go so many pixels off the board goes back where it came from. */
const FAR = 60;
/** Pixels that an overlay needs above the pegs. */
const OVERLAY_ROOM = 24;

/**
 * The discs and pegs. A button lies over each peg, for keys and screen readers.
 * @extends {CanvasView<{ controller: GameController, overlay?: Overlay }>}
 */
export class Board extends CanvasView {
  #hand = new Hand(() => this.props.controller);
  /** @type {{ id: number, start: Point, offset: Point, took?: boolean, dragging?: boolean } | undefined} */
  #press;
  /** @type {{ motion: unknown, at: Point } | undefined} Where the discs of a move were let go. */
  #release;
  /** @type {Geometry | undefined} */
  #geometry;

  connectedCallback() {
    super.connectedCallback();
    this.follow(this.props.controller, "frame");
  }

  willUpdate() {
    this.#hand.refresh();
    this.classList.toggle("tall", Boolean(this.#pictured));
    this.#geometry = this.#measure(this.size, this.palette.em);
  }

  /** Goals that no flags can mark are shown as pictures above the board. */
  get #pictured() {
    const { game, editing, hasGoal } = this.props.controller;
    return hasGoal && editing !== "to" && !game.goalPegs ? game.goals : undefined;
  }

  /** @type {(size: Point, em: number) => Geometry} */
  #measure = (size, em) =>
    new Geometry(
      this.props.controller.game.rules,
      size,
      em,
      (this.#pictured ? size[1] * GOALS_HEIGHT : 0) + (this.props.overlay ? OVERLAY_ROOM * em : 0),
    );

  render() {
    const { shown, state } = this.props.controller;
    const { grip } = this.#hand;
    // In a figure that tells of one route, the discs are only watched.
    if (state.model.narration)
      return html`<canvas role="img" aria-label=${stateReport(this.text, shown)}></canvas>`;
    return html`
      <canvas aria-hidden="true"></canvas>
      <div
        class="pegs"
        role="group"
        aria-label=${this.say("board.label")}
        @pointerdown=${this.#pointerDown}
        @pointermove=${this.#pointerMove}
        @pointerup=${this.#pointerUp}
        @pointercancel=${this.#letGo}
        @touchstart=${{ handleEvent: this.#touchStart, passive: false }}
        @keydown=${this.#keyDown}
      >
        ${this.#geometry?.order.map(
          (peg) =>
            html`<button
              type="button"
              aria-label=${pegReport(this.text, shown, peg)}
              aria-pressed=${grip?.peg === peg}
              @click=${(/** @type {MouseEvent} */ event) => event.detail === 0 && this.#choose(peg)}
            ></button>`,
        )}
      </div>
      ${this.#geometry?.column ? this.props.overlay?.(this.#geometry) : ""}
      <span class="unseen" aria-live="polite"
        >${grip && this.say("board.holding", { discs: grip.discs.join(", ") })}</span
      >
    `;
  }

  /** @param {Sheet} sheet */
  paint(sheet) {
    const { game, shown, hint, editing, hasGoal } = this.props.controller;
    const board = this.#measure(sheet.size, sheet.palette.em);
    const pictured = this.#pictured;
    if (pictured) paintGoals(sheet, this.text, game.rules, pictured);
    const flags = editing === "to" || !hasGoal ? [] : (game.goalPegs ?? []);
    const dragged = this.#hand.grip?.at;
    paintBoard(sheet, board, {
      stacks: shown,
      carried: this.#carried(board),
      flags,
      hint,
      target: dragged && !this.#isFarOff(dragged) ? board.pegAt(dragged[0]) : undefined,
    });
  }

  /** @param {Point} point */
  #isFarOff(point) {
    return point.some((along, axis) => along < -FAR || along > this.size[axis] + FAR);
  }

  /** @param {Geometry} board */
  #carried(board) {
    const { shown: state, playback } = this.props.controller;
    const { grip } = this.#hand;
    if (grip) return { discs: grip.discs, at: this.#gripPoint(board) };
    if (!playback.motion) return undefined;
    const { before, move, fraction } = playback.motion;
    const [left, landed] = [
      before[move.from].length - move.count,
      state[move.to].length - move.count,
    ];
    const released = this.#release?.motion === playback.motion ? this.#release.at : undefined;
    const from = released ?? board.rest(move.from, left, move.disc);
    return {
      discs: state[move.to].slice(landed),
      at: board.along(from, board.rest(move.to, landed, move.disc), fraction, !!released),
    };
  }

  /** @type {(board: Geometry) => Point} */
  #gripPoint(board) {
    const { at, peg = 0 } = this.#hand.grip ?? {};
    return at ?? [board.x(peg), board.sky];
  }

  /** @param {number} peg */
  #choose(peg) {
    const at = this.#geometry && this.#gripPoint(this.#geometry);
    this.#hand.choose(peg);
    this.#release = at && { motion: this.props.controller.playback.motion, at };
    this.requestUpdate();
  }

  #pointerDown = (/** @type {PointerEvent} */ event) => {
    const board = this.#geometry;
    if (!board?.column || event.button !== 0 || this.#press) return;
    const start = this.pointOf(event);
    const peg = board.pegAt(start[0]);
    const { shown } = this.props.controller;
    const index = board.indexAt(shown, start) ?? board.indexAt(shown, start, FINGER);
    this.#press = { id: event.pointerId, start, offset: [0, 0] };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    // A finger that comes down beside the discs may be about to scroll, so it acts only on lifting.
    if (this.#hand.grip || (index === undefined && event.pointerType === "touch")) return;
    this.#hand.pickUp(peg, index);
    this.#press.took = true;
    const grip = /** @type {Hand["grip"]} */ (this.#hand.grip);
    if (grip && index === grip.index) {
      grip.at = board.rest(peg, grip.index, grip.discs[0]);
      this.#press.offset = [grip.at[0] - start[0], grip.at[1] - start[1]];
    }
    this.requestUpdate();
  };

  #pointerMove = (/** @type {PointerEvent} */ event) => {
    const { grip } = this.#hand;
    if (!grip || this.#press?.id !== event.pointerId) return;
    const { start, offset } = this.#press;
    const [x, y] = this.pointOf(event);
    this.#press.dragging ||= Math.hypot(x - start[0], y - start[1]) > DRAG_START;
    if (this.#press.dragging) grip.at = [x + offset[0], y + offset[1]];
    this.requestUpdate();
  };

  #pointerUp = (/** @type {PointerEvent} */ event) => {
    if (!this.#geometry || this.#press?.id !== event.pointerId) return;
    const { grip } = this.#hand;
    if (grip?.at && this.#isFarOff(grip.at)) this.#hand.grip = undefined;
    else if (this.#press.dragging && grip?.at) this.#choose(this.#geometry.pegAt(grip.at[0]));
    else if (!this.#press.took && !this.#press.dragging)
      this.#choose(this.#geometry.pegAt(this.#press.start[0]));
    this.#letGo();
  };

  #letGo = () => {
    if (this.#hand.grip) this.#hand.grip.at = undefined;
    this.#press = undefined;
    this.requestUpdate();
  };

  /** A touch on a disc drags it; any other leaves the page free to scroll. */
  #touchStart = (/** @type {TouchEvent} */ event) => {
    if (this.#press?.took && event.cancelable) event.preventDefault();
  };

  #keyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { shown, dispatch } = this.props.controller;
    const buttons = [...this.querySelectorAll("button")];
    const focused = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const key = event.key.toUpperCase();
    const peg = shown.findIndex((_, peg) => this.text.names.isKeyOf(key, peg));
    if (peg >= 0) this.#choose(peg);
    else if (key === "ARROWLEFT" || key === "ARROWRIGHT")
      buttons.at((focused + (key === "ARROWLEFT" ? -1 : 1)) % buttons.length)?.focus();
    else if (this.#hand.grip && (key === "ARROWUP" || key === "ARROWDOWN"))
      this.#hand.reach(key === "ARROWDOWN" ? 1 : -1);
    else if (this.#hand.grip && key === "ESCAPE") this.#hand.grip = undefined;
    else if (key === "Z" || key === "Y") dispatch(key === "Z" ? undo() : redo());
    else if (key === "S") this.dispatchEvent(new Event("describe", { bubbles: true }));
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.requestUpdate();
  };
}

export const board = defineComponent("board", Board);
