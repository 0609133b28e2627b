import { isAbort, messageOf } from "../api/errors.js";
import { GraphMap } from "../api/map.js";
import { sameState } from "../api/rules.js";

/** @import { Method } from "../api/graph.js" */
/** @import { Rules } from "../api/rules.js" */
/** @import { Stacks } from "../api/types.js" */

/** The most states that are drawn whole, and the most in a neighbourhood. */
const MAX_WHOLE = 4200;
const MAX_NEAR = 90;

/**
 * A new start or goal leaves the graph as it is.
 * @type {(rules: Rules, method?: Method) => string}
 */
const subjectOf = (rules, method) => JSON.stringify([method, { ...rules.puzzle, from: 0, to: 0 }]);

/** Finds the map for a game: its gasket, its whole graph, or the part around its state. */
export class MapSource {
  /** @type {GraphMap | undefined} */
  map;
  /** Whether the map is only a neighbourhood. */
  partial = false;
  /** @type {string | undefined} */
  problem;
  /** What the map, or the one on its way, is of. */
  #subject = "";
  /** @type {Stacks | undefined} */
  #centre;
  /** @type {AbortController | undefined} */
  #loading;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {Rules} rules
   * @param {Stacks} state
   * @param {Method} [method]
   */
  update(rules, state, method) {
    const subject = subjectOf(rules, method);
    if (subject !== this.#subject) {
      this.release();
      this.#subject = subject;
      this.map = method ? undefined : GraphMap.gasket(rules);
      this.partial = !this.map && !rules.orderUpTo(MAX_WHOLE);
      if (!this.map && !this.partial)
        this.#load((signal) => GraphMap.whole(rules, { method, signal }));
    }
    // One neighbourhood is finished before the next is begun, however fast the state changes.
    if (this.partial && !this.#loading && !(this.#centre && sameState(state, this.#centre))) {
      this.#centre = state;
      this.#load((signal) => GraphMap.around(rules, state, MAX_NEAR, { signal }));
    }
  }

  /**
   * Lets go of a map of other rules, without finding the new one.
   * @param {Rules} rules
   * @param {Method} [method]
   */
  releaseUnlessOf(rules, method) {
    if (subjectOf(rules, method) !== this.#subject) this.release();
  }

  release() {
    this.#loading?.abort();
    this.map?.free();
    this.map = this.problem = this.#centre = this.#loading = undefined;
    this.#subject = "";
  }

  /** @param {(signal: AbortSignal) => Promise<GraphMap>} load */
  async #load(load) {
    const { signal } = (this.#loading = new AbortController());
    try {
      const map = await load(signal);
      if (signal.aborted) return map.free();
      this.map?.free();
      this.map = map;
    } catch (error) {
      if (isAbort(error) || signal.aborted) return;
      this.problem = messageOf(error);
    }
    this.#loading = undefined;
    this.#onChange();
  }
}
