import { LitElement } from "lit";
import { html, unsafeStatic } from "lit/static-html.js";
import { Context } from "./context.js";

/**
 * A piece of the page. Parts share the element's shadow root, and so its styles. A part is drawn
 * again when its parent is, when something that it follows changes, or when it asks to be.
 * @template Props
 */
export class Part extends LitElement {
  context = Context.of(this);
  /** Whether `visible` is kept up to date. */
  watchesVisibility = false;
  /** Whether any of the part is on screen. */
  visible = false;
  /** @type {Props | undefined} */
  #props;
  #connection = new AbortController();
  /** @type {Map<string, { source: EventTarget, listening: AbortController }>} */
  #followed = new Map();

  get props() {
    return /** @type {Props} */ (this.#props);
  }

  set props(props) {
    this.#props = props;
    this.requestUpdate();
  }

  get text() {
    return this.context.text;
  }

  /** Whether anyone can see the part, on screen or on paper. */
  get seen() {
    return this.visible || this.context.printing;
  }

  /** Aborts when the part leaves the page. */
  get signal() {
    return this.#connection.signal;
  }

  /** @type {import("../text/text.js").Text["say"]} */
  say = (key, values) => this.text.say(key, values);

  redraw = () => this.requestUpdate();

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    this.#connection = new AbortController();
    this.context = Context.of(this);
    this.context.addEventListener("change", this.redraw, { signal: this.signal });
    if (this.watchesVisibility) this.#watchVisibility();
    super.connectedCallback();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection.abort();
    this.#followed.forEach(({ listening }) => listening.abort());
    this.#followed.clear();
    this.visible = false;
  }

  shouldUpdate() {
    return this.isConnected;
  }

  /**
   * Listens to events of a type from `source`, in place of any earlier source. Call it at each update.
   * @param {EventTarget} source
   * @param {string} type
   * @param {() => void} listener
   */
  follow(source, type, listener = this.redraw) {
    const followed = this.#followed.get(type);
    if (followed?.source === source) return;
    followed?.listening.abort();
    const listening = new AbortController();
    source.addEventListener(type, listener, { signal: listening.signal });
    this.#followed.set(type, { source, listening });
  }

  #watchVisibility() {
    const observer = new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      this.requestUpdate();
    });
    observer.observe(this);
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Fires an event that the host page can hear.
   * @param {string} type
   * @param {unknown} [detail]
   */
  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/**
 * Registers a part, and returns the function that puts it into a template.
 * @template Props
 * @param {string} name
 * @param {new () => Part<Props>} definition
 */
export function part(name, definition) {
  const tag = `hanoi-atlas-${name}`;
  if (!customElements.get(tag)) customElements.define(tag, definition);
  const literal = unsafeStatic(tag);
  return (/** @type {Props} */ props) => html`<${literal} .props=${props}></${literal}>`;
}
