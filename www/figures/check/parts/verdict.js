// What a list of moves comes to, and how it was read, in the page's words.
import { html } from "lit";
import { sayRefusal, withPegNames } from "../../../views/controls/problem.js";

/** @import { Mistake, PackedReport, Reading } from "../../../api/check.js" */
/** @import { Puzzle } from "../../../api/types.js" */
/** @import { Marking } from "../../../model/marking.js" */
/** @import { Text } from "../../../text/text.js" */

const TONES = { optimal: "good", solved: "good", unfinished: "", illegal: "detour" };

/** @type {(text: Text, marking: Marking, puzzle: Puzzle) => unknown} */
export function verdict(text, { report, unreadable, flagged }, puzzle) {
  const quote = flagged && html`<blockquote class="quoted-line">${flagged.quote}</blockquote>`;
  /** @type {(title: string, tone: string, words: string) => unknown} */
  const statement = (title, tone, words) =>
    html`<p class="verdict ${tone}"><b>${title}</b> ${words}</p>`;
  if (!report) {
    const words = text.sayOf(
      "unreadable",
      unreadable?.reason ?? "noList",
      withPegNames(text, unreadable?.values ?? {}),
    );
    return html`${statement(text.say("check.unreadable.title"), "", words)} ${quote}`;
  }
  const { verdict, reading } = report;
  const [title, words] = [text.say(`check.${verdict}.title`), explanation(text, report, puzzle)];
  const moreDiscs = reading?.moreDiscs && text.say("check.moreDiscs", { count: reading.moreDiscs });
  const summary = moreDiscs
    ? html`${statement(text.say("check.moreDiscs.title"), "", moreDiscs)}
        <p class="note">${words}</p>`
    : statement(title, TONES[verdict], words);
  return html`${summary} ${quote}
  ${reading?.lists.length ? html`<p class="note">${howItWasRead(text, reading)}</p>` : ""}`;
}

/** @type {(text: Text, report: PackedReport, puzzle: Puzzle) => string} */
function explanation(text, { verdict, moves, fault, shortest, remaining, reading }, puzzle) {
  const count = moves.length / 4;
  if (fault) {
    const place = text.say("check.illegal", { next: count + 1, line: String(fault.line) });
    return `${place} ${sayMistake(text, fault.mistake, puzzle)}`;
  }
  if (verdict === "solved" && shortest !== undefined)
    return text.say("check.longer", { count, extra: BigInt(count) - shortest });
  const summary = reading?.gap
    ? text.say("check.gap", { count, line: String(reading.gap) })
    : text.say(`check.${verdict}`, { count });
  return remaining ? `${summary} ${text.say("check.remaining", { count: remaining })}` : summary;
}

/** @type {(text: Text, mistake: Mistake, puzzle: Puzzle) => string} */
function sayMistake(text, mistake, puzzle) {
  if (mistake.kind === "refused") return sayRefusal(text, mistake.refusal, puzzle);
  return text.say(`mistake.${mistake.kind}`, withPegNames(text, mistake));
}

/** @type {(text: Text, reading: Reading) => string} */
function howItWasRead(
  text,
  { states, columns, firstPeg, pegLetters = "A", discNames = "fromOne" },
) {
  const order = columns.map((column) => text.say(`reading.column.${column}`)).join(", ");
  const sentences = [
    states ? text.say("reading.states") : text.say("reading.columns", { columns: order }),
    firstPeg !== undefined && text.say("reading.firstPeg", { first: firstPeg }),
    !"ABCDEFGHIJ".startsWith(pegLetters) &&
      text.say("reading.letters", { letters: [...pegLetters].join(", ") }),
    discNames !== "fromOne" && text.say(`reading.discs.${discNames}`),
  ];
  return sentences.filter(Boolean).join(" ");
}
