import { wasm } from "./runtime/engine.js";
import { borrow } from "./runtime/handles.js";
import { runJob, snapshot } from "./runtime/jobs.js";
import { Route, rulesHandle } from "./route.js";

/** @import * as Wasm from "./generated/hanoi.js" */
/** @import { Job, Puzzle, Stacks, State } from "./types.js" */
/** @typedef {Wasm.Method} Method */

/**
 * @typedef {object} Layout
 * @property {number} order How many vertices there are.
 * @property {boolean} directed Whether some move cannot be undone.
 * @property {Float32Array} positions x and y for each vertex. Edges are about 1 long; y grows downward.
 * @property {Uint32Array} edges Pairs of vertices: each edge once, or each arc when directed.
 * @property {Float32Array} bends For each edge, how far its middle lies to its right, as a share of its length. Empty if all are straight.
 * @property {(vertex: number) => Stacks} stateOf
 * @property {(state: State) => number} vertexOf By `folded`, that of its shape; by `ways`, −1 if it is on none.
 */

/**
 * `degrees` says how many states have each number of moves.
 * @typedef {Pick<Wasm.StatsData, "order" | "size" | "directed" | "connected" | "diameter" | "radius"> & { degrees: Record<number, bigint> }} GraphStats
 */

/**
 * The state graph, with a position for each vertex.
 * @param {Puzzle} puzzle
 * @param {Job & { method?: Method }} [job]
 * @returns {Promise<Layout>}
 */
export async function layout(puzzle, job = {}) {
  const task = snapshot(puzzle);
  const { method, directed, positions, edges, bends, list } = await runJob("layout", job, task);
  // The cache must not hold on to the large arrays, so it gets a key of its own.
  const key = {};
  const index = () => borrow(key, () => new wasm.VertexIndex(rulesHandle(task), list, method));
  return {
    order: positions.length / 2,
    directed,
    positions,
    edges,
    bends,
    stateOf: (vertex) => index().stateOf(vertex),
    vertexOf: (state) => index().vertexOf(state) ?? -1,
  };
}

/**
 * Counts and distances that describe the whole state graph.
 * @param {Puzzle} puzzle
 * @param {Job & { diameter?: boolean }} [job] With `diameter: false` it only counts, which is far quicker.
 * @returns {Promise<GraphStats>}
 */
export async function graphStats(puzzle, job = {}) {
  const stats = await runJob("graphStats", job, snapshot(puzzle));
  return { ...stats, degrees: Object.fromEntries(stats.degrees) };
}

/**
 * The fewest moves from `from` to each vertex of the layout; `Infinity` where there is no way.
 * @param {Puzzle} puzzle
 * @param {Job} [job]
 * @returns {Promise<Float64Array>}
 */
export async function distances(puzzle, job = {}) {
  return runJob("distances", job, snapshot(puzzle));
}

/**
 * A way through every state exactly once, from whichever state suits, or `null` if there is none.
 * @param {Puzzle} puzzle
 * @param {Job} [job]
 * @returns {Promise<Route | null>}
 */
export async function hamiltonianPath(puzzle, job = {}) {
  const task = snapshot(puzzle);
  const data = await runJob("hamiltonianPath", job, task);
  return data ? new Route(task, data) : null;
}

/**
 * The state graph as a file, with labels and positions. In both formats y grows upward.
 * @param {Puzzle} puzzle
 * @param {"graphml" | "dot"} format
 * @param {Job & { method?: Method }} [job]
 * @returns {Promise<string>}
 */
export async function exportGraph(puzzle, format, job = {}) {
  return runJob("exportGraph", job, snapshot(puzzle), format);
}
