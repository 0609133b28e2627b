import { html } from "lit";
import { candidateRoutes } from "../../api/classical.js";
import { amount } from "../../views/base/amount.js";
import { JobTask } from "../../model/job-task.js";
import { facts } from "../../views/charts/table.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Any state to any other: does the largest disc move once or twice?
 * @extends {GameFigure<"two-routes">}
 */
class TwoRoutes extends GameFigure {
  #candidates = new JobTask(this, {
    subject: () => this.game.puzzle,
    job: candidateRoutes,
  });

  controls() {
    return html`${this.stepper("discs")} ${this.editButtons()}`;
  }

  content() {
    const both = this.#candidates.answer;
    // Gold is the shortest way everywhere, so it goes to the winner.
    const names = /** @type {("once" | "twice")[]} */ (
      both?.once.proven === false ? ["twice", "once"] : ["once", "twice"]
    );
    const named = names.map(
      (name, rank) => /** @type {const} */ ([name, rank === 0 ? "way" : "peg-3"]),
    );
    const routes = both
      ? named.map(([name, tone]) => ({
          span: { route: both[name], first: 0n, end: both[name].length },
          tone,
        }))
      : [];
    const verdict = both && (both.once.proven ? (both.twice.proven ? "tie" : "once") : "twice");
    const entry = (/** @type {(typeof named)[number]} */ [name, tone]) =>
      /** @type {[unknown, unknown]} */ ([
        html`<i class="mark tone-${tone}"></i>${this.say(`routes.${name}`)}`,
        both ? amount({ value: both[name].length }) : "–",
      ]);
    return html`${facts(named.map(entry))}
    ${this.stage({ task: verdict ? this.say(`routes.verdict.${verdict}`) : undefined, graph: { routes } })}`;
  }
}

export default defineFigure("two-routes", TwoRoutes);
