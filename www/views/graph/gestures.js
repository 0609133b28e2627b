/** @import { Point } from "../canvas/canvas-view.js" */

/**
 * @typedef {object} GestureTarget
 * @property {(event: { clientX: number, clientY: number }) => Point} locate
 * @property {(shift: Point) => void} pan
 * @property {(factor: number, at: Point) => void} zoom
 * @property {(at: Point | undefined) => void} hover
 * @property {(at: Point) => void} tap
 */

/** Pixels that a pointer may stray and still tap. */
const TAP_SLOP = 6;

/**
 * Turns pointers into pans, pinches and taps. A plain wheel and a single finger moving up or down
 * are the page's, to scroll with. (d3-zoom keeps its transform in doubles, which is not enough here.)
 */
export class Gestures {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  #target;

  /** @param {GestureTarget} target */
  constructor(target) {
    this.#target = target;
  }

  down = (/** @type {PointerEvent} */ event) => {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#travelled = this.#pointers.size === 0 ? 0 : Infinity;
    this.#pointers.set(event.pointerId, this.#target.locate(event));
  };

  move = (/** @type {PointerEvent} */ event) => {
    const [now, before] = [this.#target.locate(event), this.#pointers.get(event.pointerId)];
    if (!before) return this.#target.hover(now);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, now);
    this.#travelled += distance(now, before);
    if (this.#travelled <= TAP_SLOP) return;
    this.#target.hover(undefined);
    const share = other ? 0.5 : 1;
    this.#target.pan([(now[0] - before[0]) * share, (now[1] - before[1]) * share]);
    if (other && distance(before, other) > 0) {
      this.#target.zoom(distance(now, other) / distance(before, other), [
        (now[0] + other[0]) / 2,
        (now[1] + other[1]) / 2,
      ]);
    }
  };

  up = (/** @type {PointerEvent} */ event) => {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (wasDown && event.type === "pointerup" && this.#travelled <= TAP_SLOP)
      this.#target.tap(this.#target.locate(event));
  };

  leave = () => this.#target.hover(undefined);

  /** A pinch on a touchpad arrives as a wheel with the control key. */
  wheel = {
    passive: false,
    handleEvent: (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const pixels =
        event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      this.#target.zoom(
        2 ** (-Math.sign(pixels) * Math.min(Math.abs(pixels) / 50, 1)),
        this.#target.locate(event),
      );
    },
  };

  touch = {
    passive: false,
    handleEvent: (/** @type {TouchEvent} */ event) => {
      if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
    },
  };
}

/** @type {(first: Point, second: Point) => number} */
const distance = (first, second) => Math.hypot(first[0] - second[0], first[1] - second[1]);
