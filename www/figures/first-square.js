import { html } from "lit";
import { characters, findSquare } from "../api/words.js";
import { progress } from "../views/controls/progress.js";
import { letters } from "../views/letters.js";
import { Question } from "../views/question.js";
import { Figure, figure } from "./frame/figure.js";
import { words } from "./frame/options.js";

/** Of a longer word, only this many letters up to the end of its square are shown. */
const SHOWN = 240;

/** The first square in any word. */
class FirstSquare extends Figure {
  options = { word: words("1, 2, 1, 3, 1, 2, 3, 1, 2, 1") };
  #found = new Question(this, async (/** @type {string} */ typed, job) => {
    const items = typed.split(/[\s,;]+/).filter(Boolean);
    const isNumbers = items.length > 1 && items.every((item) => /^-?\d{1,15}$/.test(item));
    return {
      word: isNumbers ? items : characters(typed),
      square: await findSquare(isNumbers ? items.map(Number) : typed, job),
    };
  });

  content() {
    const { word = [], square } = this.#found.onceSeen(this.options.word.value) ?? {};
    const first = square ? Math.max(0, square.start + 2 * square.period + 8 - SHOWN) : 0;
    const verdict = square
      ? this.say("square.found", { count: square.period, start: square.start + 1 })
      : this.say("square.none", { count: word.length });
    return html`<div class="settings wide">
        ${this.textField(this.options.word, "square.word", { eager: true })}
      </div>
      ${letters(this.say("square.word"), word.slice(first, first + SHOWN), { square: square && { ...square, start: square.start - first } })}
      <p class="headline" role="status">${square === undefined ? "…" : verdict}</p>
      ${progress(this.text, this.#found)}`;
  }
}

export default figure("first-square", FirstSquare);
