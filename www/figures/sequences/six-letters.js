import { html } from "lit";
import { hanoiWord } from "../../api/words.js";
import { letters } from "../../views/charts/letters.js";
import { JobTask } from "../../model/job-task.js";
import { defineFigure } from "../base/figure.js";
import { WordFigure } from "./parts/word-figure.js";

/** A reversed move carries a bar. */
const spell = (/** @type {number} */ letter) =>
  letter < 3
    ? html`<i>${"abc"[letter]}</i>`
    : html`<i class="barred">${"abc"[letter - 3]}<span class="unseen">̄</span></i>`;

/**
 * The moves as a word on six letters, and folded into five triples.
 * @extends {WordFigure<"six-letters">}
 */
class SixLetters extends WordFigure {
  #words = new JobTask(this, {
    subject: () => 2 ** this.game.rules.discs - 1,
    job: (moves, job) =>
      Promise.all([hanoiWord("moves", moves, job), hanoiWord("triples", moves / 3, job)]),
  });

  note() {
    return this.#words.answer?.[0][Number(this.told) - 1];
  }

  controls() {
    return html`${this.toggle("folded", "words.fold")} ${this.toggle("sound", "words.sound")}`;
  }

  content() {
    const [moves, triples] = this.#words.answer ?? [[], []];
    const name = this.say("figure.six-letters");
    const triple = (/** @type {number} */ kind, /** @type {number} */ index) =>
      html`${moves.slice(3 * index, 3 * index + 3).map(spell)}<small>${kind + 1}</small>`;
    const word = this.settings.folded
      ? letters(name, triples.map(triple), {
          tone: (index) =>
            `triple tone-peg-${triples[index]} ${this.toneOf(3 * index + 2) === "ahead" ? "ahead" : ""}`,
        })
      : letters(name, moves.map(spell), { tone: this.toneOf });
    const key = ["A→B", "B→C", "C→A", "B→A", "C→B", "A→C"].map(
      (move, letter) => html`<span>${spell(letter)} ${this.text.names.spell(move)}</span>`,
    );
    return this.stage({
      views: ["board"],
      beside: html`${word}
        <p class="key">${key}</p>`,
      task: this.say("words.task"),
    });
  }
}

export default defineFigure("six-letters", SixLetters);
