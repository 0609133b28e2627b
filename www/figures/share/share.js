import { html } from "lit";
import { isWholeInLink, overlongTexts } from "../../model/codec/figure.js";
import { writeLink } from "../../model/codec/link.js";
import { writeOneFigure } from "../../model/codec/page.js";
import { button } from "../../views/controls/buttons.js";
import { Component, defineComponent } from "../../views/base/component.js";
import { saving } from "./saving.js";
import { elementSnippet, FRAME_WIDTHS, iframeSnippet } from "./snippets.js";

/** @import { Fields } from "../../model/codec/fields.js" */

/** Pixels for the scrubber, which appears once something is played. */
const SCRUBBER_ROOM = [70, 190];

/**
 * A figure's link and snippets, with a preview, and its files.
 * @extends {Component<{ controller: import("../../model/figure-controller.js").FigureController, figure: Element, close: () => void }>}
 */
class Share extends Component {
  /** @type {Fields | undefined} As they were when the dialog opened. */
  #fields;
  /** @type {number | undefined} */
  #height;
  /** @type {string | undefined} */
  #copied;

  get fields() {
    const { store, name } = this.props.controller;
    return (this.#fields ??= writeOneFigure(store.page, name));
  }

  async firstUpdated() {
    this.querySelector("dialog")?.showModal();
    const preview = document.createElement("hanoi-atlas");
    preview.link = writeLink(this.fields);
    const holder = /** @type {HTMLElement} */ (this.querySelector(".preview"));
    // The preview is not the host's element, so the host should not hear from it.
    for (const type of ["hanoi-change", "hanoi-error", "hanoi-move", "hanoi-solved"])
      holder.addEventListener(type, (event) => event.stopPropagation());
    holder.append(preview);
    await preview.ready;
    // Time for the figure's first answers to take up their room.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const room =
      preview.state && !preview.shadowRoot?.querySelector(".transport") ? SCRUBBER_ROOM : [0, 0];
    const heights = FRAME_WIDTHS.map((width, index) => {
      preview.style.width = `${width}px`;
      return preview.offsetHeight + room[index];
    });
    preview.style.width = "";
    this.#height = Math.ceil(Math.max(...heights) / 10) * 10 + 20;
    this.requestUpdate();
  }

  render() {
    const { controller, figure, close } = this.props;
    const { home, atlas } = this.context;
    const title = this.say(`figure.${controller.name}`);
    const { state } = controller;
    const leftOut = overlongTexts(state).length > 0 ? "frame.longText" : "frame.longHistory";
    return html`<dialog aria-label=${this.say("frame.share")} @close=${close}>
      <div class="dialog-head">
        <h2>${this.say("frame.share")}</h2>
        ${button(this.say("share.close"), () => this.querySelector("dialog")?.close())}
      </div>
      ${isWholeInLink(state) ? "" : html`<p class="notice">${this.say(leftOut)}</p>`}
      ${this.#copyable("link", `${atlas}#${writeLink(this.fields)}`, 2)}
      ${this.#copyable("element", elementSnippet(home, this.fields), 3)}
      ${this.#copyable("iframe", this.#height ? iframeSnippet(home, this.fields, title, this.#height) : "", 3)}
      ${saving({ controller, figure })}
      <h3>${this.say("share.preview")}</h3>
      <div class="preview" inert></div>
    </dialog>`;
  }

  /** @type {(kind: string, code: string, rows: number) => unknown} */
  #copyable(kind, code, rows) {
    const copy = async () => {
      /** @type {HTMLTextAreaElement | null} */ (this.querySelector(`[name=${kind}]`))?.select();
      // Where the clipboard is out of bounds, as in a sandbox, the text is at least selected.
      await navigator.clipboard?.writeText(code).then(
        () => (this.#copied = kind),
        () => {},
      );
      this.requestUpdate();
    };
    return html`<div class="copyable">
      <label
        ><span class="note">${this.say(`share.${kind}`)}</span
        ><textarea name=${kind} readonly rows=${rows} .value=${code}></textarea>
      </label>
      ${button(this.say(this.#copied === kind ? "share.copied" : "share.copy"), copy, { disabled: !code })}
    </div>`;
  }
}

export const share = defineComponent("share", Share);
