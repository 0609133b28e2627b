import { html } from "lit";
import { writeLink } from "../model/link.js";
import { writePuzzle } from "../model/puzzle-fields.js";
import { textField, valueOf } from "./controls/fields.js";
import { table } from "./table.js";

const ROWS = 7;

/**
 * A pupil's own table of best counts, and a place to guess the pattern. It gives nothing away.
 * @param {import("../text/text.js").Text} text
 * @param {import("../model/session.js").Session} session
 * @param {string} atlas The address of the whole atlas.
 */
export function discovery(text, session, atlas) {
  const { best, game } = session;
  const forPupils = `${atlas}#${writeLink({ ...writePuzzle(game.puzzle), discover: "locked" })}`;
  const most = Math.max(ROWS, Math.min(game.rules.discs, 12), ...best.keys());
  const discs = Array.from({ length: most }, (_, index) => index + 1);
  const entry = (/** @type {number} */ count) => {
    const write = (/** @type {Event} */ event) => {
      const moves = Number(valueOf(event));
      if (Number.isInteger(moves) && moves > 0 && moves < 1e15) best.set(count, moves);
      else best.delete(count);
      game.announce("change");
    };
    return html`<input
      type="number"
      min="1"
      aria-label=${text.say("discover.entry", { count })}
      .value=${String(best.get(count) ?? "")}
      @change=${write}
    />`;
  };
  const guess = (/** @type {string} */ words) => {
    session.guess = words;
    game.announce("change");
  };
  return html`<div class="discovery ${session.discoveryLocked ? "locked" : ""}">
    <p>${text.say("discover.invitation")}</p>
    ${table(text.say("discover.best"), [text.say("control.discs"), ...discs], [[text.say("discover.best"), ...discs.map(entry)]])}
    ${textField(text.say("discover.guess"), session.guess, guess, { eager: true })}
    ${session.discoveryLocked ? "" : html`<p class="note"><a href=${forPupils} target="_blank">${text.say("discover.link")}</a></p>`}
  </div>`;
}
