import { html } from "lit";
import { olive } from "../api/classical.js";
import { solve } from "../api/solve.js";
import { arcDiagram } from "../views/arc-diagram.js";
import { Question } from "../views/question.js";
import { counter } from "./frame/counter.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** Olive's algorithm, held against the recursion move by move. */
class Olive extends GameFigure {
  options = { discs: whole(4, 1, 10) };
  #agreement = new Question(this, async (/** @type {number} */ discs, job) => {
    const [own, recursive] = [await olive(discs, job), await solve({ discs }, job)];
    const same = [...own].filter(
      (move, index) => JSON.stringify(move) === JSON.stringify(recursive?.moveAt(index)),
    );
    return { same: same.length, count: own.length, first: own.moveAt(0) };
  });

  puzzle() {
    return { discs: this.options.discs.value };
  }

  /** @param {import("../model/game.js").Game} game */
  async prepare(game) {
    const { puzzle, rules } = game;
    const route = await olive(rules.discs);
    if (game.puzzle === puzzle) game.show(route, "solution");
  }

  controls() {
    return this.stepper(this.options.discs);
  }

  content() {
    const { timeline, state, rules } = this.game;
    const agreement = this.#agreement.onceSeen(rules.discs);
    const stride = agreement?.first.to ?? 1;
    /** @type {[number, number][]} */
    const arcs = [0, 1, 2].map((peg) => [peg, (peg + stride) % 3]);
    const beside = html`<div class="split">
      ${arcDiagram({ pegs: 3, arcs, marked: state.findIndex((stack) => stack.includes(1)) })}
      ${counter(this.text, timeline.count, rules.discs)}
    </div>`;
    const task = this.say(timeline.count % 2n === 0n ? "olive.odd" : "olive.even", {
      turn: timeline.count + 1n,
    });
    return html`${this.stage({ views: ["board"], beside, task, narrates: true })}
      <p class="note">
        ${agreement && this.say("olive.agreement", { same: agreement.same, count: agreement.count })}
      </p>`;
  }
}

export default figure("olive", Olive);
