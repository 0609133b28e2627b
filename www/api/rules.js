import { startEngine } from "./runtime/engine.js";
import { snapshot } from "./runtime/jobs.js";
import { Route, rulesHandle } from "./route.js";
import { randomSeed } from "./walk.js";

/** @import { Move, Puzzle, Stacks, State } from "./types.js" */
/** @import { Attempt } from "./generated/hanoi.js" */
/** @typedef {import("./generated/hanoi.js").Refusal} Refusal */
/** @typedef {Extract<Attempt, { refusal: Refusal }> | (Exclude<Attempt, { refusal: Refusal }> & { refusal?: undefined })} Verdict */

/** A checked puzzle, which answers at once. The engine must have been started. */
export class Rules {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = snapshot(puzzle);
    const facts = this.#handle.describe();
    this.sizes = facts.sizes;
    this.capacities = facts.capacities;
    this.arcs = facts.arcs;
    /** Two pegs with no way from the first to the second, if there are any. */
    this.gap = facts.gap;
    this.lift = facts.lift;
    this.family = facts.family;
    /** Whether the discs on a peg can lie in only one order. */
    this.keepsOrder = facts.keepsOrder;
    /** Whether any task is solved in no time. */
    this.solvesAtOnce = facts.solvesAtOnce;
    /** Whether the graph is a part of the gasket. */
    this.hasGasket = facts.hasGasket;
    /** Whether some discs differ only in colour. */
    this.hasColours = facts.hasColours;
    /** Whether the states are counted without a search. */
    this.countsAtOnce = facts.countsAtOnce;
    this.discs = this.sizes.length;
    this.pegs = this.capacities.length;
  }

  get #handle() {
    return rulesHandle(this.puzzle);
  }

  /**
   * How many states there are, if at most `limit`.
   * @param {number} limit
   */
  orderUpTo(limit) {
    return this.#handle.orderUpTo(limit);
  }

  /**
   * How many there are when colours are ignored, if at most `limit`.
   * @param {number} limit
   */
  shapesUpTo(limit) {
    return this.#handle.shapesUpTo(limit);
  }

  /**
   * A shortest solution from a state, for rules that are solved at once. It needs no job.
   * @param {Stacks} from
   */
  solveAtOnce(from) {
    const task = { ...this.puzzle, from };
    const data = rulesHandle(task).solveAtOnce();
    return data ? new Route(this.puzzle, data) : null;
  }

  /** @returns {Stacks} */
  start() {
    return this.#handle.start();
  }

  /**
   * The states that end the puzzle.
   * @returns {Stacks[]}
   */
  goals() {
    return this.#handle.goals();
  }

  /**
   * @param {State} state
   * @param {string} field The name that an error gives it.
   * @returns {Stacks}
   */
  stacks(state, field = "state") {
    return this.#handle.state(state, field);
  }

  /** @param {State} state */
  label(state) {
    return this.#handle.label(state);
  }

  /** @param {State} state */
  perfectPeg(state) {
    return this.#handle.perfectPeg(state);
  }

  /**
   * @param {State} state
   * @returns {Move[]}
   */
  legalMoves(state) {
    return this.#handle.legalMoves(state);
  }

  /**
   * @param {State} state
   * @param {number} from
   * @param {number} to
   * @returns {Verdict}
   */
  play(state, from, to, count = 1) {
    return this.#handle.play(state, from, to, count);
  }

  /**
   * The states that the legal moves lead to, in their order.
   * @param {Stacks} state
   */
  nextStates(state) {
    return this.legalMoves(state).flatMap(({ from, to, count }) => {
      const verdict = this.play(state, from, to, count);
      return verdict.refusal ? [] : [verdict.state];
    });
  }

  /**
   * The state with a disc put on another peg, as in editing.
   * @param {State} state
   * @param {number} disc
   * @param {number} peg
   * @returns {Verdict}
   */
  withDiscOn(state, disc, peg) {
    return this.#handle.withDiscOn(state, disc, peg);
  }

  /** @returns {Stacks} */
  shuffled(seed = randomSeed()) {
    return this.#handle.shuffled(seed);
  }

  /**
   * The route of some moves, which must be legal.
   * @param {Stacks} start
   * @param {Omit<Move, "disc">[]} moves
   * @param {string} field The name that an error gives them.
   */
  route(start, moves, field = "moves") {
    const bytes = new Uint8Array(3 * moves.length);
    moves.forEach(({ from, to, count }, index) => bytes.set([from, to, count], 3 * index));
    return new Route(this.puzzle, this.#handle.route(start, bytes, field));
  }

  /**
   * Up to so many random moves, ending early at a goal.
   * @param {Stacks} start
   * @param {State[]} goals
   * @param {number} moves
   */
  wander(start, goals, moves, seed = randomSeed()) {
    return new Route(this.puzzle, this.#handle.wander(start, goals, moves, seed));
  }
}

/**
 * The moves that can be made from a state, or else from `from`.
 * @param {Puzzle} puzzle
 * @param {State} [state]
 * @returns {Promise<Move[]>}
 */
export async function legalMoves(puzzle, state) {
  const [task, given] = snapshot(/** @type {const} */ ([puzzle, state]), 6);
  await startEngine();
  const rules = rulesHandle(task);
  return rules.legalMoves(given === undefined ? rules.start() : given);
}

/** @type {(first: Stacks, second: Stacks) => boolean} */
export const sameState = (first, second) => first.join("|") === second.join("|");

/** @param {number} peg */
export const pegName = (peg) => String.fromCharCode(65 + peg);
