import { html } from "lit";
import { onceOrTwice } from "../../api/classical.js";
import { randomSeed } from "../../api/walk.js";
import { shuffle } from "../../model/commands.js";
import { JobTask } from "../../model/job-task.js";
import { clamp } from "../../views/canvas/shapes.js";
import { button } from "../../views/controls/buttons.js";
import { defineFigure } from "../base/figure.js";
import { DiscByDisc } from "./parts/disc-by-disc.js";

/** @typedef {Awaited<ReturnType<typeof onceOrTwice>>} Steps */

const plain = (/** @type {number} */ number) => String(number).replace("-", "−");
const signed = (/** @type {number} */ number) => (number > 0 ? `+${number}` : plain(number));
const term = (/** @type {number} */ number) => `${number < 0 ? "−" : "+"} ${Math.abs(number)}`;

/**
 * Romik's automaton, which tells whether the largest disc that differs moves once or twice.
 * @extends {DiscByDisc<"automaton">}
 */
class Automaton extends DiscByDisc {
  #steps = new JobTask(this, {
    subject: () => ({ discs: this.settings.discs, from: this.game.state, to: this.game.goals[0] }),
    job: onceOrTwice,
  });

  controls() {
    const { state, goals } = this.game;
    const scatter = () =>
      this.controller.dispatch((old) =>
        shuffle("to", randomSeed())(shuffle("from", randomSeed())(old)),
      );
    return html`${this.stateField("from", this.say("control.from"), state)}
    ${this.stateField("to", this.say("control.to"), goals[0])}
    ${button(this.say("control.shuffle"), scatter)}`;
  }

  content() {
    const steps = this.#steps.answer;
    const shown = steps?.slice(0, this.shownOf(steps)) ?? [];
    const head = html`<tr>
        <th scope="col" rowspan="2">${this.say("counter.disc")}</th>
        <th scope="colgroup" colspan="3">${this.say("control.from")}</th>
        <th scope="colgroup" colspan="3">${this.say("control.to")}</th>
        <th scope="col" rowspan="2">${this.say("automaton.score")}</th>
      </tr>
      <tr>
        ${this.pegHeadings()} ${this.pegHeadings()}
      </tr>`;
    return this.stage({
      views: ["board"],
      beside: html`${this.#states(shown.at(-1)?.score)}
      ${this.readingTable(head, steps?.map(this.#row) ?? [])}`,
      task: steps ? this.#commentary(shown, shown.length === steps.length) : "…",
      still: true,
    });
  }

  /** @type {(step: Steps[number], index: number, steps: Steps) => unknown} */
  #row = ({ disc, pegs, points, score }, index, steps) => {
    const terms = pegs.map((peg, end) => term(points[end][peg])).join(" ");
    const sum = index > 0 && `${plain(2 * steps[index - 1].score)} ${terms} = `;
    return html`<th scope="row">${disc}</th>
      ${pegs.map((peg, end) => this.pegCells(points[end].map(signed), peg))}
      <td class="first"><span class="sum">${sum || ""}</span><b>${plain(score)}</b></td>`;
  };

  /** @param {number | undefined} score */
  #states(score) {
    const names = [this.say("automaton.twice"), "−1", "0", "1", this.say("automaton.once")];
    const current = score === undefined ? -1 : clamp(score, -2, 2) + 2;
    return html`<ol class="automaton" aria-label=${this.say("automaton.score")}>
      ${names.map((name, at) => html`<li aria-current=${at === current ? "step" : "false"}>${name}</li>`)}
    </ol>`;
  }

  /** @type {(steps: Steps, isOver: boolean) => string} */
  #commentary(steps, isOver) {
    if (steps.length === 0) return this.say("status.atGoal");
    const { disc, score } = steps[steps.length - 1];
    const verdict = score > 0 ? "once" : score < 0 ? "twice" : "tie";
    if (isOver) return this.say(`automaton.verdict.${verdict}`, { disc: steps[0].disc });
    return this.say(steps.length === 1 ? "automaton.begin" : "automaton.open", { disc });
  }
}

export default defineFigure("automaton", Automaton);
