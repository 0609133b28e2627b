import { messageOf } from "../api/errors.js";
import { sameState } from "../api/rules.js";
import { solve } from "../api/solve.js";
import { indexIn } from "./timeline.js";

/** @import { Route } from "../api/route.js" */
/** @import { Stacks } from "../api/types.js" */
/** @import { Game } from "./game.js" */

/**
 * The way on from the present state.
 * @typedef {{ kind: "way", route: Route, offset: bigint, left: bigint, proven: boolean }
 *   | { kind: "none" } | { kind: "unknown", tried?: boolean }
 *   | { kind: "thinking", progress?: number }} Advice
 */

/** The memory, in bytes, of a search that nobody asked for. `prove` lifts the limit. */
const UNASKED_MEMORY = 128_000_000;
/** How many states' distances are remembered. */
const REMEMBERED = 200;

/** Keeps the shortest way from wherever the player is. */
export class Guide {
  /** @type {Advice} */
  advice = { kind: "unknown" };
  /** @type {string | undefined} Why the search that the player asked for proved nothing. */
  problem;
  #game;
  /** @type {Advice & { kind: "way" } | undefined} */
  #lastWay;
  /** @type {AbortController | undefined} */
  #search;
  /** @type {Promise<void> | undefined} */
  #answer;
  /** @type {Map<string, bigint>} */
  #distances = new Map();
  /** @type {bigint | undefined} */
  #optimum;
  /** Whether the whole budget has been spent on the present state. */
  #exhausted = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** The fewest moves from the start, where that is proved. */
  get optimum() {
    return this.#optimum;
  }

  /** Whether the last move was on a shortest path, where that is proved. */
  get wasOnPath() {
    const { timeline } = this.#game;
    const leg = timeline.legBefore();
    if (!leg?.route || this.advice.kind !== "way" || !this.advice.proven) return undefined;
    if (leg.source === "solution") return leg.route.proven || undefined;
    const before = this.#distances.get(timeline.stateAt(timeline.position - 1n).join("|"));
    return before === undefined ? undefined : before === this.advice.left + 1n;
  }

  /** Whether a search with the whole memory budget might tell more than is known. */
  get canSearchFurther() {
    const { advice } = this;
    const inDoubt =
      advice.kind === "way" ? !advice.proven : advice.kind === "unknown" && advice.tried;
    return Boolean(inDoubt) && !this.#exhausted && !this.#game.player.playing;
  }

  /** Drops any question that is still open. */
  cancel() {
    this.#search?.abort();
    this.#search = this.#answer = undefined;
    if (this.advice.kind === "thinking") this.advice = { kind: "unknown" };
  }

  /** Catches up with the game, searching only if the last answer no longer serves. */
  update() {
    this.cancel();
    [this.problem, this.#exhausted] = [undefined, false];
    const { timeline, state, goal, rules, player, awake } = this.#game;
    const leg = timeline.legBefore(timeline.position + 1n);
    if (leg?.route && leg.source === "solution")
      return this.#adopt(leg.route, indexIn(leg, timeline.position));
    if (this.#lastWay) {
      const { route, offset } = this.#lastWay;
      const fits = (/** @type {bigint} */ at) =>
        at >= 0n && at <= route.length && sameState(route.stateAt(at), state);
      const near = [offset + 1n, offset - 1n, offset].find(fits);
      if (near !== undefined) return this.#adopt(route, near);
    }
    this.advice = { kind: "unknown" };
    // Off the gasket a search at every frame of a playback would be too much.
    if (goal && awake && (!player.playing || rules.method === "gasket")) this.#ask(UNASKED_MEMORY);
  }

  /** The advice, once it is in. */
  async answer() {
    if (this.advice.kind === "unknown" && !this.#exhausted)
      this.#ask(this.advice.tried ? undefined : UNASKED_MEMORY);
    await this.#answer;
    return this.advice;
  }

  /** Searches with the whole memory budget. */
  prove() {
    this.#ask(undefined);
    this.#game.announce("change");
  }

  /** Gives up the search at the player's wish, and goes back to what was known. */
  giveUp() {
    this.cancel();
    const way = this.#lastWay;
    const stands = way && sameState(way.route.stateAt(way.offset), this.#game.state);
    this.advice = stands ? way : { kind: "unknown", tried: true };
    this.#game.announce("change");
  }

  /** @param {number | undefined} memory */
  #ask(memory) {
    this.cancel();
    const { rules, state, goal, start } = this.#game;
    if (!goal) return;
    const { signal } = (this.#search = new AbortController());
    /** @type {(advice: Advice, problem?: string) => void} */
    const settle = (advice, problem) => {
      if (signal.aborted) return;
      if (advice.kind === "way") this.#adopt(advice.route, 0n);
      else this.advice = advice;
      if (memory === undefined && advice.kind !== "thinking")
        [this.#exhausted, this.problem] = [true, problem];
      this.#game.announce("change");
    };
    const onProgress = (/** @type {number} */ progress) =>
      progress < 1 && settle({ kind: "thinking", progress });
    this.advice = { kind: "thinking" };
    this.#answer = solve(
      { ...rules.puzzle, from: state, to: goal },
      { signal, memory, onProgress },
    ).then(
      (route) => settle(route ? wayAlong(route, 0n) : { kind: "none" }),
      (error) => settle({ kind: "unknown", tried: true }, messageOf(error)),
    );
    if (this.#optimum === undefined && !sameState(state, start) && rules.method === "gasket") {
      // A link may open in mid-game, and on the gasket the optimum costs nothing.
      solve({ ...rules.puzzle, from: start, to: goal }).then(
        (route) => (this.#optimum = route?.length),
      );
    }
  }

  /**
   * @param {Route} route
   * @param {bigint} offset
   */
  #adopt(route, offset) {
    const { left } = (this.advice = this.#lastWay = wayAlong(route, offset));
    if (!route.proven) return;
    const { state, start } = this.#game;
    if (sameState(state, start)) this.#optimum = left;
    this.#distances.set(state.join("|"), left);
    if (this.#distances.size > REMEMBERED) this.#distances.delete([...this.#distances.keys()][0]);
  }
}

/** @type {(route: Route, offset: bigint) => Advice & { kind: "way" }} */
const wayAlong = (route, offset) => {
  const left = route.length - offset;
  return { kind: "way", route, offset, left, proven: route.proven || left <= 1n };
};
