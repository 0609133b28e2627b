import { html } from "lit";
import { graphStats } from "../../api/graph.js";
import { solve } from "../../api/solve.js";
import { amount } from "../../views/amount.js";
import { progress } from "../../views/controls/progress.js";
import { Part, part } from "../../views/part.js";
import { Question } from "../../views/question.js";
import { facts, table } from "../../views/table.js";

/** @import { Job, Puzzle } from "../../api/types.js" */

/** The whole numbers from `first` to `last`. */
export const range = (/** @type {number} */ first, /** @type {number} */ last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/**
 * The length of each puzzle's solution, solved one after another.
 * @param {Puzzle[]} puzzles
 * @param {Job} job
 */
export async function solveAll(puzzles, { signal }) {
  const routes = [];
  for (const puzzle of puzzles) routes.push(await solve(puzzle, { signal }));
  return routes;
}

/**
 * The fewest moves for 1, 2, 3… discs, in a row for each family of puzzles.
 * @extends {Part<{ most: number, rows: [string, (discs: number) => Puzzle][], current?: number }>}
 */
class Counts extends Part {
  #routes = new Question(this, solveAll);
  watchesVisibility = true;

  render() {
    const { most, rows, current } = this.props;
    const discs = range(1, most);
    const routes = this.#routes.onceSeen(
      rows.flatMap(([, puzzleOf]) => discs.map((count) => puzzleOf(count))),
    );
    const cell = (/** @type {number} */ index) => {
      const route = routes?.[index];
      return route
        ? html`${route.proven ? "" : "≤ "}${amount({ value: route.length })}`
        : route === null
          ? "∞"
          : "…";
    };
    const body = rows.map(([name], row) => [
      name,
      ...discs.map((_, column) => cell(row * most + column)),
    ]);
    return table(this.say("counts.fewest"), [this.say("control.discs"), ...discs], body, current);
  }
}

export const counts = part("counts", Counts);

/**
 * The vital statistics of a puzzle's graph.
 * @extends {Part<{ puzzle: Puzzle, degrees?: boolean }>}
 */
class Census extends Part {
  #stats = new Question(this, graphStats);
  watchesVisibility = true;

  render() {
    const stats = this.#stats.onceSeen({ ...this.props.puzzle, from: undefined, to: undefined });
    if (this.#stats.problem) return "";
    const shown = (/** @type {bigint | undefined} */ value) =>
      value === undefined ? undefined : amount({ value });
    const degrees = Object.entries(stats?.degrees ?? {}).map(([degree, count]) =>
      this.say("graph.degree", { degree, count }),
    );
    /** @type {[string, unknown][]} */
    const entries = [
      [this.say("graph.states"), shown(stats?.order)],
      [this.say(stats?.directed ? "graph.arcs" : "graph.edges"), shown(stats?.size)],
    ];
    if (!stats || stats.diameter !== undefined)
      entries.push([this.say("graph.diameter"), shown(stats?.diameter)]);
    if (this.props.degrees)
      entries.push([
        this.say("graph.degrees"),
        stats && html`<small>${degrees.join(" · ")}</small>`,
      ]);
    return html`${facts(entries)} ${progress(this.text, this.#stats)}`;
  }
}

export const census = part("census", Census);
