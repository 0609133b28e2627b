import { html } from "lit";
import { frameStewart, solve } from "../../api/solve.js";
import { chart } from "../../views/charts/chart.js";
import { JobTask } from "../../model/job-task.js";
import { UNASKED_MEMORY } from "../../model/memory.js";
import { table } from "../../views/charts/table.js";
import { range } from "../base/counts.js";
import { defineFigure, Figure } from "../base/figure.js";

/** @import { Job } from "../../api/types.js" */
/** @typedef {{ x: number, y: number, pegs: number, proven: boolean }} Length The moves y for x discs. */

const PEGS = range(4, 10);
const TABLED = [3, 5, 8, 10, 15, 20, 30, 64];

/**
 * The Frame–Stewart numbers, and which of them are known to be the least.
 * @extends {Figure<"frame-stewart">}
 */
class FrameStewart extends Figure {
  #numbers = new JobTask(this, {
    subject: () => range(1, 64).map((discs) => [discs, this.settings.pegs]),
    job: lengths,
  });
  #table = new JobTask(this, {
    subject: () => PEGS.flatMap((pegs) => TABLED.map((discs) => [discs, pegs])),
    job: lengths,
  });
  #searched = new JobTask(this, { subject: () => PEGS, job: provedBySearch });

  controls() {
    return this.stepper("pegs");
  }

  content() {
    const { pegs } = this.settings;
    const searched = this.#searched.answer ?? new Set();
    const marked = (/** @type {Length} */ entry) => ({
      ...entry,
      proven: entry.proven || searched.has(`${entry.x} ${entry.pegs} ${entry.y}`),
    });
    const points = this.#numbers.answer?.map(marked) ?? [];
    const cells = this.#table.answer?.map(marked);
    const cell = (/** @type {number} */ index) => {
      const entry = cells?.[index];
      return !entry
        ? "…"
        : entry.proven
          ? html`<b>${this.text.number(entry.y)}</b>`
          : `≤ ${this.text.number(entry.y)}`;
    };
    const rows = PEGS.map((count, row) => [
      this.say("numbers.pegs", { count }),
      ...TABLED.map((_, column) => cell(row * TABLED.length + column)),
    ]);
    return html`${chart({
        title: this.say("figure.frame-stewart"),
        x: { label: this.say("control.discs"), whole: true },
        y: { label: this.say("crowd.moves") },
        series: [
          {
            name: this.say("numbers.proved"),
            kind: "dots",
            points: points.filter(({ proven }) => proven),
          },
          {
            name: this.say("numbers.conjectured"),
            kind: "rings",
            tone: "peg-2",
            points: points.filter(({ proven }) => !proven),
          },
        ],
      })}
      ${table(this.say("figure.frame-stewart"), [this.say("control.discs"), ...TABLED], rows, PEGS.indexOf(pegs))}
      <p class="note">${this.say("numbers.note")}</p>`;
  }
}

/** @type {(towers: number[][], job: Job) => Promise<Length[]>} */
async function lengths(towers, { signal }) {
  const found = [];
  for (const [discs, pegs] of towers) {
    const { solution } = await frameStewart(discs, pegs, { signal });
    found.push({ x: discs, y: Number(solution.length), pegs, proven: solution.proven });
  }
  return found;
}

/**
 * The discs, the pegs and the moves of each tower that a quick search proves.
 * @type {(pegCounts: number[], job: Job) => Promise<Set<string>>}
 */
async function provedBySearch(pegCounts, { signal }) {
  const proved = new Set();
  for (const pegs of pegCounts.filter((count) => count > 5)) {
    for (let discs = pegs; ; discs++) {
      const solution = await solve({ discs, pegs }, { signal, memory: UNASKED_MEMORY });
      if (!solution?.proven) break;
      proved.add(`${discs} ${pegs} ${solution.length}`);
    }
  }
  return proved;
}

export default defineFigure("frame-stewart", FrameStewart);
