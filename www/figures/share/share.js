import { html } from "lit";
import { isWholeInLink, overlongTexts } from "../../model/codec/figure.js";
import { writeLink } from "../../model/codec/link.js";
import { writeOneFigure } from "../../model/codec/page.js";
import { JobTask } from "../../model/job-task.js";
import sheet from "../../styles/share.css?inline";
import { Component, defineComponent } from "../../views/base/component.js";
import { button } from "../../views/controls/buttons.js";
import { alert } from "../../views/controls/problem.js";
import { surveyHosting } from "./hosting.js";
import { saving } from "./saving.js";
import { elementSnippet, FRAME_WIDTH, iframeSnippet } from "./snippets.js";

/** @import { Fields } from "../../model/codec/fields.js" */
/** @import { Key } from "../../text/text.js" */

/** Pixels for the scrubber, which appears once something is played, and for lines that wrap on a phone. */
const SPARE_HEIGHT = 70;
/** An iframe that is taller than a screen would have its controls out of sight of its pictures. */
const MOST_HEIGHT = 720;

/**
 * A figure's link and snippets, with a preview, and its files.
 * @extends {Component<{ controller: import("../../model/figure-controller.js").FigureController, figure: Element, close: () => void }>}
 */
class Share extends Component {
  sheet = sheet;

  wasSeen = true;
  /** @type {Fields | undefined} As they were when the dialog opened. */
  #fields;
  /** @type {number | undefined} */
  #height;
  /** @type {{ kind: string, isDone: boolean } | undefined} */
  #copied;
  #hosting = new JobTask(this, { subject: () => this.context.home, job: surveyHosting });

  get fields() {
    const { store, name } = this.props.controller;
    return (this.#fields ??= writeOneFigure(store.page, name));
  }

  /** An iframe cannot see the language of the page around it. */
  get #framedFields() {
    const { language } = this.text;
    return { ...this.fields, lang: this.fields.lang ?? language };
  }

  async firstUpdated() {
    this.querySelector("dialog")?.showModal();
    const preview = document.createElement("hanoi-atlas");
    preview.link = writeLink(this.#framedFields);
    const holder = /** @type {HTMLElement} */ (this.querySelector(".preview"));
    // The preview is not the host's element, so the host should not hear from it.
    for (const type of ["hanoi-change", "hanoi-error", "hanoi-move", "hanoi-solved"])
      holder.addEventListener(type, (event) => event.stopPropagation());
    holder.append(preview);
    await preview.ready;
    // Time for the figure's first answers to take up their room.
    await new Promise((resolve) => setTimeout(resolve, 300));
    Object.assign(preview.style, { width: `${FRAME_WIDTH}px`, maxWidth: "none" });
    this.#height = Math.min(
      Math.ceil((preview.offsetHeight + SPARE_HEIGHT) / 10) * 10,
      MOST_HEIGHT,
    );
    Object.assign(preview.style, { width: "", maxWidth: "" });
    this.requestUpdate();
  }

  render() {
    const { controller, figure, close } = this.props;
    const { state } = controller;
    const leftOut = overlongTexts(state).length > 0 ? "frame.longText" : "frame.longHistory";
    return html`<dialog aria-label=${this.say("frame.share")} @close=${close}>
      <div class="dialog-head">
        <h2>${this.say("frame.share")}</h2>
        ${button(this.say("share.close"), () => this.querySelector("dialog")?.close())}
      </div>
      ${isWholeInLink(state) ? "" : html`<p class="notice">${this.say(leftOut)}</p>`}
      ${this.#offers()} ${saving({ controller, figure })}
      <h3>${this.say("share.preview")}</h3>
      <div class="preview" inert></div>
    </dialog>`;
  }

  /** Only what can work, with what it needs. */
  #offers() {
    const [{ home, atlas, store }, { fields }] = [this.context, this];
    const { hasFiles = true, allowsOthers = true, isLocal } = this.#hosting.answer ?? {};
    const title = this.text.sayOf("figure", this.props.controller.name);
    const embedding = {
      home,
      fields,
      title,
      link: `${atlas}#${writeLink(fields)}`,
      invitation: this.say("share.fallback", { title }),
    };
    const iframe =
      this.#height && iframeSnippet({ ...embedding, fields: this.#framedFields }, this.#height);
    /** @type {(key: Key) => unknown} */
    const note = (key) =>
      html`<p class="note">${this.say(key, { host: new URL(atlas, location.href).host })}</p>`;
    const snippets = html`${this.#copyable("element", elementSnippet(embedding), 3)}
    ${allowsOthers ? "" : note("share.needsCors")} ${this.#copyable("iframe", iframe || "", 3)}`;
    return html`${hasFiles || store.isExhibit ? this.#copyable("link", embedding.link, 2) : ""}
    ${isLocal ? note("share.local") : ""} ${hasFiles ? snippets : note("share.needsFiles")}`;
  }

  /** @type {(kind: "link" | "element" | "iframe", code: string, rows: number) => unknown} */
  #copyable(kind, code, rows) {
    const copy = () => {
      /** @type {HTMLTextAreaElement | null} */ (this.querySelector(`[name=${kind}]`))?.select();
      // Unlike `navigator.clipboard`, this needs no permission from the page around an iframe.
      this.#copied = { kind, isDone: document.execCommand("copy") };
      this.requestUpdate();
    };
    const isDone = this.#copied?.kind === kind ? this.#copied.isDone : undefined;
    return html`<div class="copyable">
        <label
          ><span class="note">${this.say(`share.${kind}`)}</span
          ><textarea name=${kind} readonly rows=${rows} .value=${code}></textarea>
        </label>
        ${button(this.say(isDone ? "share.copied" : "share.copy"), copy, { disabled: !code })}
      </div>
      ${isDone === false ? alert(this.say("share.copyYourself")) : ""}`;
  }
}

export const share = defineComponent("share", Share);
