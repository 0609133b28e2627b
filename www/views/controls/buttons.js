import { html, nothing } from "lit";
import { icon } from "./icons.js";

/**
 * @typedef {object} ButtonOptions
 * @property {boolean} [disabled] It stays focusable, so that the keyboard is not left stranded.
 * @property {boolean} [pressed]
 * @property {boolean} [expanded]
 * @property {boolean} [primary]
 * @property {import("./icons.js").Icon} [icon]
 * @property {boolean} [outward] It leads out of the page, so a kiosk hides it.
 * @property {boolean} [bare] Shows the icon alone.
 */

/** @type {(label: string, act: () => unknown, options?: ButtonOptions) => import("lit").TemplateResult} */
export const button = (
  label,
  act,
  { disabled, pressed, expanded, primary, bare, outward, icon: name } = {},
) =>
  html`<button
    type="button"
    class="button ${primary ? "primary" : ""} ${bare ? "bare" : ""} ${outward ? "outward" : ""}"
    title=${bare ? label : nothing}
    aria-label=${name ? label : nothing}
    aria-disabled=${disabled || nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    @click=${() => disabled || act()}
  >
    ${name && icon(name)}${bare ? "" : html`<span>${label}</span>`}
  </button>`;

/** @type {(name: import("./icons.js").Icon, label: string, act: () => unknown, options?: ButtonOptions) => import("lit").TemplateResult} */
export const iconButton = (name, label, act, options) =>
  button(label, act, { ...options, icon: name, bare: true });

/**
 * A row of buttons of which one is chosen.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
export const segments = (label, options, chosen, choose) =>
  html`<div class="segments" role="group" aria-label=${label}>
    ${options.map(([value, name]) => button(name, () => choose(value), { pressed: value === chosen }))}
  </div>`;

/**
 * Plays, pauses or steps the first figure within something.
 * @param {ParentNode} scope
 */
export function pressMainButton(scope) {
  const main =
    scope.querySelector(".figure .primary:not([aria-disabled])") ??
    scope.querySelector(".figure .choices:not(.steps) .button:not([aria-disabled])");
  if (main instanceof HTMLElement) main.click();
}
