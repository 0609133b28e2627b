import { readPalette } from "./palette.js";
import { Component } from "../base/component.js";

/** @import { Palette } from "./palette.js" */
/** @typedef {[number, number]} Point */

/**
 * As much of a canvas's pen as pictures may use, so that another can write them as SVG.
 * @typedef {Pick<
 *   CanvasRenderingContext2D,
 *   | "fillStyle" | "strokeStyle" | "lineWidth" | "globalAlpha" | "font" | "textAlign"
 *   | "save" | "restore" | "translate" | "beginPath" | "closePath" | "moveTo"
 *   | "lineTo" | "quadraticCurveTo" | "rect" | "arc" | "fillText" | "measureText" | "setLineDash"
 * > & { fill(path?: Path2D): void, stroke(path?: Path2D): void }} Pen
 */

/**
 * Where and how something is drawn, in CSS pixels.
 * @typedef {{ pen: Pen, size: Point, palette: Palette, labels: boolean, names: import("../../text/peg-names.js").PegNames }} Sheet
 */

/** Below every browser's limit on the pixels of a canvas. */
const MAX_PIXELS = 16_000_000;

/**
 * A component with a canvas, which is painted on demand and only while it is on screen.
 * @template Props
 * @extends {Component<Props>}
 */
export class CanvasView extends Component {
  watchesVisibility = true;
  /** @type {Point} */
  size = [0, 0];
  /** @type {Palette | undefined} */
  #palette;

  get palette() {
    return (this.#palette ??= this.readPalette());
  }

  readPalette() {
    return readPalette(this);
  }

  get fileSize() {
    return this.size;
  }

  /** Device pixels to a CSS pixel. */
  get density() {
    return Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (this.size[0] * this.size[1])));
  }

  connectedCallback() {
    super.connectedCallback();
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.size = [contentRect.width, contentRect.height];
      this.#palette = undefined;
      this.requestUpdate();
    });
    this.updateComplete.then(() => this.isConnected && observer.observe(this.canvas ?? this));
    this.signal.addEventListener("abort", () => observer.disconnect());
    this.#watchDensity();
  }

  surroundingsChanged() {
    super.surroundingsChanged();
    this.#palette = undefined;
  }

  #watchDensity() {
    const changed = () => {
      this.requestUpdate();
      this.#watchDensity();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true, signal: this.signal });
  }

  get canvas() {
    return this.querySelector("canvas");
  }

  /** Whether there is anything to paint on, and anyone to see it. */
  get showing() {
    return this.seen && this.size[0] > 0 && this.size[1] > 0;
  }

  updated() {
    const { canvas } = this;
    if (canvas && this.showing) this.paint(this.blankSheet(canvas));
  }

  /**
   * Clears a canvas, and gives it this component's size.
   * @param {HTMLCanvasElement} canvas
   * @returns {Sheet & { pen: CanvasRenderingContext2D }}
   */
  blankSheet(canvas) {
    const { size, palette, density } = this;
    const [width, height] = size.map((length) => Math.max(1, Math.round(length * density)));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.setTransform(width / size[0], 0, 0, height / size[1], 0, 0);
    pen.clearRect(0, 0, ...size);
    return { pen, size, palette, labels: true, names: this.text.names };
  }

  /**
   * Subclasses draw here.
   * @param {Sheet} sheet
   */
  paint(sheet) {
    void sheet;
  }

  /**
   * Draws for a file, which may be asked for while the component is off screen.
   * @param {Sheet} sheet
   */
  paintForFile(sheet) {
    this.paint(sheet);
  }

  /**
   * Where an event happened on the canvas, even under a host's scaling.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const box = (this.canvas ?? this).getBoundingClientRect();
    return [
      ((clientX - box.left) / box.width) * this.size[0],
      ((clientY - box.top) / box.height) * this.size[1],
    ];
  }
}
