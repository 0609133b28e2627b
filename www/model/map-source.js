import { isAbort } from "../api/errors.js";
import { GraphMap } from "../api/map.js";
import { sameState } from "../api/rules.js";
import { shortestWays } from "../api/ways.js";
import { MAX_DRAWN, measure } from "./drawings.js";
import { UNASKED_MEMORY } from "./memory.js";

/** @import { Stacks } from "../api/types.js" */
/** @import { ShortestWays } from "../api/ways.js" */
/** @import { Drawing } from "./drawings.js" */
/** @import { Game } from "./game/game.js" */

/**
 * A map, with what it is of.
 * @typedef {object} Found
 * @property {GraphMap} map
 * @property {Drawing | "nearby"} drawing
 * @property {Stacks} [origin] The middle of a neighbourhood, or where the ways begin.
 * @property {ShortestWays} [ways]
 */

/** The most states in a neighbourhood. */
const MAX_NEAR = 90;
/** The milliseconds after which the neighbourhood stands in for ways that are still being sought. */
const PATIENCE = 50;

/**
 * A new start or goal changes only the ways.
 * @type {(game: Game, drawing: Drawing) => string}
 */
const subjectOf = ({ puzzle }, drawing) =>
  JSON.stringify([drawing, drawing === "ways" ? puzzle : { ...puzzle, from: 0, to: 0 }]);

/** @type {(rules: Game["rules"], origin: Stacks, signal: AbortSignal) => Promise<Found>} */
async function neighbourhood(rules, origin, signal) {
  return {
    map: await GraphMap.around(rules, origin, MAX_NEAR, { signal }),
    drawing: "nearby",
    origin,
  };
}

/** Finds the map for a game. Where its ways cannot be drawn, it gives the states. */
export class MapSource {
  /** @type {Found | undefined} */
  found;
  /** @type {GraphMap | undefined} The map before this one, which it can morph from. */
  previous;
  /** @type {unknown} */
  problem;
  /** Whether the ways were asked for in vain. */
  lacksWays = false;
  /** What the map, or the one on its way, is of. */
  #subject = "";
  /** @type {AbortController | undefined} */
  #loading;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isLoading() {
    return this.#loading !== undefined;
  }

  /**
   * @param {Game} game
   * @param {Stacks} state
   * @param {Drawing} drawing
   */
  update(game, state, drawing) {
    this.forgetUnlessOf(game, drawing);
    // One map is finished before the next is begun, however fast the state changes.
    if (this.#loading || this.problem) return;
    const [{ rules, start }, { found }] = [game, this];
    const isFrom = (/** @type {Stacks} */ origin) =>
      found?.origin && sameState(found.origin, origin);
    if (drawing === "ways" && !this.lacksWays) {
      const origin =
        !found || sameState(state, start) ? start : found.map.locate(state) ? found.origin : state;
      if (origin && !isFrom(origin)) this.#load((signal) => this.#ways(game, origin, signal));
    } else if (drawing !== "folded" && !measure(rules).isWhole) {
      if (found?.drawing === "nearby" && isFrom(state)) return;
      this.#load((signal) => neighbourhood(rules, state, signal));
    } else if (!found || found.ways) {
      const [gasket, method] = [GraphMap.gasket(rules), drawing === "folded" ? drawing : undefined];
      if (gasket) return this.#replace({ map: gasket, drawing: "states" });
      this.#load(async (signal) => {
        const map = await GraphMap.of(rules, rules.puzzle, { method, signal });
        return { map, drawing: method ?? "states" };
      });
    }
  }

  /**
   * Lets go of a map of something else, without finding the new one.
   * @type {(game: Game, drawing: Drawing) => void}
   */
  forgetUnlessOf(game, drawing) {
    const subject = subjectOf(game, drawing);
    if (subject === this.#subject) return;
    this.#forget();
    this.#subject = subject;
  }

  release() {
    this.#forget();
    this.previous?.free();
    this.previous = undefined;
  }

  #forget() {
    this.#loading?.abort();
    this.#replace(undefined);
    this.problem = this.#loading = undefined;
    [this.#subject, this.lacksWays] = ["", false];
  }

  /** @param {Found | undefined} found */
  #replace(found) {
    if (this.found) {
      this.previous?.free();
      this.previous = this.found.map;
    }
    this.found = found;
  }

  /** @type {(game: Game, origin: Stacks, signal: AbortSignal) => Promise<Found | undefined>} */
  async #ways({ rules, puzzle }, origin, signal) {
    const [task, job] = [
      { ...puzzle, from: origin },
      { signal, memory: UNASKED_MEMORY },
    ];
    let isSought = true;
    const timer = setTimeout(async () => {
      const standIn = this.found
        ? undefined
        : await neighbourhood(rules, origin, signal).catch(() => undefined);
      if (!standIn || !isSought || signal.aborted) return standIn?.map.free();
      this.#replace(standIn);
      this.#onChange();
    }, PATIENCE);
    try {
      const ways = await shortestWays(task, job);
      if (!ways) return undefined;
      const map = await GraphMap.of(rules, task, { ...job, method: "ways" });
      return map.order <= MAX_DRAWN ? { map, drawing: "ways", origin, ways } : void map.free();
    } catch (error) {
      if (isAbort(error)) throw error;
    } finally {
      clearTimeout(timer);
      isSought = false;
    }
  }

  /** @param {(signal: AbortSignal) => Promise<Found | undefined>} load Only ways may come to nothing. */
  async #load(load) {
    const { signal } = (this.#loading = new AbortController());
    try {
      const found = await load(signal);
      if (signal.aborted) return found?.map.free();
      this.lacksWays ||= !found;
      this.#replace(found);
    } catch (error) {
      if (isAbort(error) || signal.aborted) return;
      this.problem = error;
    }
    this.#loading = undefined;
    this.#onChange();
  }
}
