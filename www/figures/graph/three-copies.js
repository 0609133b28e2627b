import { html } from "lit";
import { layout } from "../../api/graph.js";
import { Rules } from "../../api/rules.js";
import { button } from "../../views/controls/buttons.js";
import { slider } from "../../views/controls/fields.js";
import { drawing } from "../../views/canvas/drawing.js";
import { JobTask } from "../../model/job-task.js";
import {
  between,
  clamp,
  dot,
  ease,
  label,
  mix,
  polyline,
  stroke,
} from "../../views/canvas/shapes.js";
import { Tween } from "../../views/base/tween.js";
import { defineFigure, Figure } from "../base/figure.js";

/** @import { Layout } from "../../api/graph.js" */
/** @import { Point, Sheet } from "../../views/canvas/canvas-view.js" */

const STAGES = /** @type {const} */ (["one", "copies", "mirror", "bridges"]);
const LAST = STAGES.length - 1;
const ROW = Math.sqrt(3) / 2;

/**
 * The graph for one more disc, built from three copies and three bridges.
 * @extends {Figure<"three-copies">}
 */
class ThreeCopies extends Figure {
  #time = new Tween(this, LAST);
  #layouts = new JobTask(this, {
    subject: () => this.settings.discs,
    job: (discs) => Promise.all([layout({ discs }), layout({ discs: discs + 1 })]),
  });

  controls() {
    return this.stepper("discs", "copies.discs");
  }

  content() {
    const { discs, step } = this.settings;
    const layouts = this.#layouts.answer;
    const time = this.#time.running ? this.#time.value : step;
    const caption = this.say(`copies.${STAGES[Math.ceil(time)]}`, {
      count: discs,
      next: discs + 1,
    });
    const build = () => {
      this.set({ step: LAST });
      this.#time.set(0);
      this.#time.glideTo(LAST, 6);
    };
    const scrub = (/** @type {number} */ step) => {
      this.#time.set(step);
      this.set({ step });
    };
    return html`
      <p class="headline" role="status">${caption}</p>
      ${drawing({ label: caption, paint: (sheet) => layouts && paint(sheet, layouts, discs, time) })}
      <div class="settings">
        ${button(this.say("copies.build"), build, { icon: "play", primary: true })}
        ${slider(this.say("control.step"), { value: time, least: 0, most: LAST, step: 0.05 }, this.text.number(Math.ceil(time)), scrub)}
      </div>
    `;
  }
}

/** @type {(sheet: Sheet, layouts: [Layout, Layout], discs: number, time: number) => void} */
function paint(sheet, [small, large], discs, time) {
  const { pen, size, palette } = sheet;
  const [parting, mirroring, bridging] = [0, 1, 2].map((stage) =>
    ease(clamp((time - stage) * 1.25, 0, 1)),
  );
  const [smallSide, side] = [2 ** discs - 1, 2 ** (discs + 1) - 1];
  const scale = Math.min((size[0] - 60) / side, (size[1] - 50) / (side * ROW));
  /** @type {(graph: Layout, vertex: number, across?: number, down?: number) => Point} */
  const pixel = ({ positions }, vertex, across = 0, down = 0) => [
    size[0] / 2 + (positions[2 * vertex] + across - side / 2) * scale,
    size[1] / 2 + (positions[2 * vertex + 1] + (down - side / 2) * ROW) * scale,
  ];
  const gap = side - smallSide;
  const points = Array.from({ length: large.order }, (_, vertex) => {
    const copy = Math.floor(vertex / small.order);
    const parted = pixel(
      small,
      vertex % small.order,
      mix(gap / 2, (copy * gap) / 2, parting),
      mix(gap / 2, copy === 1 ? 0 : gap, parting),
    );
    return between(parted, pixel(large, vertex), mirroring);
  });
  const colorOf = (/** @type {number} */ vertex) =>
    time > 0 ? palette.pegs[Math.floor(vertex / small.order)] : palette.muted;

  for (let edge = 0; edge < large.edges.length; edge += 2) {
    const [from, to] = large.edges.subarray(edge, edge + 2);
    const isBridge = Math.floor(from / small.order) !== Math.floor(to / small.order);
    if (isBridge && bridging === 0) continue;
    pen.beginPath();
    polyline(pen, [points[from], between(points[from], points[to], isBridge ? bridging : 1)]);
    stroke(
      pen,
      isBridge ? palette.way : colorOf(from),
      isBridge ? clamp(scale / 7, 4, 8) : clamp(scale / 25, 1, 2.5),
    );
  }
  const rules = new Rules({ discs: discs + 1 });
  const type = Math.min((scale * 0.9) / (discs + 1.6), 14 * palette.em);
  const isNamed = sheet.labels && type >= 8;
  points.forEach((point, vertex) => {
    dot(
      pen,
      point,
      isNamed ? type * (0.4 * discs + 0.62) : clamp(scale / 6, 1.2, 6),
      colorOf(vertex),
    );
    if (isNamed)
      label(
        sheet,
        sheet.names.spell(rules.label(large.stateOf(vertex))).slice(time > 0 ? 0 : 1),
        point,
        type * 0.92,
        palette.panel,
      );
  });
}

export default defineFigure("three-copies", ThreeCopies);
