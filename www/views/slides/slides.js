import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { slideIndex } from "../../model/place.js";
import sheet from "../../styles/slides.css?inline";
import { Component, defineComponent } from "../base/component.js";
import { clamp } from "../canvas/shapes.js";
import { iconButton, pressMainButton } from "../controls/buttons.js";
import { actionOf } from "./keys.js";

/**
 * @typedef {object} Slide
 * @property {unknown} title
 * @property {unknown} words
 * @property {string} part
 * @property {() => unknown} [figure]
 * @property {string} [chapter] Where the figure is at home.
 * @property {string} [section]
 * @property {boolean} isOneStep Whether it is about one step of its figure.
 */

/**
 * One slide of a deck, and the ways to the others.
 * @extends {Component<{ slides: Slide[] }>}
 */
class Slides extends Component {
  sheet = sheet;

  /** @type {number | undefined} A slide that has been asked for and is not up yet, so that no key is lost. */
  #coming;
  #hasTabbed = false;

  get #frame() {
    return this.context.store.page.frame;
  }

  get #index() {
    return slideIndex(this.#frame, this.props.slides.length);
  }

  get #latest() {
    return this.#coming ?? this.#index;
  }

  get #isFull() {
    return this.matches(":fullscreen");
  }

  connectedCallback() {
    super.connectedCallback();
    addEventListener("keydown", this.#keyDown, { signal: this.signal, capture: true });
    this.follow(this, "pointerdown", () => (this.#hasTabbed = false));
    this.follow(this, "fullscreenchange");
  }

  /** @param {import("../../model/place.js").Place} place */
  #navigate(place) {
    this.dispatchEvent(new CustomEvent("navigate", { detail: place, bubbles: true }));
  }

  /** @param {number} index */
  #turnTo(index) {
    const next = clamp(index, 0, this.props.slides.length - 1);
    if (next === this.#latest) return;
    [this.#coming, this.#hasTabbed] = [next, false];
    this.#navigate({ ...this.#frame, slide: next + 1 });
  }

  /** @type {Record<import("./keys.js").Action, () => unknown>} */
  #actions = {
    next: () => this.#turnTo(this.#latest + 1),
    previous: () => this.#turnTo(this.#latest - 1),
    first: () => this.#turnTo(0),
    last: () => this.#turnTo(Infinity),
    press: () => pressMainButton(this),
    fullScreen: () => (this.#isFull ? document.exitFullscreen() : this.requestFullscreen()),
    leave: () => {
      const { chapter = this.#frame.chapter ?? "play", section } = this.props.slides[this.#latest];
      this.#navigate({ chapter, section });
    },
  };

  /** On a host's page, the keys are the host's unless the focus is here. */
  #keyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Tab") this.#hasTabbed = true;
    if (!this.context.ownsWindow && !this.#isFull && !this.matches(":focus-within")) return;
    const action = actionOf(event, this.#hasTabbed);
    if (!action || (action === "fullScreen" && !document.fullscreenEnabled)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#actions[action]();
  };

  willUpdate() {
    if (this.#coming === this.#index) this.#coming = undefined;
  }

  render() {
    const [{ slides }, index, actions] = [this.props, this.#index, this.#actions];
    const { title, words, part, figure, isOneStep } = slides[index];
    const count = this.say("transport.of", { position: index + 1, length: slides.length });
    const slide = html`<section class="slide ${figure ? "" : index === 0 ? "cover" : "wordy"}">
      <div class="statement">
        <h1>${title}</h1>
        ${words}
        ${index === 0 ? html`<p class="note">${this.say("slides.keys")} ${this.text.isTranslated ? this.say("translated") : ""}</p>` : ""}
      </div>
      ${figure ? html`<div class="fitted ${isOneStep ? "one-step" : ""}">${figure()}</div>` : ""}
    </section>`;
    return html`<div class="slides" tabindex="-1">
      ${keyed(index, slide)}
      <div class="slide-bar" role="group" aria-label=${this.say("slides.label")}>
        ${iconButton("previous", this.say("slides.previous"), actions.previous, { disabled: index === 0 })}
        <span class="count">${count}</span>
        ${iconButton("next", this.say("slides.next"), actions.next, { disabled: index === slides.length - 1 })}
        <span class="part" title=${part}>${part}</span>
        ${document.fullscreenEnabled ? iconButton("fullScreen", this.say("frame.fullScreen"), actions.fullScreen, { pressed: this.#isFull }) : ""}
        ${iconButton("close", this.say("slides.leave"), actions.leave)}
      </div>
    </div>`;
  }
}

export default defineComponent("slides", Slides);
