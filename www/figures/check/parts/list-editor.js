import { html, nothing } from "lit";
import { valueOf } from "../../../views/controls/fields.js";
import { Component, defineComponent } from "../../../views/base/component.js";

/**
 * @typedef {object} ListEditorProps
 * @property {string} label
 * @property {string} value
 * @property {string} [placeholder]
 * @property {[first: number, last: number][]} [read] The lines to mark as read, from 1.
 * @property {{ line: number }} [flagged] The line to highlight. Each new one is brought into view.
 * @property {{ line: number }} [shown] A line to bring into view, where none is flagged.
 * @property {(value: string) => void} enter
 */

/**
 * A text box with numbered and marked lines. The numbers and marks lie behind it, and only those in
 * view exist.
 * @extends {Component<ListEditorProps>}
 */
class ListEditor extends Component {
  /** The lines in view. */
  #window = { first: 1, count: 40, offset: 0 };
  /** @type {object | undefined} */
  #revealed;
  /** Someone who is typing keeps their place. */
  #isTyping = false;

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (this.querySelector("textarea"));
  }

  get #lineHeight() {
    return parseFloat(getComputedStyle(this.#box).lineHeight);
  }

  firstUpdated() {
    new ResizeObserver(this.#measure).observe(this.#box);
  }

  #measure = () => {
    const [{ scrollTop, clientHeight }, height] = [this.#box, this.#lineHeight];
    if (!height) return;
    const passed = Math.max(Math.floor(scrollTop / height) - 1, 0);
    const count = Math.ceil(clientHeight / height) + 3;
    this.#window = { first: passed + 1, count, offset: scrollTop - passed * height };
    this.requestUpdate();
  };

  updated() {
    /** @type {Element} */ (this.querySelector(".lines")).scrollTop = this.#window.offset;
    const wanted = this.props.flagged ?? this.props.shown;
    if (wanted === this.#revealed) return;
    this.#revealed = wanted;
    const { first, count } = this.#window;
    const isInView = wanted && wanted.line > first && wanted.line < first + count - 4;
    if (!wanted || this.#isTyping) return;
    this.#box.scrollLeft = 0;
    if (!isInView) this.#box.scrollTop = (wanted.line - 3) * this.#lineHeight;
  }

  /** @param {Event} event */
  #input(event) {
    this.#isTyping = Math.abs(valueOf(event).length - this.props.value.length) < 3;
    this.props.enter(valueOf(event));
  }

  render() {
    const { label, value, placeholder, read = [], flagged } = this.props;
    const { first, count } = this.#window;
    const last = value.split("\n").length;
    const inView = read.filter(([from, to]) => to >= first && from < first + count);
    const row = (/** @type {number} */ line) => {
      const isRead = inView.some(([from, to]) => from <= line && line <= to);
      const mark = line === flagged?.line ? "flagged" : isRead ? "read" : "";
      return html`<div class=${mark}><span>${line <= last ? line : ""}</span></div>`;
    };
    return html`<label>
      <span class="note">${label}</span>
      <span class="list-box">
        <span class="lines" aria-hidden="true">
          ${Array.from({ length: count }, (_, index) => row(first + index))}
        </span>
        <textarea
          rows="10"
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          placeholder=${placeholder ?? nothing}
          .value=${value}
          @input=${this.#input}
          @blur=${() => (this.#isTyping = false)}
          @scroll=${this.#measure}
        ></textarea>
      </span>
    </label>`;
  }
}

export const listEditor = defineComponent("list-editor", ListEditor);
