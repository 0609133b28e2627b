import { html } from "lit";
import { findSquare } from "../../api/words.js";
import { letters } from "../../views/charts/letters.js";
import { JobTask } from "../../model/job-task.js";
import { defineFigure } from "../base/figure.js";
import { WordFigure } from "./parts/word-figure.js";

/**
 * The greedy rule, run for real, beside the discs that move.
 * @extends {WordFigure<"greedy">}
 */
class Greedy extends WordFigure {
  /** For each letter, what was chosen and the period of the square that each smaller one would have made. */
  #choices = new JobTask(this, {
    subject: () => 2 ** this.settings.discs - 1,
    job: async (length, job) => {
      /** @type {{ letter: number, refused: number[] }[]} */
      const choices = [];
      while (choices.length < length) {
        const [word, refused] = [choices.map(({ letter }) => letter), /** @type {number[]} */ ([])];
        for (let square; (square = await findSquare([...word, refused.length + 1], job));)
          refused.push(square.period);
        choices.push({ letter: refused.length + 1, refused });
      }
      return choices;
    },
  });

  note() {
    return (this.game.timeline.moveBefore()?.disc ?? 1) - 1;
  }

  controls() {
    return html`${this.stepper("discs")} ${this.toggle("sound", "words.sound")}`;
  }

  content() {
    const [choices, told] = [this.#choices.answer ?? [], Number(this.told)];
    const word = choices.map(({ letter }) => letter);
    const last = told > 0 ? choices[told - 1] : undefined;
    const refusals = last?.refused.map((period, index) => {
      const block = [...word.slice(0, told - 1), index + 1].slice(-period).join("");
      return html`<li>${this.say("greedy.refused", { letter: index + 1, block })}</li>`;
    });
    const beside = html`${letters(this.say("figure.greedy"), word, { tone: this.toneOf })}
      <ul class="equations refusals">
        ${refusals}
      </ul>`;
    const task = last
      ? this.say("greedy.chosen", {
          letter: last.letter,
          disc: this.game.timeline.moveBefore()?.disc ?? "",
        })
      : this.say("words.task");
    return this.stage({ views: ["board"], beside, task });
  }
}

export default defineFigure("greedy", Greedy);
