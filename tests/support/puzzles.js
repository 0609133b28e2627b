import { startEngine } from "../../www/api/runtime/engine.js";
import { Rules } from "../../www/api/rules.js";

await startEngine();

export const AWKWARD_COLORS = [
  "red",
  "#0a0",
  "rgb(1, 2, 3)",
  '"><img src=x onerror=alert(1)>',
  "a,b:c & d",
  "",
];

/** A task with a random mix of every rule. */
export function randomPuzzle({ below, pick }) {
  const [count, pegs] = [1 + below(5), 3 + below(2)];
  const sizes = Array.from({ length: count }, () => 1 + below(3)).sort();
  const pairs = Array.from({ length: pegs * pegs }, (_, pair) => [
    Math.floor(pair / pegs),
    pair % pegs,
  ]);
  const options = {
    pegs,
    capacities: Array.from({ length: pegs }, () => 2 + below(4)),
    arcs: pairs.filter(([from, to]) => from !== to && below(4) > 0),
    lift: 1 + below(3),
    slack: below(3),
    irregular: below(2) === 0,
    look: pick([{ balls: true }, { funnels: true }, { order: [2, 0, 1] }]),
  };
  const puzzle = {
    discs: below(2)
      ? count
      : sizes.map((size) => (below(2) ? { size, color: pick(AWKWARD_COLORS) } : { size })),
    ...Object.fromEntries(
      Object.entries(options).filter(([field]) => field === "pegs" || below(3) === 0),
    ),
  };
  const rules = new Rules(puzzle);
  return { ...puzzle, from: rules.shuffled(below(1e9)), to: rules.shuffled(below(1e9)) };
}
