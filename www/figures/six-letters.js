import { html } from "lit";
import { hanoiWord } from "../api/words.js";
import { letters } from "../views/letters.js";
import { Question } from "../views/question.js";
import { figure } from "./frame/figure.js";
import { flag } from "./frame/options.js";
import { WordFigure } from "./frame/word-figure.js";

const DISCS = 6;
const MOVES = 2 ** DISCS - 1;

/** A reversed move carries a bar. */
const spell = (/** @type {number} */ letter) =>
  letter < 3
    ? html`<i>${"abc"[letter]}</i>`
    : html`<i class="barred">${"abc"[letter - 3]}<span class="unseen">̄</span></i>`;

/** The moves as a word on six letters, and folded into five triples. */
class SixLetters extends WordFigure {
  options = { folded: flag() };
  #words = new Question(this, (/** @type {number} */ moves, job) =>
    Promise.all([hanoiWord("moves", moves, job), hanoiWord("triples", moves / 3, job)]),
  );

  puzzle() {
    return { discs: DISCS };
  }

  note() {
    return this.#words.answer?.[0][this.spelt - 1];
  }

  controls() {
    return html`${this.toggle(this.options.folded, "words.fold")} ${this.soundToggle()}`;
  }

  content() {
    const [moves, triples] = this.#words.onceSeen(MOVES) ?? [[], []];
    const name = this.say("figure.six-letters");
    const folded = triples.slice(0, Math.floor(this.spelt / 3));
    const triple = (/** @type {number} */ kind, /** @type {number} */ index) =>
      html`${moves.slice(3 * index, 3 * index + 3).map(spell)}<small>${kind + 1}</small>`;
    const word = this.options.folded.value
      ? letters(name, folded.map(triple), {
          length: triples.length,
          tone: (index) => `triple tone-peg-${folded[index]}`,
        })
      : letters(name, moves.slice(0, this.spelt).map(spell), {
          length: moves.length,
          tone: (index) => (index === this.spelt - 1 ? "latest" : ""),
        });
    const key = ["A→B", "B→C", "C→A", "B→A", "C→B", "A→C"].map(
      (move, letter) => html`<span>${spell(letter)} ${move}</span>`,
    );
    return this.stage({
      views: ["board"],
      beside: html`${word}
        <p class="key">${key}</p>`,
      task: this.say("words.task"),
      narrates: true,
    });
  }
}

export default figure("six-letters", SixLetters);
