import * as wasm from "./generated/hanoi.js";
import { borrow } from "./handles.js";
import { runJob, snapshot } from "./jobs.js";
import { Route, rulesHandle } from "./route.js";

/** @import { Job, Puzzle, Stacks, State } from "./types.js" */
/** @typedef {"gasket" | "nested" | "stress" | "shape"} Method */
/** @typedef {{ directed: boolean, positions: Float32Array, edges: Uint32Array, list?: Uint8Array }} LayoutData */

/**
 * @typedef {object} Layout
 * @property {number} order How many vertices there are.
 * @property {boolean} directed Whether some move cannot be undone.
 * @property {Float32Array} positions x and y for each vertex. Edges are about 1 long; y grows downward.
 * @property {Uint32Array} edges Pairs of vertices: each edge once, or each arc when directed.
 * @property {(vertex: number) => Stacks} stateOf
 * @property {(state: State) => number} vertexOf
 */

/**
 * @typedef {object} GraphStats
 * @property {bigint} order How many states there are.
 * @property {bigint} size How many edges there are, or arcs when directed.
 * @property {boolean} directed Whether some move cannot be undone.
 * @property {boolean} connected Whether every state can be reached from every other.
 * @property {Record<number, bigint>} degrees How many states have each number of moves.
 * @property {bigint} [diameter] Where the graph is connected and this is within reach.
 * @property {bigint} [radius] Known with the diameter.
 */

/**
 * The whole state graph, with a position for each vertex.
 * @param {Puzzle} puzzle
 * @param {Job & { method?: Method }} [job]
 * @returns {Promise<Layout>}
 */
export async function layout(puzzle, job = {}) {
  const task = snapshot(puzzle);
  const { directed, positions, edges, list } = /** @type {LayoutData} */ (
    await runJob("layout", job, task)
  );
  // The cache must not hold on to the large arrays, so it gets a key of its own.
  const key = {};
  const index = () => borrow(key, () => new wasm.VertexIndex(rulesHandle(task), list));
  return {
    order: positions.length / 2,
    directed,
    positions,
    edges,
    stateOf: (vertex) => index().stateOf(vertex),
    vertexOf: (state) => /** @type {number} */ (index().vertexOf(state)),
  };
}

/**
 * Counts and distances that describe the whole state graph.
 * @param {Puzzle} puzzle
 * @param {Job} [job]
 * @returns {Promise<GraphStats>}
 */
export async function graphStats(puzzle, job = {}) {
  return runJob("graphStats", job, snapshot(puzzle));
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
  return data && new Route(task, { ...data, proven: false });
}
