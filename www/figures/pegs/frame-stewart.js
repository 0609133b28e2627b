import { html } from "lit";
import { frameStewart } from "../../api/solve.js";
import { chart } from "../../views/charts/chart.js";
import { JobTask } from "../../model/job-task.js";
import { table } from "../../views/charts/table.js";
import { range } from "../base/counts.js";
import { defineFigure, Figure } from "../base/figure.js";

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

  controls() {
    return this.stepper("pegs");
  }

  content() {
    const { pegs } = this.settings;
    const points = this.#numbers.answer ?? [];
    const cells = this.#table.answer;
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

/** @type {(towers: number[][], job: import("../../api/types.js").Job) => Promise<{ x: number, y: number, proven: boolean }[]>} */
async function lengths(towers, { signal }) {
  const found = [];
  for (const [discs, pegs] of towers) {
    const { solution } = await frameStewart(discs, pegs, { signal });
    found.push({ x: discs, y: Number(solution.length), proven: solution.proven });
  }
  return found;
}

export default defineFigure("frame-stewart", FrameStewart);
