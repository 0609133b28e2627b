import * as wasm from "./generated/hanoi.js";
import { runJob } from "./runtime/jobs.js";
import { routeHandle, rulesHandle } from "./route.js";

/** @import { Method } from "./graph.js" */
/** @import { Route } from "./route.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Job, Stacks } from "./types.js" */

/** @typedef {wasm.MapPoint} MapPoint An exact point, in units of which an edge has `UNIT`. */
/** @typedef {wasm.Viewport} Viewport */
/** @typedef {wasm.Scene} Scene */

export const UNIT = 2 ** 32;
export const SPOT = 5;
export const LINE = 6;

/** A drawing of a state graph that can be looked at through any window. Free it after use. */
export class GraphMap {
  #handle;

  /** @param {wasm.GraphMap} handle */
  constructor(handle) {
    this.#handle = handle;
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
   * @param {Job & { method?: Method }} job
   */
  static async whole(rules, job) {
    return drawn(rules, await runJob("layout", job, rules.puzzle));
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
    return this.#handle.trace(routeHandle(route), first, end, viewport);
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
 * @param {wasm.LayoutData} layout
 */
function drawn(rules, { directed, positions, edges, list }) {
  return new GraphMap(
    wasm.GraphMap.drawn(rulesHandle(rules.puzzle), directed, positions, edges, list),
  );
}
