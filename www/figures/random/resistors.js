import { html } from "lit";
import { layout } from "../../api/graph.js";
import { hittingTime, resistance, starLeg } from "../../api/walk.js";
import { drawing } from "../../views/canvas/drawing.js";
import { display } from "../../views/base/formula.js";
import { JobTask } from "../../model/job-task.js";
import { between, clamp, dot, ease, label, polyline, stroke } from "../../views/canvas/shapes.js";
import { Tween } from "../../views/base/tween.js";
import { range } from "../base/counts.js";
import { defineFigure, Figure } from "../base/figure.js";
import { steps } from "../base/steps.js";

/** @import { Layout } from "../../api/graph.js" */
/** @import { Point, Sheet } from "../../views/canvas/canvas-view.js" */

/**
 * The electrical proof: triangles become stars, level by level.
 * @extends {Figure<"resistors">}
 */
class Resistors extends Figure {
  #level = new Tween(this, 0);
  #network = new JobTask(this, {
    subject: () => this.settings.discs,
    job: async (discs, job) => ({
      graph: await layout({ discs }, job),
      legs: await Promise.all(range(1, discs).map((level) => starLeg(level, job))),
      ohms: (await resistance({ discs }, job)).exact,
      mean: (await hittingTime({ discs }, job)).mean.exact,
    }),
  });

  controls() {
    return this.stepper("discs");
  }

  content() {
    const { discs } = this.settings;
    const step = Math.min(this.settings.step, discs + 1);
    const network = this.#network.answer;
    const legs = ["1", ...(network?.legs.map((leg) => leg.exact ?? "") ?? [])];
    const level = this.#level.running ? Math.min(this.#level.value, discs) : Math.min(step, discs);
    const go = (/** @type {number} */ to) => {
      this.#level.set(level);
      this.set({ step: to });
      this.#level.glideTo(Math.min(to, discs), 1.4);
    };
    const stage = step === 0 ? "edges" : step === 1 ? "first" : step <= discs ? "next" : "commute";
    const fraction = (text = "0") => text.replace(/(\d+)\/(\d+)/, "\\frac{$1}{$2}");
    const edges = (network?.graph.edges.length ?? 0) / 2;
    const formulas = {
      edges: display`m_{${discs}} = ${edges}`,
      first: display`R(1) = \frac{1·1}{1 + 1 + 1} = ${fraction(legs[1])}  \text{ (9)}`,
      next: display`R(${step}) = R(${step - 1}) + \frac{2R(${step - 1}) + 1}{3}  = ${fraction(legs[step])}  \text{ (10)}`,
      commute: display`E_{1→3}(${discs}) = m_{${discs}}·2R(${discs})  = ${edges}·${fraction(network?.ohms)} = ${fraction(network?.mean)}  \text{ (12)}`,
    };
    const caption = this.say(`resistors.${stage}`);
    return html`<p class="headline" role="status">${caption}</p>
      ${drawing({ label: caption, paint: (sheet) => network && paint(sheet, network.graph, discs, level, legs) })}
      ${formulas[stage]} ${steps(this.text, step, discs + 2, go)}`;
  }
}

/** @type {(sheet: Sheet, graph: Layout, discs: number, level: number, legs: string[]) => void} */
function paint(sheet, { positions, edges }, discs, level, legs) {
  const { pen, size, palette } = sheet;
  const [side, height] = [2 ** discs - 1, positions[1]];
  const scale = Math.min((size[0] - 50 * palette.em) / side, (size[1] - 50 * palette.em) / height);
  /** @type {(vertex: number) => Point} */
  const pixel = (vertex) => [
    size[0] / 2 + (positions[2 * vertex] - side / 2) * scale,
    size[1] / 2 + (positions[2 * vertex + 1] - height / 2) * scale,
  ];
  /** The corner, on a peg, of one of the copies of so many discs. */
  const corner = (/** @type {number[]} */ ...[height, copy, peg]) =>
    pixel(copy * 3 ** height + (peg * (3 ** height - 1)) / 2);
  /** @type {(height: number, copy: number) => Point} */
  const centre = (height, copy) =>
    between(
      corner(height, copy, 1),
      between(corner(height, copy, 0), corner(height, copy, 2), 0.5),
      2 / 3,
    );
  /** @type {(points: Point[], color: string) => void} */
  const wire = (points, color) => {
    pen.beginPath();
    polyline(pen, points);
    stroke(pen, color, 2);
  };

  const [done, morph] = [Math.floor(level), ease(level % 1)];
  const merged = Math.ceil(level);
  for (let edge = 0; edge < edges.length; edge += 2) {
    const [from, to] = edges.subarray(edge, edge + 2);
    if (Math.floor(from / 3 ** merged) !== Math.floor(to / 3 ** merged))
      resistor(sheet, pixel(from), pixel(to), palette.muted, merged > 0 ? "1" : "");
  }
  for (let copy = 0; merged > 0 && copy < 3 ** (discs - merged); copy++) {
    const hub = centre(merged, copy);
    for (const peg of [0, 1, 2]) {
      const [next, third, part] = [(peg + 1) % 3, (peg + 2) % 3, 3 * copy + peg];
      if (morph === 0) {
        // Where the legs are too short for labels, the one at the top corner speaks for all.
        const isTop = peg === 1 && copy === (3 ** (discs - merged) - 1) / 2;
        resistor(sheet, corner(merged, copy, peg), hub, palette.pegs[2], legs[merged], isTop);
        continue;
      }
      const bridge = [part, 3 * copy + next].map((end) =>
        between(corner(done, end, third), hub, morph),
      );
      wire(
        [corner(merged, copy, peg), centre(done, part), ...bridge, centre(done, 3 * copy + next)],
        palette.way,
      );
    }
  }
  for (const peg of [0, 1, 2]) {
    const [x, y] = corner(discs, 0, peg);
    dot(pen, [x, y], 5 * palette.em, palette.pegs[peg]);
    const name = /** @type {Point} */ (
      peg === 1 ? [x, y - 15 * palette.em] : [x + 15 * (peg - 1) * palette.em, y]
    );
    if (sheet.labels) label(sheet, sheet.names.of(peg), name, 15 * palette.em, palette.pegs[peg]);
  }
}

/** @type {(sheet: Sheet, from: Point, to: Point, color: string, ohms: string, insists?: boolean) => void} */
function resistor(sheet, from, to, color, ohms, insists) {
  const { pen, palette } = sheet;
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [span, swing] = [Math.min(0.5, 60 / length), clamp(length / 14, 1.5, 6)];
  /** @type {(fraction: number, aside: number) => Point} */
  const along = (fraction, aside) => {
    const [x, y] = between(from, to, fraction);
    return [x + (aside * (to[1] - from[1])) / length, y - (aside * (to[0] - from[0])) / length];
  };
  const teeth = [0, 1, 3, 5, 7, 9, 11, 12].map((at, index) =>
    along(0.5 + span * (at / 12 - 0.5), at % 12 === 0 ? 0 : (-1) ** index * swing),
  );
  pen.beginPath();
  polyline(pen, [from, ...teeth, to]);
  stroke(pen, color, clamp(length / 40, 1, 2));
  const hasRoom = length > 44 + 5 * ohms.length;
  if (!sheet.labels || !(hasRoom || insists)) return;
  const aside = swing + (hasRoom ? 8 : 20) + 3 * ohms.length;
  label(sheet, ohms, along(0.5, aside), 13 * palette.em, palette.ink);
}

export default defineFigure("resistors", Resistors);
