import { html } from "lit";
import { MAX_TEXT } from "../api/check.js";
import { nextTask } from "../api/jobs.js";
import { distancesAlong, mark } from "../model/marking.js";
import { layMoves } from "../model/replay.js";
import { chart } from "../views/chart.js";
import { button, segments } from "../views/controls/buttons.js";
import { stepper } from "../views/controls/fields.js";
import { progress } from "../views/controls/progress.js";
import { listEditor } from "../views/list-editor.js";
import { Question } from "../views/question.js";
import { verdict } from "../views/verdict.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf, whole, words } from "./frame/options.js";
import { puzzleForm } from "./frame/puzzle-form.js";

/** @import { PackedReport } from "../api/check.js" */
/** @import { Marking } from "../model/marking.js" */

const EXAMPLE = "1. A → C\n2. A → B\n3. C → A\n4. A → B\n5. A → C\n6. B → A\n7. B → C\n8. A → C\n";
/** A longer list would make the text box crawl, so it is kept aside; nor does it go into a link. */
const MAX_SHOWN = 100_000;
const MAX_LINKED = 4000;

/** Marks a pasted list of moves. */
class Check extends GameFigure {
  takesAnyPuzzle = true;
  options = { list: words(EXAMPLE), first: oneOf("auto", "0", "1"), which: whole(0, 0, 1000) };
  /** Counts the lists that were entered, so that a huge one need not be compared with the last. */
  #edition = 0;
  /** @type {string | undefined} */
  #fileProblem;
  #marking = new Question(this, async (/** @type {unknown} */ _, job) => {
    const { list, first, which } = this.options;
    const firstPeg =
      first.value === "auto" ? undefined : /** @type {0 | 1} */ (Number(first.value));
    this.game.reset();
    // Reading a huge list and sending it to a worker would together hold up the page.
    if (list.value.length > MAX_SHOWN) await nextTask();
    const chosen = which.value > 0 ? which.value - 1 : undefined;
    const marking = await mark(this.game.puzzle, list.value, { ...job, firstPeg, list: chosen });
    if (marking.report) await layMoves(this.game, marking.report.moves, job.signal);
    return marking;
  });
  #distances = new Question(this, async (/** @type {unknown} */ _, job) => {
    const [report, { puzzle, timeline }] = [this.#marking.answer?.report, this.game];
    return report ? distancesAlong(puzzle, report, (moves) => timeline.stateAt(moves), job) : [];
  });

  keepsPosition = false;

  get fields() {
    const { list, ...rest } = super.fields;
    return { ...rest, ...(list !== undefined && { list: list.length <= MAX_LINKED ? list : "" }) };
  }

  /** @param {import("../model/puzzle-fields.js").Fields} fields */
  open(fields) {
    this.#edition += 1;
    return super.open(fields);
  }

  /** Whether the puzzle has no settings but its numbers of discs and pegs. */
  get #isUsual() {
    return Object.entries(this.game.puzzle).every(
      ([field, value]) =>
        value === undefined || (typeof value === "number" && ["discs", "pegs"].includes(field)),
    );
  }

  controls() {
    const { game } = this;
    const { puzzle, rules } = game;
    const size = (
      /** @type {"discs" | "pegs"} */ field,
      /** @type {number} */ least,
      /** @type {number} */ most,
    ) =>
      stepper(
        this.text,
        this.say(`control.${field}`),
        { value: rules[field], least, most },
        (value) => game.load({ ...puzzle, [field]: value }),
      );
    return html`${this.#isUsual ? html`${size("discs", 1, 64)} ${size("pegs", 3, 10)}` : ""}
      <details class="whole-row">
        <summary>${this.say("check.rules")}</summary>
        ${puzzleForm({ game })}
      </details>`;
  }

  /** @param {string} list */
  #enter(list) {
    [this.#edition, this.#fileProblem] = [this.#edition + 1, undefined];
    this.options.which.value = 0;
    this.setter(this.options.list)(list);
  }

  /** @param {File | undefined} file */
  #read(file) {
    if (!file) return;
    const fail = (/** @type {string} */ problem) => {
      this.#fileProblem = problem;
      this.requestUpdate();
    };
    if (file.size > MAX_TEXT) return fail(this.say("check.tooBig", { megabytes: MAX_TEXT / 1e6 }));
    // Unlike Blob.text, this honours the mark with which a file in UTF-16 begins.
    const reader = new FileReader();
    reader.onload = () => this.#enter(String(reader.result));
    reader.onerror = () => fail(this.say("check.unopened"));
    reader.readAsText(file);
  }

  content() {
    const { list, first, which } = this.options;
    const subject = [this.#edition, first.value, which.value, this.game.puzzle];
    const marking = this.#marking.onceSeen(subject);
    const distances = this.#distances.about([subject, Boolean(marking)]) ?? [];
    const report = marking?.report;
    const isAside = list.value.length > MAX_SHOWN;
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
      value: isAside ? "" : list.value,
      placeholder: isAside ? this.say("check.aside", { count: list.value.length }) : undefined,
      ...(!isAside && {
        read: report?.reading?.lines,
        flagged: marking?.flagged,
        shown: marking?.shown,
      }),
      enter: (value) => this.#enter(value),
    });
    const asksFirstPeg =
      first.value !== "auto" ||
      report?.reading?.firstPeg !== undefined ||
      marking?.unreadable?.reason === "whichFirstPeg";
    return html`<div class="split marking" @dragover=${drop} @drop=${drop} @paste=${paste}>
        <div>
          ${editor}
          <div class="settings">
            ${button(this.say("check.file"), choose)}
            ${asksFirstPeg ? this.segments(first, "check.first") : ""}
          </div>
        </div>
        <div>
          <div role="status">
            ${marking && list.value.trim() ? verdict(this.text, marking, this.game.puzzle) : ""}
          </div>
          ${progress(this.text, this.#marking)}
          ${this.#fileProblem ? html`<p class="problem" role="alert">${this.#fileProblem}</p>` : ""}
          ${report ? this.#offers(report) : ""} ${marking ? this.#lists(marking) : ""}
          ${distances.length > 1 && !report?.reading?.moreDiscs ? this.#chart(distances) : ""}
        </div>
      </div>
      ${this.stage({ task: this.say(report?.moves.length ? "check.task" : "check.list"), narrates: true, insists: true })}`;
  }

  /** @param {number} move */
  #showMove(move) {
    this.game.seek(BigInt(move));
    this.querySelector(".pictures")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {PackedReport} report */
  #offers({ firstDetour, reading }) {
    const [{ game }, discs] = [this, reading?.moreDiscs];
    if (discs && this.#isUsual && !this.context.locked) {
      const load = () => game.load({ ...game.puzzle, discs });
      return button(this.say("check.useDiscs", { count: discs }), load, { primary: true });
    }
    if (discs || firstDetour === undefined) return "";
    const move = firstDetour + 1;
    return button(this.say("check.detour", { move }), () => this.#showMove(move));
  }

  /** @param {Marking} marking */
  #lists({ lists, report }) {
    if (lists.length < 2) return "";
    const { which } = this.options;
    /** @type {[number, string][]} */
    const choices = lists.map(({ firstLine, lastLine, moves }, index) => {
      const lines = firstLine === lastLine ? `${firstLine}` : `${firstLine}–${lastLine}`;
      const key = firstLine === lastLine ? "check.listOnLine" : "check.listOnLines";
      return [index + 1, this.say(key, { lines, count: moves })];
    });
    const label = this.say("check.lists", { count: lists.length });
    const chosen = report?.reading ? report.reading.list + 1 : which.value;
    return html`<p class="note">${label}</p>
      ${segments(label, choices, chosen, this.setter(which))}`;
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
      pick: (move) => this.game.seek(BigInt(Math.round(move))),
    });
  }
}

export default figure("check", Check);
