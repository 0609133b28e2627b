import { wasm } from "./runtime/engine.js";
import { borrow } from "./runtime/handles.js";

/** @import * as Wasm from "./generated/hanoi.js" */
/** @import { Move, Puzzle, Stacks } from "./types.js" */

/** How many moves are fetched from the wasm at a time. */
const BATCH = 4096;

/**
 * The binding's checked form of a puzzle, which must not change afterwards.
 * @param {Puzzle} puzzle
 */
export const rulesHandle = (puzzle, binding = wasm) =>
  borrow(puzzle, () => new binding.Rules(puzzle), binding);

/** @type {(route: Route, binding?: typeof wasm) => Wasm.Route} */
export let routeHandle;
/** @type {(route: Route) => Wasm.RouteData} */
export let routeData;

/** A start and the moves made from it, of any length. */
export class Route {
  #puzzle;
  #data;

  static {
    routeData = (route) => route.#data;
    routeHandle = (route, binding = wasm) => {
      const data = route.#data;
      const create = () =>
        new binding.Route(rulesHandle(route.#puzzle, binding), data.start, data.script);
      return borrow(data, create, binding);
    };
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Wasm.RouteData} data
   */
  constructor(puzzle, data) {
    this.#puzzle = puzzle;
    this.#data = data;
    this.length = routeHandle(this).length();
    /** Whether it is known to be shortest, by theorem or by search. */
    this.proven = data.proven;
  }

  /**
   * How often each disc is carried, from disc 1 on.
   * @returns {bigint[]}
   */
  get movesPerDisc() {
    return routeHandle(this).movesPerDisc();
  }

  /**
   * The move with index k, from 0.
   * @type {(k: bigint | number) => Move}
   */
  moveAt = (k) => routeHandle(this).moveAt(k);

  /**
   * The state after k moves.
   * @type {(k: bigint | number) => Stacks}
   */
  stateAt = (k) =>
    // The start is at hand, where a long route's handle may have to be made anew.
    k === 0n ? structuredClone(this.#data.start) : routeHandle(this).stateAt(k);

  [Symbol.iterator]() {
    return this.slice(0n, this.length);
  }

  /**
   * The moves from index `first` up to `end`.
   * @param {bigint | number} first
   * @param {bigint | number} end
   * @returns {IterableIterator<Move>}
   */
  slice(first, end) {
    let [fetched, bytes, at] = [first, /** @type {Uint8Array} */ (new Uint8Array()), 0];
    // Not a generator, which would take several times as long over a million moves.
    return {
      next: () => {
        if (at === bytes.length) {
          [bytes, at] = [routeHandle(this).moves(fetched, end, BATCH), 0];
          fetched = BigInt(fetched) + BigInt(bytes.length / 4);
          if (bytes.length === 0) return { done: true, value: undefined };
        }
        const value = { disc: bytes[at++], from: bytes[at++], to: bytes[at++], count: bytes[at++] };
        return { done: false, value };
      },
      [Symbol.iterator]() {
        return this;
      },
    };
  }
}
