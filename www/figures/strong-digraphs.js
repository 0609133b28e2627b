import { html } from "lit";
import { readPuzzle } from "../model/puzzle-fields.js";
import { arcDiagram } from "../views/arc-diagram.js";
import { Question } from "../views/question.js";
import { counts, solveAll } from "./frame/counts.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf, whole } from "./frame/options.js";

/** The five strongly connected digraphs on three pegs, up to renaming. */
const DIGRAPHS = {
  linear: "AB,BA,BC,CB",
  cyclic: "AB,BC,CA",
  cyclicPlus: "AB,BA,BC,CA",
  nearlyComplete: "AB,AC,BC,CA,CB",
  complete: "AB,AC,BA,BC,CA,CB",
};
const NAMES = /** @type {(keyof typeof DIGRAPHS)[]} */ (Object.keys(DIGRAPHS));

/** @type {(name: keyof typeof DIGRAPHS, discs: number) => import("../api/types.js").Puzzle} */
const task = (name, discs) => readPuzzle({ discs: String(discs), arcs: DIGRAPHS[name] });

/** The five ways of orienting three pegs, with their counts and their growth. */
class StrongDigraphs extends GameFigure {
  options = { digraph: oneOf(...NAMES), discs: whole(3, 1, 64) };
  #largest = new Question(this, solveAll);

  puzzle() {
    return task(this.options.digraph.value, this.options.discs.value);
  }

  controls() {
    return this.stepper(this.options.discs);
  }

  content() {
    const { digraph } = this.options;
    const routes = this.#largest.onceSeen(
      NAMES.flatMap((name) => [task(name, 63), task(name, 64)]),
    );
    const cards = NAMES.map((name, index) => {
      const growth =
        routes && Number(routes[2 * index + 1]?.length) / Number(routes[2 * index]?.length);
      return html`<button
        type="button"
        class="button card"
        aria-pressed=${name === digraph.value}
        @click=${() => this.setter(digraph)(name)}
      >
        ${arcDiagram({ pegs: 3, arcs: task(name, 1).arcs ?? [] })}
        <span>${this.say(`digraph.${name}`)}</span>
        <small
          >${this.say("digraph.growth", { factor: growth ? this.text.rounded(growth) : "…" })}</small
        >
      </button>`;
    });
    /** @type {[string, (discs: number) => import("../api/types.js").Puzzle][]} */
    const rows = NAMES.map((name) => [this.say(`digraph.${name}`), (discs) => task(name, discs)]);
    return html`<div class="cards">${cards}</div>
      ${this.stage()} ${counts({ most: 8, rows, current: NAMES.indexOf(digraph.value) })}`;
  }
}

export default figure("strong-digraphs", StrongDigraphs);
