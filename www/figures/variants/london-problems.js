import { html } from "lit";
import { sameState } from "../../api/rules.js";
import { load } from "../../model/commands.js";
import { JobTask } from "../../model/job-task.js";
import { allProblems } from "../../model/problems.js";
import { downloadCsv } from "../../views/base/download.js";
import { statePicture } from "../../views/board/miniature.js";
import { button, iconButton } from "../../views/controls/buttons.js";
import { menu } from "../../views/controls/fields.js";
import { stateReport } from "../../views/controls/status.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/** @import { Problem } from "../../model/problems.js" */

const PER_PAGE = 12;

/**
 * A table of all the problems of the Tower of London. A filter of 0 lets every one through.
 * @extends {GameFigure<"london-problems">}
 */
class LondonProblems extends GameFigure {
  #problems = new JobTask(this, { subject: () => this.model.puzzle?.({}), job: allProblems });

  content() {
    return html`${this.context.locked ? "" : this.#table()} ${this.stage()}`;
  }

  #table() {
    const { length, ways } = this.settings;
    const all = this.#problems.answer ?? [];
    const chosen = all.filter(
      (one) => [0, one.length].includes(length) && [0, one.ways].includes(ways),
    );
    const pages = Math.max(Math.ceil(chosen.length / PER_PAGE), 1);
    const page = Math.min(this.settings.page, pages);
    const shown = chosen.slice((page - 1) * PER_PAGE, page * PER_PAGE);
    const count = this.#problems.answer
      ? this.say("problems.count", { count: chosen.length })
      : "…";
    return html`<div class="settings">
        ${this.#filter("length", "london.length", all)} ${this.#filter("ways", "drawing.ways", all)}
        <span role="status">${count}</span>
        <span class="ways">
          ${iconButton("previous", this.say("problems.previous"), () => this.set({ page: page - 1 }), { disabled: page === 1 })}
          ${this.say("problems.page", { page, pages })}
          ${iconButton("next", this.say("problems.next"), () => this.set({ page: page + 1 }), { disabled: page === pages })}
        </span>
        ${button(this.say("chart.csv"), () => this.#save(chosen), { disabled: chosen.length === 0, outward: true })}
      </div>
      <ul class="problems">
        ${shown.map((problem) => html`<li>${this.#card(problem)}</li>`)}
      </ul>`;
  }

  /** @type {(name: "length" | "ways", key: import("../../text/text.js").Key, problems: Problem[]) => unknown} */
  #filter(name, key, problems) {
    const values = [
      ...new Set([0, this.settings[name], ...problems.map((problem) => problem[name])]),
    ];
    /** @type {[string, string][]} */
    const options = values
      .sort((first, second) => first - second)
      .map((value) => [String(value), value ? this.text.number(value) : this.say("problems.any")]);
    return menu(this.say(key), options, String(this.settings[name]), (value) =>
      this.set({ [name]: Number(value), page: 1 }),
    );
  }

  /** @param {Problem} problem */
  #card({ from, to, length, ways }) {
    const { rules, puzzle, start, goal } = this.game;
    const play = () => {
      this.set({ way: "0" });
      this.controller.dispatch(load({ ...puzzle, from, to }));
      this.querySelector("hanoi-atlas-board")?.scrollIntoView({ block: "nearest" });
    };
    const facts = `${this.say("problems.moves", { count: length })} · ${this.say("problems.ways", { count: ways })}`;
    const ends = this.say("problems.ends", {
      from: stateReport(this.text, from),
      to: stateReport(this.text, to),
    });
    const isOnBoard = sameState(from, start) && Boolean(goal && sameState(to, goal));
    return html`<button type="button" class="button" aria-pressed=${isOnBoard} @click=${play}>
      <span role="img" aria-label=${ends}
        >${statePicture(rules, from)} → ${statePicture(rules, to)}</span
      >
      <small>${facts}</small>
    </button>`;
  }

  /** @param {Problem[]} problems */
  #save(problems) {
    const { rules } = this.game;
    const headings = /** @type {const} */ ([
      "control.from",
      "control.to",
      "london.length",
      "drawing.ways",
    ]).map((key) => this.say(key));
    const rows = problems.map(({ from, to, length, ways }) => [
      rules.label(from),
      rules.label(to),
      length,
      ways,
    ]);
    downloadCsv("london-problems", headings, rows);
  }
}

export default defineFigure("london-problems", LondonProblems);
