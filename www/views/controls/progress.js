import { html } from "lit";
import { button } from "./buttons.js";
import { alert, sayProblem } from "./problem.js";

/**
 * How a long computation is going, with the way out of it; or why it failed.
 * @param {import("../../text/text.js").Text} text
 * @param {{ progress?: number, problem?: unknown, cancel(): void }} work
 */
export function progress(text, { progress, problem, cancel }) {
  if (problem) return alert(sayProblem(text, problem));
  if (progress === undefined) return "";
  return html`<div class="progress">
    <progress aria-label=${text.say("work.running")} .value=${progress}></progress>
    ${button(text.say("work.cancel"), cancel)}
  </div>`;
}
