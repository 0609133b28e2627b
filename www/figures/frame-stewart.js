import { html } from "lit";
import { frameStewart } from "../api/solve.js";
import { chart } from "../views/chart.js";
import { Question } from "../views/question.js";
import { table } from "../views/table.js";
import { range } from "./frame/counts.js";
import { Figure, figure } from "./frame/figure.js";
import { whole } from "./frame/options.js";

const PEGS = range(4, 10);
const TABLED = [3, 5, 8, 10, 15, 20, 30, 64];

/** The Frame–Stewart numbers, and which of them are known to be the least. */
class FrameStewart extends Figure {
  options = { pegs: whole(5, 4, 10) };
  #numbers = new Question(this, lengths);
  #table = new Question(this, lengths);

  controls() {
    return this.stepper(this.options.pegs, "control.pegs");
  }

  content() {
    const pegs = this.options.pegs.value;
    const points = this.#numbers.onceSeen(range(1, 64).map((discs) => [discs, pegs])) ?? [];
    const cells = this.#table.onceSeen(PEGS.flatMap((row) => TABLED.map((discs) => [discs, row])));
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

/** @type {(towers: number[][], job: import("../api/types.js").Job) => Promise<{ x: number, y: number, proven: boolean }[]>} */
async function lengths(towers, { signal }) {
  const found = [];
  for (const [discs, pegs] of towers) {
    const { solution } = await frameStewart(discs, pegs, { signal });
    found.push({ x: discs, y: Number(solution.length), proven: solution.proven });
  }
  return found;
}

export default figure("frame-stewart", FrameStewart);
