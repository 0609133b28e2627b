import { html } from "lit";
import { MAX_TEXT } from "../../api/check.js";
import { load, seek } from "../../model/commands.js";
import sheet from "../../styles/check.css?inline";
import { chart } from "../../views/charts/chart.js";
import { button, segments } from "../../views/controls/buttons.js";
import { stepper } from "../../views/controls/fields.js";
import { progress } from "../../views/controls/progress.js";
import { listEditor } from "./parts/list-editor.js";
import { JobTask } from "../../model/job-task.js";
import { verdict } from "./parts/verdict.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { puzzleForm } from "../base/puzzle-form.js";

/** @import { PackedReport } from "../../api/check.js" */
/** @import { Marking } from "../../model/marking.js" */

/** A longer list would make the text box crawl, so it is kept aside. */
const MAX_SHOWN = 100_000;

/**
 * Marks a pasted list of moves.
 * @extends {GameFigure<"check">}
 */
class Check extends GameFigure {
  sheet = sheet;

  #distances = new JobTask(this, {
    // A function is compared by identity, which spares comparing a million moves.
    subject: () => this.narration?.distances,
    job: (distances, job) => distances(job),
  });

  /** Whether the puzzle has no settings but its numbers of discs and pegs. */
  get #isUsual() {
    return Object.entries(this.game.puzzle).every(
      ([field, value]) =>
        value === undefined || (typeof value === "number" && ["discs", "pegs"].includes(field)),
    );
  }

  controls() {
    const { controller } = this;
    const { puzzle, rules } = this.game;
    const size = (
      /** @type {"discs" | "pegs"} */ field,
      /** @type {number} */ least,
      /** @type {number} */ most,
    ) =>
      stepper(
        this.text,
        this.say(`control.${field}`),
        { value: rules[field], least, most },
        (value) => controller.dispatch(load({ ...puzzle, [field]: value })),
      );
    return html`${this.#isUsual ? html`${size("discs", 1, 64)} ${size("pegs", 3, 10)}` : ""}
      <details class="whole-row">
        <summary>${this.say("check.rules")}</summary>
        ${puzzleForm({ controller, isAlone: true })}
      </details>`;
  }

  /** @param {string} list */
  #enter(list) {
    this.set({ list, which: 0 });
  }

  /** @param {File | undefined} file */
  #read(file) {
    if (!file) return;
    const fail = (/** @type {string} */ problem) => this.controller.object(problem);
    if (file.size > MAX_TEXT) return fail(this.say("check.tooBig", { megabytes: MAX_TEXT / 1e6 }));
    // Unlike Blob.text, this honours the mark with which a file in UTF-16 begins.
    const reader = new FileReader();
    reader.onload = () => this.#enter(String(reader.result));
    reader.onerror = () => fail(this.say("check.unopened"));
    reader.readAsText(file);
  }

  content() {
    const { list, first } = this.settings;
    const [marking, distances = []] = [this.narration, this.#distances.answer];
    const report = marking?.report;
    const isSample = list === this.model.fields.list.usual;
    const isAside = list.length > MAX_SHOWN;
    const drop = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.#read(event.dataTransfer.files[0]);
    };
    const paste = (/** @type {ClipboardEvent} */ event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= MAX_SHOWN) return;
      event.preventDefault();
      this.#enter(pasted);
    };
    const choose = () => {
      const input = Object.assign(document.createElement("input"), { type: "file" });
      input.onchange = () => this.#read(input.files?.[0]);
      input.click();
    };
    const editor = listEditor({
      label: this.say("check.list"),
      value: isAside ? "" : isSample ? this.text.names.spell(list) : list,
      placeholder: isAside ? this.say("check.aside", { count: list.length }) : undefined,
      ...(!isAside && {
        read: report?.reading?.lines,
        flagged: marking?.flagged,
        shown: marking?.shown,
      }),
      enter: (value) => this.#enter(value),
    });
    const asksFirstPeg =
      first !== "auto" ||
      report?.reading?.firstPeg !== undefined ||
      marking?.unreadable?.reason === "whichFirstPeg";
    return html`<div class="split marking" @dragover=${drop} @drop=${drop} @paste=${paste}>
        <div>
          ${editor}
          <div class="settings">
            ${button(this.say("check.file"), choose, { outward: true })}
            ${asksFirstPeg ? this.segments("first", "check.first") : ""}
          </div>
        </div>
        <div>
          <div role="status">
            ${marking && list.trim() ? verdict(this.text, marking, this.game.puzzle) : ""}
          </div>
          ${progress(this.text, this.controller.narration)} ${report ? this.#offers(report) : ""}
          ${marking ? this.#lists(marking) : ""}
          ${distances.length > 1 && !report?.reading?.moreDiscs ? this.#chart(distances) : ""}
        </div>
      </div>
      ${this.stage({ task: this.say(report?.moves.length ? "check.task" : "check.list"), insists: true })}`;
  }

  /** @param {number} move */
  #showMove(move) {
    this.controller.dispatch(seek(BigInt(move)));
    this.querySelector(".pictures")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {PackedReport} report */
  #offers({ firstDetour, reading }) {
    const [{ game }, discs] = [this, reading?.moreDiscs];
    if (discs && this.#isUsual && !this.context.locked) {
      const resize = () => this.controller.dispatch(load({ ...game.puzzle, discs }));
      return button(this.say("check.useDiscs", { count: discs }), resize, { primary: true });
    }
    if (discs || firstDetour === undefined) return "";
    const move = firstDetour + 1;
    return button(this.say("check.detour", { move }), () => this.#showMove(move));
  }

  /** @param {Marking} marking */
  #lists({ lists, report }) {
    if (lists.length < 2) return "";
    const { which } = this.settings;
    /** @type {[number, string][]} */
    const choices = lists.map(({ firstLine, lastLine, moves }, index) => {
      const lines = firstLine === lastLine ? `${firstLine}` : `${firstLine}–${lastLine}`;
      const key = firstLine === lastLine ? "check.listOnLine" : "check.listOnLines";
      return [index + 1, this.say(key, { lines, count: moves })];
    });
    const label = this.say("check.lists", { count: lists.length });
    const chosen = report?.reading ? report.reading.list + 1 : which;
    return html`<p class="note">${label}</p>
      ${segments(label, choices, chosen, (which) => this.set({ which }))}`;
  }

  /** @param {{ move: number, distance: number }[]} distances */
  #chart(distances) {
    const points = distances.map(({ move, distance }) => ({ x: move, y: distance }));
    const name = this.say("check.distance");
    const now = points.filter(({ x }) => BigInt(x) === this.game.timeline.position);
    return chart({
      title: name,
      x: { label: this.say("status.moves"), whole: true },
      y: { label: name, whole: true },
      series: [{ name, kind: "line", points }],
      marks: now,
      pick: (move) => this.controller.dispatch(seek(BigInt(Math.round(move)))),
    });
  }
}

export default defineFigure("check", Check);
