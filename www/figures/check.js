import { html } from "lit";
import { checkMoves } from "../api/check.js";
import { nextTask } from "../api/jobs.js";
import { layMoves } from "../model/replay.js";
import { button } from "../views/controls/buttons.js";
import { stepper, valueOf } from "../views/controls/fields.js";
import { progress } from "../views/controls/progress.js";
import { Question } from "../views/question.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { oneOf, words } from "./frame/options.js";
import { puzzleForm } from "./frame/puzzle-form.js";

/** @import { Report } from "../api/check.js" */

const EXAMPLE = "1. A → C\n2. A → B\n3. C → A\n4. A → B\n5. A → C\n6. B → A\n7. B → C\n8. A → C\n";
/** A longer list would make the text box crawl, so it is kept aside; nor does it go into a link. */
const MAX_SHOWN = 100_000;
const MAX_LINKED = 4000;
/** The package refuses more; a file is measured before it is read. */
const MAX_FILE = 100_000_000;

/** Marks a pasted list of moves. */
class Check extends GameFigure {
  takesAnyPuzzle = true;
  options = { list: words(EXAMPLE), first: oneOf("auto", "0", "1") };
  /** Counts the lists that were entered, so that a huge one need not be compared with the last. */
  #edition = 0;
  /** @type {string | undefined} */
  #fileProblem;
  #report = new Question(this, async (/** @type {unknown} */ _, job) => {
    const { list, first } = this.options;
    const firstPeg =
      first.value === "auto" ? undefined : /** @type {0 | 1} */ (Number(first.value));
    this.game.reset();
    // Reading a huge list and sending it to a worker would together hold up the page.
    if (list.value.length > MAX_SHOWN) await nextTask();
    const report = await checkMoves(this.game.puzzle, list.value, { ...job, firstPeg });
    await layMoves(this.game, report.moves, job.signal);
    return report;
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

  controls() {
    const { game } = this;
    const { puzzle, rules } = game;
    const isUsual = Object.entries(puzzle).every(
      ([field, value]) =>
        value === undefined || (typeof value === "number" && ["discs", "pegs"].includes(field)),
    );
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
    return html`${isUsual ? html`${size("discs", 1, 64)} ${size("pegs", 3, 10)}` : ""}
      <details class="whole-row">
        <summary>${this.say("check.rules")}</summary>
        ${puzzleForm({ game })}
      </details>`;
  }

  /** @param {string} list */
  #enter(list) {
    [this.#edition, this.#fileProblem] = [this.#edition + 1, undefined];
    this.setter(this.options.list)(list);
  }

  /** @param {File | undefined} file */
  async #read(file) {
    if (!file) return;
    if (file.size <= MAX_FILE) return this.#enter(await file.text());
    this.#fileProblem = this.say("check.tooBig", { megabytes: MAX_FILE / 1e6 });
    this.requestUpdate();
  }

  content() {
    const { list, first } = this.options;
    const report = this.#report.onceSeen([this.#edition, first.value, this.game.puzzle]);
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
    return html`<div class="split" @dragover=${drop} @drop=${drop}>
        <label>
          <span class="note">${this.say("check.list")}</span>
          <textarea
            rows="6"
            spellcheck="false"
            placeholder=${isAside ? this.say("check.aside", { count: list.value.length }) : ""}
            .value=${isAside ? "" : list.value}
            @input=${(/** @type {Event} */ event) => this.#enter(valueOf(event))}
            @paste=${paste}
          ></textarea>
        </label>
        <div>
          <div role="status">${report && list.value.length > 0 ? this.#verdict(report) : ""}</div>
          ${progress(this.text, this.#report)}
          ${this.#fileProblem ? html`<p class="problem" role="alert">${this.#fileProblem}</p>` : ""}
          <div class="settings">
            ${button(this.say("check.file"), choose)} ${this.segments(first, "check.first")}
          </div>
        </div>
      </div>
      ${this.stage({ task: this.say(report?.moves.length ? "check.task" : "check.list"), narrates: true })}`;
  }

  /** @param {number} move */
  #showMove(move) {
    this.game.seek(BigInt(move));
    this.querySelector(".pictures")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Report} report */
  #verdict({ verdict, moves, fault, shortest, firstDetour }) {
    const count = moves.length;
    const key = verdict === "solved" && shortest !== undefined ? "longer" : verdict;
    const facts = {
      count,
      shortest: shortest ?? "",
      extra: BigInt(count) - (shortest ?? 0n),
      line: fault?.line ?? "",
      next: count + 1,
    };
    const detour =
      firstDetour === undefined
        ? ""
        : button(this.say("check.detour", { move: firstDetour + 1 }), () =>
            this.#showMove(firstDetour + 1),
          );
    return html`<p
        class="verdict ${verdict === "illegal" ? "detour" : verdict === "unfinished" ? "" : "good"}"
      >
        <b>${this.say(`check.${verdict}.title`)}</b> ${this.say(`check.${key}`, facts)}
        ${fault ? html`<span lang="en">${fault.reason}.</span>` : ""}
      </p>
      ${detour}`;
  }
}

export default figure("check", Check);
