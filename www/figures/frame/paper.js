// The five puzzles of Alekseyev and Berger.
import { display } from "../../views/formula.js";

/** @import { CrowdTask } from "../../model/crowd.js" */

/** The largest disc on B and the others on A: half-way through the solution. */
export const halfWay = (/** @type {number} */ discs) => "B".padEnd(discs, "A");

/** @type {Record<string, { task: (discs: number) => CrowdTask, formula: unknown }>} */
export const PAPER = {
  across: {
    task: (discs) => ({ puzzle: { discs } }),
    formula: display`E_{1→3} = \frac{(3^n - 1)(5^n - 3^n)}{2·3^{n-1}}`,
  },
  anyPerfect: {
    task: (discs) => ({ puzzle: { discs, from: "random", to: "any" } }),
    formula: display`E_{r→a} = \frac{5^n - 2·3^n + 1}{4}`,
  },
  back: {
    task: (discs) => ({ puzzle: { discs, to: "any" }, atLeastOneMove: true, logarithmic: true }),
    formula: display`E_{1→a} = \frac{3^n - 1}{2}`,
  },
  half: {
    task: (discs) => ({ puzzle: { discs, from: halfWay(discs), to: "any" } }),
    formula: display`E_{½→a} = \frac{3(5^{n-1} - 3^{n-1})}{2}`,
  },
  onePerfect: {
    task: (discs) => ({ puzzle: { discs, from: "random", to: 0 } }),
    formula: display`E_{r→1} = \frac{5^{n+1} - 2·3^{n+1} + 5}{4}  - (5/3)^n`,
  },
};
