import { html } from "lit";
import { candidateRoutes } from "../api/classical.js";
import { amount } from "../views/amount.js";
import { Question } from "../views/question.js";
import { facts } from "../views/table.js";
import { editButtons } from "./frame/editing.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** Any state to any other: does the largest disc move once or twice? */
class TwoRoutes extends GameFigure {
  options = { discs: whole(3, 2, 64) };
  #candidates = new Question(this, candidateRoutes);

  puzzle() {
    const discs = this.options.discs.value;
    return { discs, from: "A".padEnd(discs, "B"), to: "B".padEnd(discs, "A") };
  }

  controls() {
    return html`${this.stepper(this.options.discs)} ${editButtons(this.text, this.game)}`;
  }

  content() {
    const { rules, start, goals } = this.game;
    const both = this.#candidates.onceSeen({ discs: rules.discs, from: start, to: goals[0] });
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

export default figure("two-routes", TwoRoutes);
