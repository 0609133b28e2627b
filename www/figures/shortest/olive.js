import { html } from "lit";
import { olive } from "../../api/classical.js";
import { solve } from "../../api/solve.js";
import sheet from "../../styles/procedures.css?inline";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { JobTask } from "../../model/job-task.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { pseudocode } from "./parts/pseudocode.js";

/** The lines, with their depths. */
const LINES = /** @type {const} */ ([
  ["call", 0],
  ["odd", 1],
  ["even", 1],
  ["remember", 1],
  ["while", 1],
  ["other", 2],
  ["smallest", 2],
]);

/**
 * Olive's algorithm, held against the recursion move by move.
 * @extends {GameFigure<"olive">}
 */
class Olive extends GameFigure {
  sheet = sheet;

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
    const [turn, isOdd] = [this.told, this.told % 2n === 1n];
    const firstLine = rules.discs % 2 === 1 ? "odd" : "even";
    const lit = turn === 0n ? "call" : turn === 1n ? firstLine : isOdd ? "smallest" : "other";
    const beside = html`<div class="split">
      ${arcDiagram({ pegs: 3, arcs, marked: state.findIndex((stack) => stack.includes(1)) })}
      ${pseudocode(
        this.say("code.label"),
        LINES.map(([line, depth]) => [this.say(`code.olive.${line}`), depth]),
        LINES.findIndex(([line]) => line === lit),
      )}
    </div>`;
    const task = this.say(turn === 0n ? "olive.task" : isOdd ? "olive.odd" : "olive.even", {
      turn,
    });
    return html`${this.stage({ views: ["board"], beside, task })}
      <p class="note">
        ${agreement && this.say("olive.agreement", { same: agreement.same, count: agreement.count })}
      </p>`;
  }
}

export default defineFigure("olive", Olive);
