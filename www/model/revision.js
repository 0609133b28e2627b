// Changes to a puzzle's rules that keep as much of its start and goal as still makes sense.
import { unlessRefused } from "../api/errors.js";
import { Rules } from "../api/rules.js";

/** @import { Goal, Puzzle, Stacks, State } from "../api/types.js" */
/** @import { Game } from "./game/game.js" */
/** @typedef {{ size: number, color?: string }} Disc */

/**
 * The number that a disc has under other rules, or 0 if it is gone. Discs of one size keep their order.
 * @type {(disc: number, before: Rules, after: Rules) => number}
 */
function renumbered(disc, before, after) {
  const size = before.sizes[disc - 1];
  const [first, rank] = [after.sizes.indexOf(size), disc - 1 - before.sizes.indexOf(size)];
  return first >= 0 && after.sizes[first + rank] === size ? first + rank + 1 : 0;
}

/**
 * The nearest state under other rules. A disc that is new, or has lost its place, joins the largest one
 * if there is room.
 * @type {(state: Stacks, before: Rules, after: Rules) => Stacks}
 */
function carried(state, before, after) {
  const { capacities, sizes } = after;
  const stacks = capacities.map((capacity, peg) =>
    (state[peg] ?? []).flatMap((disc) => renumbered(disc, before, after) || []).slice(0, capacity),
  );
  const home = state.findIndex((stack) => stack.includes(before.discs));
  for (let disc = after.discs; disc > 0; disc--) {
    if (stacks.some((stack) => stack.includes(disc))) continue;
    const hasRoom = (/** @type {number} */ peg) => stacks[peg]?.length < capacities[peg];
    const stack = stacks[[home, ...capacities.keys()].find(hasRoom) ?? 0];
    stack.splice(stack.findLastIndex((other) => sizes[other - 1] >= sizes[disc - 1]) + 1, 0, disc);
  }
  if (!unlessRefused(() => after.stacks(stacks)))
    stacks.forEach((stack) => stack.sort((lower, upper) => sizes[upper - 1] - sizes[lower - 1]));
  return stacks;
}

/**
 * Other rules, with a game's start and goal. If a peg held every disc, all pegs grow with the discs.
 * @param {Game} game
 * @param {Puzzle} puzzle Its own start and goal are passed over. Bad rules throw.
 * @returns {Puzzle}
 */
export function revised({ puzzle: old, rules: before, start, goals, endsAtAnyTower }, puzzle) {
  const count = typeof puzzle.discs === "object" ? puzzle.discs.length : Number(puzzle.discs);
  const hasTallPeg = before.capacities.some((height) => height >= before.discs);
  const keepsPace = hasTallPeg && String(puzzle.capacities) === String(old.capacities);
  const growth = keepsPace ? count - before.discs : 0;
  const capacities = growth
    ? puzzle.capacities?.map((height) => Math.max(height + growth, 1))
    : puzzle.capacities;
  const bare = { ...puzzle, capacities, from: undefined, to: undefined };
  const after = new Rules(bare);

  /** @type {(state: Stacks) => State} */
  const carry = (state) => {
    const stacks = carried(state, before, after);
    return after.keepsOrder ? (after.perfectPeg(stacks) ?? after.label(stacks)) : stacks;
  };
  // The default and "any" name no disc, and so may go on as they are.
  const keepsStart = old.from === undefined && unlessRefused(() => after.start());
  const isOpen = old.to === undefined || endsAtAnyTower;
  const keepsGoal = isOpen && unlessRefused(() => new Rules({ ...bare, to: old.to }).goals());
  /** @type {Goal} */
  const to = goals.length === 1 ? carry(goals[0]) : { anyOf: goals.map(carry) };
  return { ...bare, from: keepsStart ? undefined : carry(start), to: keepsGoal ? old.to : to };
}

/**
 * Whether a revision has put a disc of the start, or of a stated goal, on another peg.
 * @type {(before: Game, after: Game) => boolean}
 */
export function hasMovedDiscs(before, after) {
  /** @type {(old: Stacks, next: Stacks | undefined) => boolean} */
  const differ = (old, next) =>
    old.some((stack, peg) =>
      stack
        .map((disc) => renumbered(disc, before.rules, after.rules))
        .some((disc) => disc > 0 && !next?.[peg]?.includes(disc)),
    );
  const isStated = after.puzzle.to !== undefined && !after.endsAtAnyTower;
  const isLost = (/** @type {Stacks} */ goal) => after.goals.every((next) => differ(goal, next));
  return differ(before.start, after.start) || (isStated && before.goals.some(isLost));
}

/**
 * A new peg is as tall as need be and joined to all the others; a removed one takes its arcs along.
 * @param {Rules} rules
 * @param {number} pegs
 * @param {number[]} [heights] Those to begin from, if not the rules' own.
 * @returns {Puzzle}
 */
export function withPegs({ puzzle, arcs, discs, ...rules }, pegs, heights = puzzle.capacities) {
  const all = Array.from({ length: pegs }, (_, peg) => peg);
  const pairs = all.flatMap((from) =>
    all.map((to) => /** @type {[number, number]} */ ([from, to])),
  );
  const isAllowed = (/** @type {number[]} */ [from, to]) =>
    from !== to &&
    (Math.max(from, to) >= rules.pegs || arcs.some((arc) => `${arc}` === `${from},${to}`));
  return {
    ...puzzle,
    pegs: pegs === 3 ? undefined : pegs,
    arcs: puzzle.arcs && pairs.filter(isAllowed),
    capacities: heights && all.map((peg) => heights[peg] ?? discs),
  };
}

/** @type {(rules: Rules, peg: number, height: number) => Puzzle} */
export function withHeight({ puzzle, capacities, discs }, peg, height) {
  const heights = capacities.with(peg, height);
  return { ...puzzle, capacities: heights.every((one) => one >= discs) ? undefined : heights };
}

/** @type {(rules: Rules, arc: [number, number]) => Puzzle} */
export function withArcSwitched({ puzzle, arcs, pegs }, arc) {
  const others = arcs.filter((other) => `${other}` !== `${arc}`);
  const switched = others.length < arcs.length ? others : [...arcs, arc].sort();
  return { ...puzzle, arcs: switched.length === pegs * (pegs - 1) ? undefined : switched };
}

/** @type {(rules: Rules, change: (discs: Disc[]) => Disc[]) => Puzzle} */
export function withDiscs({ puzzle, sizes }, change) {
  const discs = change(
    typeof puzzle.discs === "object" ? [...puzzle.discs] : sizes.map((size) => ({ size })),
  );
  const isPlain = discs.every(({ size, color }, index) => size === index + 1 && !color);
  return { ...puzzle, discs: isPlain ? discs.length : discs };
}

/**
 * New discs are larger than the others unless those, like London's balls, are all of one size.
 * @type {(rules: Rules, count: number) => Puzzle}
 */
export function withDiscCount(rules, count) {
  const largest = rules.sizes[rules.discs - 1];
  const growth = rules.discs > 1 && rules.sizes[0] === largest ? 0 : 1;
  return withDiscs(rules, (discs) =>
    Array.from(
      { length: count },
      (_, index) => discs[index] ?? { size: largest + growth * (index + 1 - discs.length) },
    ),
  );
}
