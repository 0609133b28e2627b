import { ContextConsumer } from "@lit/context";
import { LitElement, unsafeCSS } from "lit";
import { html, unsafeStatic } from "lit/static-html.js";
import { environment } from "./context.js";

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/** @type {(root: ShadowRoot, css: string) => void} */
function adopt(root, css) {
  const sheet = sheets.get(css) ?? /** @type {CSSStyleSheet} */ (unsafeCSS(css).styleSheet);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/**
 * A piece of the page. Components share the element's shadow root, and so its styles. One is drawn
 * again when its parent is, when something that it follows changes, or when it asks to be.
 * @template Props
 */
export class Component extends LitElement {
  /** Whether `visible` and `wasSeen` are kept up to date. */
  watchesVisibility = false;
  /** @type {string | undefined} Styles that only this kind of component needs. */
  sheet;
  /** Whether any of the component is on screen. */
  visible = false;
  /** Whether it has been on screen or on paper since it came onto the page. Its jobs wait for that. */
  wasSeen = false;
  /** @type {Props | undefined} */
  #props;
  #environment = new ContextConsumer(this, {
    context: environment,
    subscribe: true,
    callback: () => this.surroundingsChanged(),
  });
  #connection = new AbortController();

  get props() {
    return /** @type {Props} */ (this.#props);
  }

  set props(props) {
    this.#props = props;
    this.requestUpdate();
  }

  get context() {
    return /** @type {import("./context.js").Environment} */ (this.#environment.value);
  }

  get text() {
    return this.context.text;
  }

  /** Whether anyone can see the component, on screen or on paper. */
  get seen() {
    return this.visible || this.context.printing;
  }

  /** Aborts when the component leaves the page. */
  get signal() {
    return this.#connection.signal;
  }

  /** @type {import("../../text/text.js").Text["say"]} */
  say = (key, values) => this.text.say(key, values);

  redraw = () => this.requestUpdate();

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    this.#connection = new AbortController();
    super.connectedCallback();
    if (this.sheet) adopt(/** @type {ShadowRoot} */ (this.getRootNode()), this.sheet);
    if (this.watchesVisibility) this.#watchVisibility();
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection.abort();
    this.visible = this.wasSeen = false;
  }

  shouldUpdate() {
    return this.isConnected;
  }

  /** Called when the environment has changed, or the component has come on screen or left it. */
  surroundingsChanged() {
    this.wasSeen ||= this.seen;
  }

  /**
   * Listens for as long as the component is on the page.
   * @param {EventTarget} source
   * @param {string} type
   * @param {() => void} listener
   */
  follow(source, type, listener = this.redraw) {
    source.addEventListener(type, listener, { signal: this.signal });
  }

  #watchVisibility() {
    const observer = new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      this.surroundingsChanged();
      this.requestUpdate();
    });
    observer.observe(this);
    this.signal.addEventListener("abort", () => observer.disconnect());
  }
}

/**
 * Registers a component, and returns the function that puts it into a template.
 * @template Props
 * @param {string} name
 * @param {new () => Component<Props>} definition
 */
export function defineComponent(name, definition) {
  const tag = `hanoi-atlas-${name}`;
  if (!customElements.get(tag)) customElements.define(tag, definition);
  const literal = unsafeStatic(tag);
  return (/** @type {Props} */ props) => html`<${literal} .props=${props}></${literal}>`;
}
