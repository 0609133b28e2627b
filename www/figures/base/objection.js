import { html } from "lit";

/** The message that labels each field of a puzzle on the page. */
const LABELS = new Map([
  ["discs", "control.discs"],
  ["pegs", "control.pegs"],
  ["capacities", "builder.capacities"],
  ["arcs", "fourPegs"],
  ["lift", "control.lift"],
  ["slack", "control.slack"],
  ["irregular", "builder.irregular"],
  ["from", "control.from"],
  ["to", "control.to"],
]);

/**
 * Why an edit was not made. An error begins with its field, which the page knows by a label.
 * @type {(text: import("../../text/text.js").Text, objection: { message: string }) => unknown}
 */
export function objectionOf(text, { message }) {
  const labelled = message.replace(/^(\w+)\S*:/, (start, field) => {
    const label = LABELS.get(field);
    return label ? `${text.say(label)}:` : start;
  });
  return html`<p class="problem" role="alert">${labelled}</p>`;
}
