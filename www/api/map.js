import { wasm } from "./runtime/engine.js";
import { runJob } from "./runtime/jobs.js";
import { routeHandle, rulesHandle } from "./route.js";

/** @import * as Wasm from "./generated/hanoi.js" */
/** @import { Method } from "./graph.js" */
/** @import { Route } from "./route.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Job, Puzzle, Stacks } from "./types.js" */

/** @typedef {Wasm.MapPoint} MapPoint An exact point, in units of which an edge has `UNIT`. */
/** @typedef {Wasm.Viewport} Viewport */
/** @typedef {Wasm.Scene} Scene */

export const UNIT = 2 ** 32;
export const SPOT = 6;
export const LINE = 8;

/** A drawing of a state graph that can be looked at through any window. Free it after use. */
export class GraphMap {
  #handle;
  /** The module that the handle is in. */
  #binding = wasm;

  /**
   * @param {Wasm.GraphMap} handle
   * @param {number} order How many vertices it has, if it is written out.
   */
  constructor(handle, order = Infinity) {
    this.#handle = handle;
    this.order = order;
    /** The least distance between two states, in edges. */
    this.spacing = handle.spacing();
    const [topLeft, bottomRight] = handle.bounds();
    /** @type {[MapPoint, MapPoint]} */
    this.bounds = [topLeft, bottomRight];
  }

  /** @param {Rules} rules */
  static gasket(rules) {
    const handle = wasm.GraphMap.gasket(rulesHandle(rules.puzzle));
    return handle && new GraphMap(handle);
  }

  /**
   * @param {Rules} rules
   * @param {Puzzle} task The rules' puzzle, with any start.
   * @param {Job & { method?: Method }} job
   */
  static async of(rules, task, job) {
    return drawn(rules, await runJob("layout", job, task));
  }

  /**
   * @param {Rules} rules
   * @param {Stacks} centre
   * @param {number} limit The most states.
   * @param {Job} job
   */
  static async around(rules, centre, limit, job) {
    return drawn(rules, await runJob("neighbourhood", job, rules.puzzle, centre, limit));
  }

  /**
   * @param {Stacks} state
   * @returns {MapPoint | undefined}
   */
  locate(state) {
    return this.#handle.locate(state);
  }

  /** @type {(state: Stacks, viewport: Viewport) => number[] | undefined} */
  pixelOf(state, { origin, scale }) {
    return this.locate(state)?.map((along, axis) => (Number(along - origin[axis]) * scale) / UNIT);
  }

  /**
   * How far the middle of a move's edge lies to its right, as a share of its length.
   * @type {(from: Stacks, to: Stacks) => number}
   */
  bend(from, to) {
    return this.#handle.bend(from, to);
  }

  /**
   * Lets each state set out from where another map showed it.
   * @type {(other: GraphMap, before: Viewport, after: Viewport) => void}
   */
  morphFrom(other, before, after) {
    if (other.#binding === this.#binding) this.#handle.morphFrom(other.#handle, before, after);
  }

  /** @param {number} fraction How much of the way to their own places the states have gone. */
  morph(fraction) {
    this.#handle.morph(fraction);
  }

  /** @param {Stacks[]} goals */
  measureTo(goals) {
    this.#handle.measureTo(goals);
  }

  /**
   * @param {Viewport} viewport
   * @param {number} mostLabels A scene of more spots than this has no labels.
   * @returns {Scene}
   */
  scene(viewport, mostLabels) {
    return this.#handle.scene(viewport, mostLabels);
  }

  /**
   * The line of some moves of a route, as x and y, with NaN where it is broken.
   * @param {{ route: Route, first: bigint, end: bigint }} span
   * @param {Viewport} viewport
   * @returns {Float32Array}
   */
  trace({ route, first, end }, viewport) {
    return this.#handle.trace(routeHandle(route, this.#binding), first, end, viewport);
  }

  /**
   * @param {Viewport} viewport
   * @param {[number, number]} pixel
   * @param {number} reach
   * @returns {Stacks | undefined}
   */
  stateNear(viewport, [x, y], reach) {
    return this.#handle.stateNear(viewport, x, y, reach);
  }

  free() {
    this.#handle.free();
  }
}

/**
 * @param {Rules} rules
 * @param {Wasm.LayoutData} layout
 */
function drawn(rules, layout) {
  const handle = wasm.GraphMap.drawn(rulesHandle(rules.puzzle), layout);
  return new GraphMap(handle, layout.positions.length / 2);
}
