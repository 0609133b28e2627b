import { html } from "lit";
import { button } from "../../views/controls/buttons.js";

/**
 * Back and Next, through a proof.
 * @param {import("../../text/text.js").Text} text
 * @param {number} step From 0.
 * @param {number} count
 * @param {(step: number) => void} go
 */
export const steps = (text, step, count, go) =>
  html`<div class="settings choices steps">
    ${button(text.say("steps.back"), () => go(step - 1), { disabled: step === 0 })}
    <span class="note">${text.say("transport.of", { position: step + 1, length: count })}</span>
    ${button(text.say("steps.next"), () => go(step + 1), { disabled: step === count - 1, primary: true })}
  </div>`;
