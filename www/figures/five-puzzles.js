import { html } from "lit";
import { crowd } from "../views/crowd.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf, whole } from "./frame/options.js";
import { PAPER } from "./frame/paper.js";

/** The paper's five puzzles: a formula, one walker and a crowd. */
class FivePuzzles extends GameFigure {
  options = { task: oneOf(...Object.keys(PAPER)), discs: whole(3, 1, 64) };

  get #task() {
    return PAPER[this.options.task.value].task(this.options.discs.value);
  }

  puzzle() {
    const { puzzle } = this.#task;
    return puzzle.from === "random"
      ? { ...puzzle, from: "".padEnd(this.options.discs.value, "BCA") }
      : puzzle;
  }

  /** @param {import("../model/game.js").Game} game */
  prepare(game) {
    game.player.speed = 6;
  }

  controls() {
    return html`${this.segments(this.options.task, "paper")} ${this.stepper(this.options.discs)}`;
  }

  content() {
    const name = this.options.task.value;
    return html`${PAPER[name].formula}
      ${this.stage({ walks: true, shuffles: this.#task.puzzle.from === "random", task: this.say(`paper.task.${name}`), graph: { routes: [] } })}
      <div class="drawer">${crowd(this.#task)}</div>`;
  }
}

export default figure("five-puzzles", FivePuzzles);
