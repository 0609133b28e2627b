import { html } from "lit";
import { defineComponent } from "../base/component.js";
import { CanvasView } from "./canvas-view.js";

/**
 * A canvas that a figure paints itself.
 * @extends {CanvasView<{ label: string, paint: (sheet: import("./canvas-view.js").Sheet) => void }>}
 */
class Drawing extends CanvasView {
  render() {
    return html`<canvas role="img" aria-label=${this.props.label}></canvas>`;
  }

  /** @param {import("./canvas-view.js").Sheet} sheet */
  paint(sheet) {
    this.props.paint(sheet);
  }
}

export const drawing = defineComponent("drawing", Drawing);
