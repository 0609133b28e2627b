import { HanoiError } from "./errors.js";
import { layout } from "./graph.js";
import { snapshot } from "./jobs.js";
import { Rules } from "./rules.js";

/** @import { Method } from "./graph.js" */
/** @import { Job, Puzzle } from "./types.js" */

/** The most states in a file. */
export const MAX_FILE_ORDER = 300_000;
/** Graphviz measures in points. */
const POINTS_PER_EDGE = 72;

/**
 * Labels hold only letters, digits, dots and bars, so neither format has anything to escape.
 * @type {Record<string, { open(directed: boolean): string, node(id: number, label: string, x: number, y: number): string, edge(from: number, to: number, directed: boolean): string, close: string }>}
 */
const FORMATS = {
  graphml: {
    open: (directed) => `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="label" for="node" attr.name="label" attr.type="string"/>
<key id="x" for="node" attr.name="x" attr.type="double"/>
<key id="y" for="node" attr.name="y" attr.type="double"/>
<graph edgedefault="${directed ? "directed" : "undirected"}">`,
    node: (id, label, x, y) =>
      `<node id="n${id}"><data key="label">${label}</data><data key="x">${x.toFixed(4)}</data><data key="y">${y.toFixed(4)}</data></node>`,
    edge: (from, to) => `<edge source="n${from}" target="n${to}"/>`,
    close: "</graph>\n</graphml>\n",
  },
  dot: {
    open: (directed) => `${directed ? "digraph" : "graph"} hanoi {\n  node [shape=plain];`,
    node: (id, label, x, y) =>
      `  n${id} [label="${label}", pos="${(x * POINTS_PER_EDGE).toFixed(2)},${(y * POINTS_PER_EDGE).toFixed(2)}!"];`,
    edge: (from, to, directed) => `  n${from} ${directed ? "->" : "--"} n${to};`,
    close: "}\n",
  },
};

/**
 * The state graph as a file, with labels and positions. In both formats y grows upward.
 * @param {Puzzle} puzzle
 * @param {"graphml" | "dot"} format
 * @param {Job & { method?: Method }} [job]
 * @returns {Promise<string>}
 */
export async function exportGraph(puzzle, format, job = {}) {
  if (!Object.hasOwn(FORMATS, format))
    throw new HanoiError("invalid-argument", "format", 'expected "graphml" or "dot"');
  const task = snapshot(puzzle);
  const { order, directed, positions, edges, stateOf } = await layout(task, job);
  if (order > MAX_FILE_ORDER)
    throw new HanoiError(
      "too-large",
      "discs",
      `a file holds at most ${MAX_FILE_ORDER} states; use fewer discs`,
    );
  const [rules, { open, node, edge, close }] = [new Rules(task), FORMATS[format]];
  const lines = [open(directed)];
  for (let vertex = 0; vertex < order; vertex++)
    lines.push(
      node(
        vertex,
        rules.label(stateOf(vertex)),
        positions[2 * vertex],
        0 - positions[2 * vertex + 1],
      ),
    );
  for (let at = 0; at < edges.length; at += 2) lines.push(edge(edges[at], edges[at + 1], directed));
  return [...lines, close].join("\n");
}
