import { html } from "lit";
import { graphStats } from "../../api/graph.js";
import { solve } from "../../api/solve.js";
import { amount } from "../../views/base/amount.js";
import { progress } from "../../views/controls/progress.js";
import { Component, defineComponent } from "../../views/base/component.js";
import { JobTask } from "../../model/job-task.js";
import { facts, table } from "../../views/charts/table.js";

/** @import { Job, Puzzle } from "../../api/types.js" */

/** The whole numbers from `first` to `last`. */
export const range = (/** @type {number} */ first, /** @type {number} */ last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/**
 * The length of each puzzle's solution, solved one after another.
 * @param {Puzzle[]} puzzles
 * @param {Job} job
 */
export async function solveAll(puzzles, { signal, memory }) {
  const routes = [];
  for (const puzzle of puzzles) routes.push(await solve(puzzle, { signal, memory }));
  return routes;
}

/**
 * The fewest moves for 1, 2, 3… discs, in a row for each family of puzzles.
 * @extends {Component<{ most: number, rows: [string, (discs: number) => Puzzle][], current?: number }>}
 */
class Counts extends Component {
  #routes = new JobTask(this, {
    subject: () =>
      this.props.rows.flatMap(([, puzzleOf]) =>
        range(1, this.props.most).map((discs) => puzzleOf(discs)),
      ),
    job: solveAll,
  });
  watchesVisibility = true;

  render() {
    const { most, rows, current } = this.props;
    const discs = range(1, most);
    const routes = this.#routes.answer;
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

export const counts = defineComponent("counts", Counts);

/**
 * The vital statistics of a puzzle's graph.
 * @extends {Component<{ puzzle: Puzzle, degrees?: boolean, tower?: boolean }>}
 */
class Census extends Component {
  #graph = () => ({ ...this.props.puzzle, from: undefined, to: undefined });
  #stats = new JobTask(this, {
    subject: this.#graph,
    job: (puzzle, job) => graphStats(puzzle, { ...job, diameter: false }),
  });
  #extremes = new JobTask(this, { subject: this.#graph, job: graphStats });
  #tower = new JobTask(this, {
    subject: () => (this.props.tower ? this.#graph() : undefined),
    job: solve,
  });
  watchesVisibility = true;

  render() {
    const stats = this.#stats.answer;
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
    const [extremes, tower] = [this.#extremes.answer, this.#tower.answer];
    if (this.props.tower) entries.push([this.say("korf.tower"), shown(tower?.length)]);
    if (extremes ? extremes.diameter !== undefined : !this.#extremes.problem)
      entries.push([this.say("graph.diameter"), shown(extremes?.diameter)]);
    if (this.props.degrees)
      entries.push([
        this.say("graph.degrees"),
        stats && html`<small>${degrees.join(" · ")}</small>`,
      ]);
    return html`${facts(entries)} ${progress(this.text, this.#extremes)}`;
  }
}

export const census = defineComponent("census", Census);
