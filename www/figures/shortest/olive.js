import { html } from "lit";
import { olive } from "../../api/classical.js";
import { solve } from "../../api/solve.js";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { JobTask } from "../../model/job-task.js";
import { counter } from "./parts/counter.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Olive's algorithm, held against the recursion move by move.
 * @extends {GameFigure<"olive">}
 */
class Olive extends GameFigure {
  #agreement = new JobTask(this, {
    subject: () => this.settings.discs,
    job: async (discs, job) => {
      const [own, recursive] = [await olive(discs, job), await solve({ discs }, job)];
      const same = [...own].filter(
        (move, index) => JSON.stringify(move) === JSON.stringify(recursive?.moveAt(index)),
      );
      return { same: same.length, count: own.length, first: own.moveAt(0) };
    },
  });

  controls() {
    return this.stepper("discs");
  }

  content() {
    const { state, rules } = this.game;
    const agreement = this.#agreement.answer;
    const stride = agreement?.first.to ?? 1;
    /** @type {[number, number][]} */
    const arcs = [0, 1, 2].map((peg) => [peg, (peg + stride) % 3]);
    const beside = html`<div class="split">
      ${arcDiagram({ pegs: 3, arcs, marked: state.findIndex((stack) => stack.includes(1)) })}
      ${counter(this.text, this.told, rules.discs)}
    </div>`;
    const task = this.say(this.told % 2n === 0n ? "olive.odd" : "olive.even", {
      turn: this.told + 1n,
    });
    return html`${this.stage({ views: ["board"], beside, task })}
      <p class="note">
        ${agreement && this.say("olive.agreement", { same: agreement.same, count: agreement.count })}
      </p>`;
  }
}

export default defineFigure("olive", Olive);
