// The part of a scene that the reader has visited, and the part that lies in sight of it.
import { LINE, SPOT } from "../../api/map.js";

/** @import { GraphMap, Scene, Viewport } from "../../api/map.js" */
/** @import { Rules } from "../../api/rules.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @typedef {{ visited: Map<string, Stacks>, hidesRest: boolean }} Exploration */
/** @typedef {(rows: Float32Array, at: number) => boolean} Test About the pixel at an index. */

/** Pixels are compared to within a few parts of this many. */
const GRID = 8;

/** @type {WeakMap<Stacks, Stacks[]>} */
const neighbours = new WeakMap();

/**
 * The visited states and those one move from them.
 * @type {(rules: Rules, visited: Exploration["visited"]) => Stacks[]}
 */
export const statesInSight = (rules, visited) =>
  [...visited.values()].flatMap((state) => {
    if (!neighbours.has(state)) neighbours.set(state, rules.nextStates(state));
    return [state, ...(neighbours.get(state) ?? [])];
  });

/**
 * A test of whether one of some states is drawn at a pixel.
 * @type {(map: GraphMap, viewport: Viewport, states: Iterable<Stacks>) => Test}
 */
function placesOf(map, viewport, states) {
  const cells = new Set();
  for (const state of states) {
    const pixel = map.pixelOf(state, viewport);
    if (!pixel) continue;
    const [x, y] = pixel.map((coordinate) => Math.round(coordinate * GRID));
    for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) cells.add(`${x + dx} ${y + dy}`);
  }
  return (rows, at) =>
    cells.has(`${Math.round(rows[at] * GRID)} ${Math.round(rows[at + 1] * GRID)}`);
}

/** @type {(scene: Scene, hasSpot: Test, hasLine: Test) => Scene} */
function partOf(scene, hasSpot, hasLine) {
  const { spots, lines, labels, cells } = scene;
  const count = spots.length / SPOT;
  const keptSpots = Array.from({ length: count }, (_, row) => hasSpot(spots, row * SPOT));
  const keptLines = Array.from({ length: lines.length / LINE }, (_, row) =>
    hasLine(lines, row * LINE),
  );
  return {
    ...scene,
    spots: spots.filter((_, at) => keptSpots[Math.floor(at / SPOT)]),
    lines: lines.filter((_, at) => keptLines[Math.floor(at / LINE)]),
    labels: labels.filter((_, row) => keptSpots[row]),
    cells: cells.filter((_, at) => keptSpots[Math.floor(at / (cells.length / count))]),
    holes: new Float32Array(),
  };
}

/**
 * `shown` is all that is drawn, and `inked` the part of it that is not pale.
 * @param {Scene} scene
 * @param {{ map: GraphMap, viewport: Viewport, rules: Rules }} view
 * @param {Exploration} exploration
 */
export function explored(scene, { map, viewport, rules }, { visited, hidesRest }) {
  const isVisited = placesOf(map, viewport, visited.values());
  const inked = partOf(
    scene,
    isVisited,
    (lines, at) => isVisited(lines, at) && isVisited(lines, at + 2),
  );
  if (!hidesRest) return { shown: scene, inked };
  const isInSight = placesOf(map, viewport, statesInSight(rules, visited));
  /** @type {Test} A one-way move shows only from where it can be made. */
  const leavesVisited = (lines, at) =>
    isVisited(lines, at) || (!lines[at + 4] && isVisited(lines, at + 2));
  return { shown: partOf(scene, isInSight, leavesVisited), inked };
}
