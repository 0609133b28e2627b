// Errors in the page's language, from their reasons and values.
import { html } from "lit";
import { HanoiError } from "../../api/errors.js";
import { capitalised } from "../../text/text.js";

/** @import { Refusal } from "../../api/rules.js" */
/** @import { Key, Text } from "../../text/text.js" */

/** @type {Record<string, Key>} The label that each field of a puzzle has on the page. */
const LABELS = {
  discs: "control.discs",
  pegs: "control.pegs",
  capacities: "builder.capacities",
  arcs: "fourPegs",
  lift: "control.lift",
  slack: "control.slack",
  irregular: "builder.irregular",
  from: "control.from",
  to: "control.to",
  word: "square.word",
};

/** @type {Record<string, Key>} What each field takes, where the core says so only in English. */
const FORMS = {
  discs: "expected.discs",
  pegs: "expected.whole",
  capacities: "expected.whole",
  arcs: "expected.arcs",
  lift: "expected.whole",
  slack: "expected.whole",
  irregular: "expected.flag",
  from: "expected.state",
  to: "expected.state",
  look: "expected.look",
};

/**
 * The values of a reason from the core, as a message takes them.
 * @param {Text} text
 * @param {Record<string, unknown>} facts
 * @returns {import("../../text/text.js").Values}
 */
export function withPegNames(text, facts) {
  const named = Object.entries(facts).map(([key, value]) => {
    if (typeof value !== "number") return [key, String(value)];
    return [key, ["peg", "from", "to", "last"].includes(key) ? text.names.of(value) : value];
  });
  return Object.fromEntries(named);
}

/** @type {(text: Text, refusal: Refusal, puzzle?: import("../../api/types.js").Puzzle) => string} */
export function sayRefusal(text, { kind, ...facts }, puzzle) {
  const key = kind === "tooBig" && puzzle?.look?.funnels ? "tooSmall" : kind;
  return text.say(`refusal.${key}`, withPegNames(text, facts));
}

/** @type {(text: Text, error: HanoiError) => string} */
function sayReason(text, { reason, values, field }) {
  const { refusal, kind, got, bytes } = values;
  const facts = withPegNames(text, values);
  if (refusal) facts.refusal = sayRefusal(text, /** @type {Refusal} */ (refusal));
  if (typeof bytes === "number") facts.megabytes = bytes / 1e6;
  if (reason === "unexpected") {
    const form = kind ? `expected.${kind}` : FORMS[field.split(".")[0]];
    facts.expected = text.say(text.has(form) ? form : "expected.other", facts);
    // The core calls a value "the string …" or "an array".
    facts.got = /".*"|^\S+$/s.exec(String(got))?.[0] ?? "…";
  }
  const key = [`reason.${reason}`, `unreadable.${reason}`].find((key) => text.has(key));
  return text.say(key ?? "reason.other", facts);
}

/**
 * An error of a link or an attribute, which begins with the name that its author wrote.
 * @type {(text: Text, error: unknown) => string}
 */
export const sayError = (text, error) =>
  error instanceof HanoiError
    ? `${text.say("labelled", { label: error.field })} ${sayReason(text, error)}`
    : text.say("error.part");

/**
 * The same for a reader, who knows a field only by its label, if at all.
 * @type {(text: Text, error: unknown) => string}
 */
export function sayProblem(text, error) {
  if (!(error instanceof HanoiError)) return sayError(text, error);
  const [label, reason] = [LABELS[error.field.split(".")[0]], sayReason(text, error)];
  if (text.has(label)) return `${text.say("labelled", { label: text.say(label) })} ${reason}`;
  return capitalised(reason);
}

/** @param {string} words */
export const alert = (words) => html`<p class="problem" role="alert">${words}</p>`;

/**
 * Why an edit was not made.
 * @type {(text: Text, objection: import("../../model/figure-controller.js").Objection) => unknown}
 */
export const objectionOf = (text, { message, error }) => alert(message ?? sayProblem(text, error));
