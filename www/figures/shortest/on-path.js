import { html } from "lit";
import { onShortestPath } from "../../api/classical.js";
import { randomSeed } from "../../api/walk.js";
import { shuffle } from "../../model/commands.js";
import { JobTask } from "../../model/job-task.js";
import { button } from "../../views/controls/buttons.js";
import { defineFigure } from "../base/figure.js";
import { DiscByDisc } from "./parts/disc-by-disc.js";

/**
 * The rule that tells whether a state is on the shortest path.
 * @extends {DiscByDisc<"on-path">}
 */
class OnPath extends DiscByDisc {
  #steps = new JobTask(this, {
    subject: () => ({ discs: this.settings.discs, from: this.game.state }),
    job: onShortestPath,
  });

  controls() {
    const scatter = () => this.controller.dispatch(shuffle("from", randomSeed()));
    return html`${this.stepper("discs")}
    ${this.stateField("from", this.say("counter.state"), this.game.state)}
    ${button(this.say("abandoned.scatter"), scatter)}`;
  }

  content() {
    const steps = this.#steps.answer ?? [];
    const head = html`<tr>
      <th scope="col">${this.say("counter.disc")}</th>
      ${this.pegHeadings()}
      <th scope="col">${this.say("status.moves")}</th>
    </tr>`;
    const rows = steps.map(({ disc, peg, roles, moves }) => {
      const names = roles.map((role) => this.say(`role.${role}`));
      return html`<th scope="row">${disc}</th>
        ${this.pegCells(names, peg)}
        <td class="first">${moves === undefined ? "✕" : this.text.number(moves)}</td>`;
    });
    return this.stage({
      views: ["board"],
      beside: this.readingTable(head, rows),
      task: this.#commentary(steps[this.shownOf(steps) - 1]),
      still: true,
    });
  }

  /** @param {Awaited<ReturnType<typeof onShortestPath>>[number] | undefined} step */
  #commentary(step) {
    if (!step) return "…";
    const { disc, peg, roles, moves } = step;
    if (disc === 1 && moves !== undefined) return this.say("path.on", { count: moves });
    return this.say(`path.${roles[peg]}`, { disc, count: 2 ** (disc - 1) });
  }
}

export default defineFigure("on-path", OnPath);
