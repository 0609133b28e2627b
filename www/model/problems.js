import { layout } from "../api/graph.js";
import { nextTask } from "../api/runtime/jobs.js";
import { shortestWays } from "../api/ways.js";

/** @import { Job, Puzzle, Stacks } from "../api/types.js" */
/** @typedef {{ from: Stacks, to: Stacks, length: number, ways: number }} Problem */

/**
 * Every task between two states of a small puzzle that has a solution, the shortest first.
 * @type {(puzzle: Puzzle, job: Job) => Promise<Problem[]>}
 */
export async function allProblems(puzzle, { signal }) {
  const { order, stateOf } = await layout(puzzle, { signal, method: "shape" });
  const states = Array.from({ length: order }, (_, vertex) => stateOf(vertex));
  const problems = [];
  for (const from of states) {
    await nextTask();
    for (const to of states.filter((state) => state !== from)) {
      const found = await shortestWays({ ...puzzle, from, to }, { signal });
      if (found)
        problems.push({ from, to, length: Number(found.length), ways: Number(found.count) });
    }
  }
  return problems.sort((first, second) => first.length - second.length);
}
