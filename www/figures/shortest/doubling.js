import { html } from "lit";
import { solve } from "../../api/solve.js";
import { YEAR } from "../../text/text.js";
import { amount } from "../../views/base/amount.js";
import { button } from "../../views/controls/buttons.js";
import { drawing } from "../../views/canvas/drawing.js";
import { JobTask } from "../../model/job-task.js";
import { clamp, label, slab } from "../../views/canvas/shapes.js";
import { facts } from "../../views/charts/table.js";
import { Tween } from "../../views/base/tween.js";
import { defineFigure, Figure } from "../base/figure.js";

/** Spans of time, in seconds. The caption credits the last. */
const MILESTONES = Object.entries({
  minute: 60,
  hour: 3600,
  day: 86_400,
  month: YEAR / 12,
  year: YEAR,
  century: 100 * YEAR,
  tenMillennia: 1e4 * YEAR,
  millionYears: 1e6 * YEAR,
  hundredMillionYears: 1e8 * YEAR,
  universe: 13.8e9 * YEAR,
});

/**
 * The time for a tower as a bar that always fills the picture, while everything else shrinks.
 * @extends {Figure<"doubling">}
 */
class Doubling extends Figure {
  #drawn = new Tween(this, 0);
  #solution = new JobTask(this, {
    subject: () => ({ discs: this.settings.discs }),
    job: solve,
  });

  content() {
    const { discs } = this.settings;
    const moves = this.#solution.answer?.length;
    const double = () => {
      this.#drawn.set(this.#drawn.running ? this.#drawn.value : discs);
      this.set({ discs: discs + 1 });
      this.#drawn.glideTo(discs + 1, 0.5);
    };
    const caption = this.say("doubling.takes", {
      count: discs,
      time: moves ? this.text.duration(Number(moves)) : "…",
    });
    const drawn = this.#drawn.running ? this.#drawn.value : discs;
    return html`<p class="headline" role="status">${caption}</p>
      ${drawing({ label: caption, paint: (sheet) => this.#paint(sheet, drawn) })}
      <div class="settings">
        ${button(this.say("doubling.add"), double, { primary: true, disabled: discs === this.model.fields.discs.most })}
        ${this.slider("discs", "control.discs")}
      </div>
      ${facts([[this.say("counts.fewest"), moves && amount({ value: moves })]])}`;
  }

  /** @type {(sheet: import("../../views/canvas/canvas-view.js").Sheet, discs: number) => void} */
  #paint(sheet, discs) {
    const { pen, size, palette } = sheet;
    const { em } = palette;
    const [row, pixelsASecond] = [size[1] / 5, (size[0] * 0.8) / 2 ** discs];
    /** @type {(name: string, y: number) => void} */
    const title = (name, y) => label(sheet, name, [0, y], 14 * em, palette.ink, "left");

    // Each disc's share is as long as all the earlier ones together.
    title(this.say("doubling.tower"), 0.3 * row);
    for (let disc = Math.ceil(discs); disc > 0; disc--) {
      const width = 2 ** (disc - 1) * pixelsASecond;
      pen.globalAlpha = disc % 2 === 0 ? 1 : 0.6;
      slab(
        sheet,
        [width - pixelsASecond, 0.3 * row + 12 * em, Math.max(width - 1, 0.1), 0.8 * row],
        4,
        palette.way,
      );
      pen.globalAlpha = 1;
      if (width > 20 * em)
        label(
          sheet,
          String(disc),
          [1.5 * width - pixelsASecond, 0.7 * row + 12 * em],
          14 * em,
          "#24211c",
        );
    }
    const next = MILESTONES.findIndex(([, seconds]) => seconds > 2 ** Math.round(discs));
    // Only the last may run off the picture, since two that did would look equal.
    const end = next < 0 ? MILESTONES.length : next + 1;
    MILESTONES.slice(Math.max(end - 3, 0), end).forEach(([key, seconds], index) => {
      const [y, name] = [(2 + index) * row, this.text.sayOf("doubling", key)];
      const times = this.text.rounded(seconds / (2 ** Math.round(discs) - 1), 2);
      title(
        seconds * pixelsASecond > size[0] ? this.say("doubling.longer", { name, times }) : name,
        y,
      );
      slab(
        sheet,
        [0, y + 12 * em, clamp(seconds * pixelsASecond, 1, size[0] + 20), 0.36 * row],
        4,
        palette.pegs[2],
      );
    });
  }
}

export default defineFigure("doubling", Doubling);
