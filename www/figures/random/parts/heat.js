import { layout } from "../../../api/graph.js";
import { walkField } from "../../../api/walk.js";

/** @import { Job, Puzzle } from "../../../api/types.js" */

/**
 * A field of a walk, as the graph view takes it, with a way to look up a state.
 * @param {{ puzzle: Puzzle, field: Parameters<typeof walkField>[1] }} subject
 * @param {Job} job
 */
export async function heatOf({ puzzle, field }, job) {
  const [values, { vertexOf }] = await Promise.all([
    walkField(puzzle, field, job),
    layout({ discs: puzzle.discs }, job),
  ]);
  const at = (/** @type {number[][]} */ state) => values[vertexOf(state)];
  return { values, least: 0, most: values.reduce((most, value) => Math.max(most, value)), at };
}
