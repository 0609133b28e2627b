import { html } from "lit";
import { messageOf } from "../../api/errors.js";
import { iconButton, segments } from "../../views/controls/buttons.js";
import { slider, stepper, textField, toggle } from "../../views/controls/fields.js";
import { Part, part } from "../../views/part.js";

/** @import { Fields } from "../../model/puzzle-fields.js" */
/** @import { Option, Whole } from "./options.js" */
/** @typedef {{ fields?: Fields, session?: import("../../model/session.js").Session }} FigureProps */

const NO_FIELDS = {};

/**
 * The frame of an interactive figure: its settings, its caption, Share and full screen.
 * A figure gives its `options`, its `controls` and its `content`.
 * @extends {Part<FigureProps>}
 */
export class Figure extends Part {
  watchesVisibility = true;
  /** The name that embeds it. */
  static embedName = "";
  /** @type {Record<string, Option<any>>} */
  options = {};
  /** Settles once the figure has taken in its fields. */
  opened = Promise.resolve();
  /** @type {Fields | undefined} */
  #read;
  /** @type {string | undefined} */
  #problem;
  /** @type {typeof import("./share.js").share | undefined} */
  #share;

  get name() {
    return /** @type {typeof Figure} */ (this.constructor).embedName;
  }

  /**
   * What a link to the figure, as it stands, must say.
   * @returns {Fields}
   */
  get fields() {
    const changed = Object.entries(this.options).filter(([, { value, usual }]) => value !== usual);
    return {
      figure: this.name,
      ...Object.fromEntries(changed.map(([name, { value }]) => [name, String(value)])),
    };
  }

  /**
   * Takes in the fields of a link or an element.
   * @param {Fields} fields
   */
  async open(fields) {
    for (const [name, option] of Object.entries(this.options)) {
      option.value = fields[name] === undefined ? option.usual : option.read(fields[name], name);
    }
  }

  connectedCallback() {
    super.connectedCallback();
    this.addEventListener("fullscreenchange", this.redraw, { signal: this.signal });
  }

  willUpdate() {
    const fields = this.props.fields ?? this.context.figureFields[this.name] ?? NO_FIELDS;
    if (fields === this.#read) return;
    [this.#read, this.#problem] = [fields, undefined];
    this.opened = this.open(fields).catch((error) => {
      this.#problem = messageOf(error);
      this.emit("hanoi-error", error);
      this.requestUpdate();
    });
  }

  updated() {
    this.dispatchEvent(new Event("figure-change", { bubbles: true }));
  }

  /** @returns {unknown} The settings above the figure. A locked element leaves them out. */
  controls() {
    return "";
  }

  /** @returns {unknown} */
  content() {
    return "";
  }

  render() {
    if (this.#problem)
      return html`<figure class="figure">
        <p class="problem" role="alert">${this.#problem}</p>
      </figure>`;
    const controls = this.context.locked ? "" : this.controls();
    const isFull = this.matches(":fullscreen");
    const toggleFull = () => (isFull ? document.exitFullscreen() : this.requestFullscreen());
    const closeShare = () => {
      this.#share = undefined;
      this.requestUpdate();
    };
    return html`<figure class="figure" data-name=${this.name}>
      ${controls ? html`<div class="settings">${controls}</div>` : ""} ${this.content()}
      ${this.#share?.({ figure: this, close: closeShare })}
      <figcaption>
        <span>${this.say(`figure.${this.name}`)}</span>
        ${document.fullscreenEnabled ? iconButton("fullScreen", this.say("frame.fullScreen"), toggleFull, { pressed: isFull }) : ""}
        ${iconButton("share", this.say("frame.share"), this.#openShare)}
      </figcaption>
    </figure>`;
  }

  #openShare = async () => {
    this.#share = (await import("./share.js")).share;
    this.requestUpdate();
  };

  /**
   * @template T
   * @param {Option<T>} option
   */
  setter(option) {
    return (/** @type {T} */ value) => {
      option.value = value;
      this.requestUpdate();
    };
  }

  /** @type {(option: Whole, key?: string) => unknown} */
  stepper(option, key = "control.discs") {
    return stepper(this.text, this.say(key), option, this.setter(option));
  }

  /** @type {(option: Whole, key: string, reading?: string) => unknown} */
  slider(option, key, reading = this.text.number(option.value)) {
    return slider(this.say(key), option, reading, this.setter(option));
  }

  /**
   * The label of each value is the message `key.value`.
   * @type {(option: Option<any> & { values: string[] }, key: string) => unknown}
   */
  segments(option, key) {
    /** @type {[string, string][]} */
    const choices = option.values.map((value) => [value, this.say(`${key}.${value}`)]);
    return segments(this.say(key), choices, option.value, this.setter(option));
  }

  /** @type {(option: Option<boolean>, key: string) => unknown} */
  toggle(option, key) {
    return toggle(this.say(key), option.value, this.setter(option));
  }

  /** @type {(option: Option<string>, key: string, how?: Parameters<typeof textField>[3]) => unknown} */
  textField(option, key, how) {
    return textField(this.say(key), option.value, this.setter(option), how);
  }
}

/**
 * Registers a figure under the name of its file, and returns the function that puts it on a page.
 * @param {string} name
 * @param {typeof Figure} definition
 */
export function figure(name, definition) {
  definition.embedName = name;
  const place = part(`figure-${name}`, definition);
  return (/** @type {FigureProps} */ props = {}) => place(props);
}
