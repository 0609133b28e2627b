import { html } from "lit";
import { live } from "lit/directives/live.js";
import { clamp } from "../canvas/shapes.js";
import { iconButton } from "./buttons.js";

/** @import { Text } from "../../text/text.js" */
/** @typedef {{ value: number, least: number, most: number }} Range */

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * A whole number, to type or to step.
 * @param {Text} text
 * @param {string} label
 * @param {Range} range
 * @param {(value: number) => void} set
 */
export function stepper(text, label, { value, least, most }, set) {
  const type = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const typed = Number.isNaN(input.valueAsNumber)
      ? value
      : clamp(Math.round(input.valueAsNumber), least, most);
    input.value = String(typed);
    if (typed !== value) set(typed);
  };
  return html`<div class="stepper" role="group" aria-label=${label}>
    <span aria-hidden="true">${label}</span>
    ${iconButton("zoomOut", text.say("control.fewer", { label }), () => set(value - 1), { disabled: value <= least })}
    <input
      type="number"
      aria-label=${label}
      min=${least}
      max=${most}
      .value=${String(value)}
      @change=${type}
    />
    ${iconButton("zoomIn", text.say("control.more", { label }), () => set(value + 1), { disabled: value >= most })}
  </div>`;
}

/**
 * @param {string} label
 * @param {Range & { step?: number }} range
 * @param {string} reading The value in words.
 * @param {(value: number) => void} set
 */
export const slider = (label, { value, least, most, step = 1 }, reading, set) =>
  html`<label class="slider">
    <span>${label}</span>
    <input
      type="range"
      min=${least}
      max=${most}
      step=${step}
      aria-valuetext=${reading}
      .value=${live(String(value))}
      @input=${(/** @type {Event} */ event) => set(Number(valueOf(event)))}
    />
    <span class="reading" aria-hidden="true">${reading}</span>
  </label>`;

/** @type {(label: string, on: boolean, set: (on: boolean) => void) => import("lit").TemplateResult} */
export const toggle = (label, on, set) =>
  html`<label class="toggle"
    ><input type="checkbox" .checked=${live(on)} @change=${() => set(!on)} />${label}</label
  >`;

/**
 * A line of text. What is typed stays until `value` itself changes, so an error loses nothing.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => void} set
 * @param {{ eager?: boolean, type?: "text" | "date" }} [options] An eager field reports every key.
 */
export const textField = (label, value, set, { eager = false, type = "text" } = {}) =>
  html`<label class="field">
    <span>${label}</span>
    <input
      type=${type}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${value}
      @input=${(/** @type {Event} */ event) => eager && set(valueOf(event))}
      @change=${(/** @type {Event} */ event) => eager || set(valueOf(event))}
    />
  </label>`;

/**
 * @template {string} T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export const menu = (label, options, chosen, choose) =>
  html`<label class="field">
    <span>${label}</span>
    <select @change=${(/** @type {Event} */ event) => choose(/** @type {T} */ (valueOf(event)))}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
