import { snapshot } from "./jobs.js";
import { Route, rulesHandle } from "./route.js";
import { randomSeed } from "./walk.js";

/** @import { Move, Puzzle, Stacks, State } from "./types.js" */
/** @typedef {{ kind: string } & Record<string, any>} Refusal Why not: a kind, and the pegs or discs concerned. */
/** @typedef {{ state: Stacks, move?: Move, refusal?: undefined } | { refusal: Refusal, reason: string }} Verdict */

/** A checked puzzle, which answers at once. The engine must have been started. */
export class Rules {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = snapshot(puzzle);
    const facts = this.#handle.describe();
    /** @type {number[]} */
    this.sizes = facts.sizes;
    /** @type {number[]} */
    this.capacities = facts.capacities;
    /** @type {[number, number][]} */
    this.arcs = facts.arcs;
    /**
     * Two pegs with no way from the first to the second, if there are any.
     * @type {[number, number] | undefined}
     */
    this.gap = facts.gap;
    /** @type {number} */
    this.lift = facts.lift;
    /** @type {import("./graph.js").Method} */
    this.method = facts.method;
    this.discs = this.sizes.length;
    this.pegs = this.capacities.length;
  }

  /** Whether the discs on a peg can lie in only one order. */
  get stacksOneWay() {
    const { slack, irregular } = this.puzzle;
    return !slack && !irregular && new Set(this.sizes).size === this.discs;
  }

  /** Whether these are the rules of Lucas, under which any task is solved in no time. */
  get isClassical() {
    return this.method === "gasket" && this.arcs.length === 6 && this.lift === 1;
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

  /** @returns {Stacks} */
  start() {
    return this.#handle.start();
  }

  /**
   * The goal or, for `"any"`, the perfect states.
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
    return new Route(this.puzzle, { start, script: this.#handle.script(start, bytes, field) });
  }

  /**
   * Up to so many random moves, ending early at a goal.
   * @param {Stacks} start
   * @param {State[]} goals
   * @param {number} moves
   */
  wander(start, goals, moves, seed = randomSeed()) {
    return new Route(this.puzzle, {
      start,
      script: this.#handle.wander(start, goals, moves, seed),
    });
  }
}

/** @type {(first: Stacks, second: Stacks) => boolean} */
export const sameState = (first, second) => first.join("|") === second.join("|");

/** @param {number} peg */
export const pegName = (peg) => String.fromCharCode(65 + peg);
