// The peers and baselines that are written in JavaScript, and the measure of a drawing.
import createGraph from "ngraph.graph";

function neighboursOf({ order, edges }) {
  const neighbours = Array.from({ length: order }, () => []);
  for (let at = 0; at < edges.length; at += 2) {
    neighbours[edges[at]].push(edges[at + 1]);
    neighbours[edges[at + 1]].push(edges[at]);
  }
  return neighbours;
}

export function fillNgraph({ order, positions, edges }) {
  const graph = createGraph();
  for (let vertex = 0; vertex < order; vertex++)
    graph.addNode(vertex, { x: positions[2 * vertex], y: positions[2 * vertex + 1] });
  for (let at = 0; at < edges.length; at += 2) graph.addLink(edges[at], edges[at + 1]);
  return graph.getNodeCount();
}

/** Returns a walk of so many moves over a table with a slot for each of `width` neighbours. */
export function tableWalk(graph, width) {
  // A vertex with fewer neighbours repeats some, which flatters the baseline a little.
  const table = Int32Array.from(
    neighboursOf(graph).flatMap((nexts) =>
      Array.from({ length: width }, (_, slot) => nexts[slot % nexts.length]),
    ),
  );
  return (moves) => {
    let [vertex, bits] = [0, 88172645];
    for (let move = 0; move < moves; move++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      vertex = table[vertex * width + (((bits >>> 8) * width) >>> 24)];
    }
    return vertex;
  };
}

/** The textbook recursion, as a generator. */
export function* recursion(disc, from, to) {
  if (disc > 1) yield* recursion(disc - 1, from, 3 - from - to);
  yield { disc, from, to, count: 1 };
  if (disc > 1) yield* recursion(disc - 1, 3 - from - to, to);
}

/** The mean over pairs of ((α·drawn − d)/d)², at the best scale α. */
export function normalisedStress(graph, positions) {
  const neighbours = neighboursOf(graph);
  let [pairs, sum, squares] = [0, 0, 0];
  for (let source = 0; source < graph.order; source++) {
    const [queue, distances] = [[source], new Int32Array(graph.order).fill(-1)];
    distances[source] = 0;
    for (const vertex of queue) {
      for (const next of neighbours[vertex]) {
        if (distances[next] >= 0) continue;
        distances[next] = distances[vertex] + 1;
        queue.push(next);
        const ratio =
          Math.hypot(
            positions[2 * next] - positions[2 * source],
            positions[2 * next + 1] - positions[2 * source + 1],
          ) / distances[next];
        [pairs, sum, squares] = [pairs + 1, sum + ratio, squares + ratio * ratio];
      }
    }
  }
  return 1 - (sum * sum) / (squares * pairs);
}
