import { html } from "lit";
import { overlongTexts } from "../../model/codec/figure.js";
import { fitsInLink } from "../../model/codec/history.js";
import { Component, defineComponent } from "../../views/base/component.js";
import { download } from "../../views/base/download.js";
import { button, iconButton, segments } from "../../views/controls/buttons.js";
import { slider, stepper, textField, toggle } from "../../views/controls/fields.js";
import { alert, objectionOf, sayError } from "../../views/controls/problem.js";

/** @import { ValuesOf } from "../../model/codec/fields.js" */
/** @import { Models } from "../../model/declarations/index.js" */
/** @import { Group, Key } from "../../text/text.js" */

/**
 * @template {keyof Models} Name
 * @typedef {ValuesOf<Models[Name]["fields"]>} SettingsOf
 */

/**
 * The frame of an interactive figure: its controls, its caption, Share and full screen. A figure
 * gives its `controls` and its `content`; what it can be told is declared in `model/declarations`.
 * @template {keyof Models} Name
 * @extends {Component<{ name: Name }>}
 */
export class Figure extends Component {
  watchesVisibility = true;
  /** @type {typeof import("../share/share.js").share | undefined} */
  #share;

  get controller() {
    return this.context.store.controller(this.props.name);
  }

  get model() {
    return /** @type {Models[Name]} */ (this.controller.state.model);
  }

  get settings() {
    return /** @type {SettingsOf<Name>} */ (this.controller.settings);
  }

  /** @param {Partial<SettingsOf<Name>>} change */
  set(change) {
    this.controller.set(change);
  }

  connectedCallback() {
    super.connectedCallback();
    this.follow(this.controller, "change");
    this.follow(this, "fullscreenchange");
  }

  /** @returns {unknown} The settings above the figure. A locked element leaves them out. */
  controls() {
    return "";
  }

  /** @returns {unknown} */
  content() {
    return "";
  }

  willUpdate() {
    this.classList.toggle("fitted", this.matches(":fullscreen"));
  }

  render() {
    const { controller, props } = this;
    const { unreadable } = controller.state;
    if (unreadable) {
      return html`<figure class="figure">
        ${alert(sayError(this.text, unreadable.error))}
        ${button(this.say("error.afreshFigure"), () => controller.startAfresh())}
      </figure>`;
    }
    const controls = this.context.locked ? "" : this.controls();
    // A form words its own objections, beside what was typed.
    const isInForm = controller.objection?.draft && this.querySelector("hanoi-atlas-puzzle-form");
    const objection =
      controller.objection && !isInForm ? objectionOf(this.text, controller.objection) : "";
    const isFull = this.matches(":fullscreen");
    const toggleFull = () => (isFull ? document.exitFullscreen() : this.requestFullscreen());
    return html`<figure class="figure" data-name=${props.name} tabindex="-1">
      ${
        controls
          ? html`<div class="settings">${controls}</div>
              ${objection}`
          : ""
      }
      ${this.#overlongText()} ${this.content()} ${controls ? "" : objection}
      ${this.#overlongHistory()}
      ${this.#share?.({ controller, figure: this, close: () => this.#showShare(undefined) })}
      <figcaption>
        <span>${this.say(`figure.${props.name}`)}</span>
        ${document.fullscreenEnabled ? iconButton("fullScreen", this.say("frame.fullScreen"), toggleFull, { pressed: isFull }) : ""}
        ${this.context.kiosk ? "" : iconButton("share", this.say("frame.share"), this.#openShare)}
      </figcaption>
    </figure>`;
  }

  #overlongText() {
    const { state } = this.controller;
    const [name] = overlongTexts(state);
    const save = () => download(`hanoi-${name}.txt`, state.settings[name], "text/plain");
    return name ? this.#notInLink("frame.longText", save) : "";
  }

  #overlongHistory() {
    const { game } = this.controller.state;
    return game && !fitsInLink(game) ? this.#notInLink("frame.longHistory", this.#openShare) : "";
  }

  /**
   * Says what the address cannot hold, and offers a file of it.
   * @type {(key: Key, save: () => void) => unknown}
   */
  #notInLink(key, save) {
    return html`<div class="settings notice" role="status">
      <span>${this.say(key)}</span> ${button(this.say("frame.saveRest"), save, { outward: true })}
    </div>`;
  }

  #openShare = () =>
    import("../share/share.js").then(
      ({ share }) => this.#showShare(share),
      (error) => this.controller.raise({ error }),
    );

  /** @param {typeof import("../share/share.js").share | undefined} share */
  #showShare(share) {
    this.#share = share;
    this.requestUpdate();
  }

  /**
   * A setting's field and value, with the way to change it.
   * @param {keyof SettingsOf<Name> & string} name
   * @returns {any}
   */
  #bind(name) {
    const { controller } = this;
    const set = (/** @type {unknown} */ value) => controller.set({ [name]: value });
    return { ...controller.state.model.fields[name], value: controller.settings[name], set };
  }

  /** @type {(name: keyof SettingsOf<Name> & string, key?: Key) => unknown} */
  stepper(name, key = /** @type {Key} */ (`control.${name}`)) {
    const setting = this.#bind(name);
    return stepper(this.text, this.say(key), setting, setting.set);
  }

  /** @type {(name: keyof SettingsOf<Name> & string, key?: Key, reading?: string) => unknown} */
  slider(name, key = /** @type {Key} */ (`control.${name}`), reading = undefined) {
    const setting = this.#bind(name);
    return slider(this.say(key), setting, reading ?? this.text.number(setting.value), setting.set);
  }

  /**
   * The label of each value is the message `group.value`.
   * @type {(name: keyof SettingsOf<Name> & string, group: Group, label?: Key) => unknown}
   */
  segments(name, group, label = /** @type {Key} */ (group)) {
    const { values, value, set } = this.#bind(name);
    const choices = values.map((/** @type {string} */ choice) => [
      choice,
      this.text.sayOf(group, choice),
    ]);
    return segments(this.say(label), choices, value, set);
  }

  /** @type {(name: keyof SettingsOf<Name> & string, key: Key) => unknown} */
  toggle(name, key) {
    const { value, set } = this.#bind(name);
    return toggle(this.say(key), value, set);
  }

  /** @type {(name: keyof SettingsOf<Name> & string, key: Key, how?: Parameters<typeof textField>[3]) => unknown} */
  textField(name, key, how) {
    const { value, set } = this.#bind(name);
    return textField(this.say(key), value, set, how);
  }
}

/**
 * Registers a figure under the name of its file, and returns the function that puts it on a page.
 * @template {keyof Models} Name
 * @param {Name} name
 * @param {new () => Figure<Name>} definition
 */
export function defineFigure(name, definition) {
  const place = defineComponent(`figure-${name}`, definition);
  return () => place({ name });
}
