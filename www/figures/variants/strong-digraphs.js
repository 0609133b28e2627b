import { html } from "lit";
import { DIGRAPH_NAMES, digraphPuzzle } from "../../model/declarations/variants.js";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { JobTask } from "../../model/job-task.js";
import { counts, solveAll } from "../base/counts.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The five ways of orienting three pegs, with their counts and their growth.
 * @extends {GameFigure<"strong-digraphs">}
 */
class StrongDigraphs extends GameFigure {
  #largest = new JobTask(this, {
    subject: () =>
      DIGRAPH_NAMES.flatMap((name) => [digraphPuzzle(name, 63), digraphPuzzle(name, 64)]),
    job: solveAll,
  });

  controls() {
    return this.stepper("discs");
  }

  content() {
    const { digraph } = this.settings;
    const routes = this.#largest.answer;
    const cards = DIGRAPH_NAMES.map((name, index) => {
      const growth =
        routes && Number(routes[2 * index + 1]?.length) / Number(routes[2 * index]?.length);
      return html`<button
        type="button"
        class="button card"
        aria-pressed=${name === digraph}
        @click=${() => this.set({ digraph: name })}
      >
        ${arcDiagram({ pegs: 3, arcs: digraphPuzzle(name, 1).arcs ?? [] })}
        <span>${this.say(`digraph.${name}`)}</span>
        <small
          >${this.say("digraph.growth", { factor: growth ? this.text.rounded(growth) : "…" })}</small
        >
      </button>`;
    });
    /** @type {[string, (discs: number) => import("../../api/types.js").Puzzle][]} */
    const rows = DIGRAPH_NAMES.map((name) => [
      this.say(`digraph.${name}`),
      (discs) => digraphPuzzle(name, discs),
    ]);
    return html`<div class="cards">${cards}</div>
      ${this.stage()} ${counts({ most: 8, rows, current: DIGRAPH_NAMES.indexOf(digraph) })}`;
  }
}

export default defineFigure("strong-digraphs", StrongDigraphs);
