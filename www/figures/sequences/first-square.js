import { html } from "lit";
import { characters, findSquare } from "../../api/words.js";
import { progress } from "../../views/controls/progress.js";
import { letters } from "../../views/charts/letters.js";
import { JobTask } from "../../model/job-task.js";
import { defineFigure, Figure } from "../base/figure.js";

/** Of a longer word, only this many letters up to the end of its square are shown. */
const SHOWN = 240;

/**
 * A text as a reader means it: capitals, spaces and the punctuation between letters make no difference.
 * @param {string} typed
 */
const lettersOf = (typed) =>
  typed
    .toLowerCase()
    .normalize()
    .replace(/[\p{L}\p{N}]/u.test(typed) ? /[\s\p{P}]/gu : /\s/gu, "");

/**
 * The first square in any word.
 * @extends {Figure<"first-square">}
 */
class FirstSquare extends Figure {
  #found = new JobTask(this, {
    subject: () => this.settings.word,
    job: async (typed, job) => {
      const items = typed.split(/[\s,;]+/).filter(Boolean);
      const isNumbers = items.length > 1 && items.every((item) => /^-?\d{1,15}$/.test(item));
      const word = lettersOf(typed);
      return {
        word: isNumbers ? items : characters(word),
        square: await findSquare(isNumbers ? items.map(Number) : word, job),
      };
    },
  });

  content() {
    const { word = [], square } = this.#found.answer ?? {};
    const first = square ? Math.max(0, square.start + 2 * square.period + 8 - SHOWN) : 0;
    const verdict = square
      ? this.say("square.found", { count: square.period, start: square.start + 1 })
      : this.say("square.none", { count: word.length });
    return html`<div class="settings wide">
        ${this.textField("word", "square.word", { eager: true })}
      </div>
      ${letters(this.say("square.word"), word.slice(first, first + SHOWN), { square: square && { ...square, start: square.start - first } })}
      <p class="headline" role="status">${square === undefined ? "…" : verdict}</p>
      ${progress(this.text, this.#found)}`;
  }
}

export default defineFigure("first-square", FirstSquare);
