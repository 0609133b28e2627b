/** @import { Pen } from "./canvas-view.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * A pen that writes SVG. (svgcanvas sets style attributes,
 * which a strict content security policy refuses.)
 * @implements {Pen}
 */
export class SvgPen {
  fillStyle = "";
  strokeStyle = "";
  lineWidth = 1;
  globalAlpha = 1;
  font = "";
  /** @type {CanvasTextAlign} */
  textAlign = "center";
  #root = document.createElementNS(SVG, "svg");
  #path = "";
  /** @type {number[]} */
  #dashes = [];
  /** The present shift is the last; the others have been saved. */
  #shifts = [[0, 0]];

  /** @param {[number, number]} size */
  constructor([width, height]) {
    set(this.#root, {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    });
  }

  /** @type {(x: number, y: number) => string[]} */
  #at(x, y) {
    const [across, down] = this.#shifts[this.#shifts.length - 1];
    return [(x + across).toFixed(2), (y + down).toFixed(2)];
  }

  /** @type {(name: string, attributes: Record<string, unknown>) => Element} */
  #add(name, attributes) {
    const opacity = this.globalAlpha < 1 && { opacity: this.globalAlpha };
    return set(this.#root.appendChild(document.createElementNS(SVG, name)), {
      ...attributes,
      ...opacity,
    });
  }

  save = () => this.#shifts.push(this.#shifts[this.#shifts.length - 1]);
  restore = () => this.#shifts.pop();
  /** @type {(x: number, y: number) => unknown} */
  translate = (x, y) => this.#shifts.splice(-1, 1, this.#at(x, y).map(Number));

  beginPath = () => (this.#path = "");
  closePath = () => (this.#path += "Z");
  /** @type {(x: number, y: number) => unknown} */
  moveTo = (x, y) => (this.#path += `M${this.#at(x, y)}`);
  /** @type {(x: number, y: number) => unknown} */
  lineTo = (x, y) => (this.#path += `L${this.#at(x, y)}`);
  /** @type {(x: number, y: number, toX: number, toY: number) => unknown} */
  quadraticCurveTo = (x, y, toX, toY) => (this.#path += `Q${this.#at(x, y)} ${this.#at(toX, toY)}`);
  /** @type {(x: number, y: number, width: number, height: number) => unknown} */
  rect = (x, y, width, height) =>
    (this.#path += `M${this.#at(x, y)}h${width}v${height}h${-width}Z`);

  /** @type {(x: number, y: number, radius: number, start: number, end: number) => void} */
  arc(x, y, radius, start, end) {
    // In two halves, since one SVG arc cannot be a whole circle.
    const [first, ...rest] = [start, (start + end) / 2, end].map((angle) =>
      this.#at(x + radius * Math.cos(angle), y + radius * Math.sin(angle)),
    );
    this.#path += `L${first}${rest.map((point) => `A${radius.toFixed(2)} ${radius.toFixed(2)} 0 0 1 ${point}`).join("")}`;
  }

  /** @param {number[]} dashes */
  setLineDash = (dashes) => (this.#dashes = dashes);

  /** @param {Path2D | string} [outline] As in SVG. */
  fill(outline) {
    this.#addPath(outline, { fill: this.fillStyle });
  }

  /** @param {Path2D | string} [outline] */
  stroke(outline) {
    const dashes = this.#dashes.length > 0 && {
      "stroke-dasharray": this.#dashes,
      "stroke-linecap": "butt",
    };
    this.#addPath(outline, {
      fill: "none",
      stroke: this.strokeStyle,
      "stroke-width": this.lineWidth.toFixed(2),
      ...dashes,
    });
  }

  /** @type {(outline: Path2D | string | undefined, attributes: Record<string, unknown>) => void} */
  #addPath(outline, attributes) {
    const shifted = outline && { transform: `translate(${this.#at(0, 0)})` };
    if (outline ?? this.#path)
      this.#add("path", { d: outline ?? this.#path, ...attributes, ...shifted });
  }

  /** @type {(text: string, x: number, y: number) => void} */
  fillText(text, x, y) {
    const [, weight, size, family] = /^(\d+) ([\d.]+)px (.*)/.exec(this.font) ?? [];
    const [left, baseline] = this.#at(x, y + 0.33 * Number(size));
    const type = {
      "font-weight": weight,
      "font-size": size,
      "font-family": family,
      "text-anchor":
        this.textAlign === "left" ? "start" : this.textAlign === "right" ? "end" : "middle",
    };
    this.#add("text", { x: left, y: baseline, fill: this.fillStyle, ...type }).textContent = text;
  }

  /** @param {string} text */
  measureText(text) {
    const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(1, 1).getContext("2d")
    );
    ruler.font = this.font;
    return ruler.measureText(text);
  }

  toString() {
    return new XMLSerializer().serializeToString(this.#root);
  }
}

/** @type {(element: Element, attributes: Record<string, unknown>) => Element} */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
