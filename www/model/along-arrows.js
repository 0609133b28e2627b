// The solution that the proof for strong digraphs describes. It need not be the shortest.
import { solve } from "../api/solve.js";

/** @import { Job, Move } from "../api/types.js" */
/** @import { Game } from "./game/game.js" */

/**
 * @typedef {object} Phase
 * @property {"park" | "hop" | "finish"} kind
 * @property {number} to The peg that the smaller discs go to or, in a hop, the largest.
 * @property {number} end How many moves have been made when it is over.
 */

/**
 * The largest disc follows the arrows to the goal. Before each hop the others go to a third peg, and
 * after the last they join it; the solver stands in for the induction that says they can.
 * @type {(game: Game, job: Job) => Promise<{ routes: import("../api/route.js").Route[], phases: Phase[] }>}
 */
export async function alongArrows({ puzzle, rules, start, goals }, job) {
  /** @type {(discs: number, from: number, to: number) => Promise<Omit<Move, "disc">[]>} */
  const tower = async (discs, from, to) => [
    ...((await solve({ ...puzzle, discs, from, to }, job)) ?? []),
  ];
  const [source = 0, target = 0] = [start, goals[0]].map((end) => rules.perfectPeg(end));
  /** @type {[Omit<Move, "disc">[], Phase[]]} */
  const [moves, phases] = [[], []];
  /** @type {(kind: Phase["kind"], to: number, made: Omit<Move, "disc">[]) => unknown} */
  const add = (kind, to, made) => phases.push({ kind, to, end: moves.push(...made) });

  let parked = source;
  for (const hop of await tower(1, source, target)) {
    const isClear = (/** @type {number} */ peg) => peg !== hop.from && peg !== hop.to;
    const third = [parked, ...rules.capacities.keys()].find(isClear) ?? parked;
    add("park", third, await tower(rules.discs - 1, parked, third));
    add("hop", hop.to, [hop]);
    parked = third;
  }
  add("finish", target, await tower(rules.discs - 1, parked, target));
  return { routes: [rules.route(start, moves)], phases };
}
