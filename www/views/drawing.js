import { html } from "lit";
import { part } from "./part.js";
import { Surface } from "./surface.js";

/**
 * A canvas that a figure paints itself.
 * @extends {Surface<{ label: string, paint: (sheet: import("./surface.js").Sheet) => void }>}
 */
class Drawing extends Surface {
  render() {
    return html`<canvas role="img" aria-label=${this.props.label}></canvas>`;
  }

  /** @param {import("./surface.js").Sheet} sheet */
  paint(sheet) {
    this.props.paint(sheet);
  }
}

export const drawing = part("drawing", Drawing);
