import { isAbort } from "../../api/errors.js";
import { sameState } from "../../api/rules.js";
import { solve, solveAfterLeaving } from "../../api/solve.js";
import { JobTask } from "../job-task.js";
import { MOST_MEMORY, UNASKED_MEMORY } from "../memory.js";
import { indexIn } from "./timeline.js";

/** @import { Route } from "../../api/route.js" */
/** @import { Job, Stacks } from "../../api/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Span } from "./timeline.js" */

/** @typedef {Span & { left: bigint, proven: boolean }} Way The way from a state to the goal. */

/**
 * What a search from a state came to. It is final if it had the whole memory budget.
 * @typedef {{ way?: Way, isImpossible?: boolean, isFinal?: boolean, problem?: unknown }} Finding
 */

/** @typedef {{ game: Game, state: Stacks, isFinal: boolean }} Query */

/** How many states' findings are remembered. */
const REMEMBERED = 200;

const keyOf = (/** @type {Stacks} */ state) => state.join("|");

/** @type {(route: Route, first: bigint, proven?: boolean) => Way} */
function wayAlong(route, first, proven = route.proven) {
  const left = route.length - first;
  return { route, first, end: route.length, left, proven: proven || left <= 1n };
}

/**
 * The best way from a state, which is no longer than that back to a route which the player was on.
 * @type {(game: Game, state: Stacks, known: Way | undefined, job: Job) => Promise<Route | null>}
 */
async function searchFrom({ puzzle, rules, start, goals, timeline }, state, known, job) {
  if (rules.solvesAtOnce && goals.length <= rules.pegs) return rules.solveAtOnce(state);
  const task = { ...puzzle, from: state };
  if (rules.solvesAtOnce || (!known && sameState(state, start))) return solve(task, job);
  if (known) return solveAfterLeaving(task, known, job);
  // After a reload, only the history tells which route that was.
  const leg = timeline.past.findLast(({ source }) => source === "solution");
  const route = leg?.route ?? (await solve(puzzle, job).catch(() => null));
  const first = leg ? leg.skipped + leg.length : 0n;
  return route ? solveAfterLeaving(task, { route, first }, job) : solve(task, job);
}

/** Finds the shortest way from wherever a game is. All that it knows can be computed again. */
export class Guide {
  /** @type {Way | undefined} From the present state. */
  way;
  #game;
  #maySearch = false;
  /** @type {Map<string, Finding>} */
  #findings = new Map();
  /** @type {Way | undefined} */
  #lastWay;
  /** @type {{ query: Query, done: Promise<void> } | undefined} */
  #running;
  #task;

  /**
   * @param {Game} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#task = new JobTask(
      { requestUpdate: onChange },
      {
        job: this.#search,
      },
    );
  }

  /** Whether the goal is known to be out of reach. */
  get isImpossible() {
    return Boolean(this.#finding?.isImpossible);
  }

  get isBusy() {
    return this.#running !== undefined;
  }

  /** The fewest moves from the start, where that is proved. */
  get optimum() {
    return this.#distanceAt(0n);
  }

  /**
   * What the last move did, where that is proved. Only a game without a detour is on a shortest path.
   * @returns {"onPath" | "closer" | "detour" | undefined}
   */
  get lastMove() {
    const { timeline } = this.#game;
    if (!this.way?.proven || !timeline.legBefore()?.route) return undefined;
    const [before, { left }] = [this.#distanceAt(timeline.position - 1n), this.way];
    if (before === undefined) return undefined;
    if (before <= left) return "detour";
    return timeline.countsFromStart && timeline.count + left === this.optimum ? "onPath" : "closer";
  }

  /** Whether a search with the whole memory budget might tell more than is known. */
  get canSearchFurther() {
    const { way, isImpossible } = this;
    const isInDoubt = way ? !way.proven : Boolean(this.#finding) && !isImpossible;
    return isInDoubt && this.#maySearch && !this.#finding?.isFinal && !this.#isSearchingHere;
  }

  /** How the search from the present state is going, or why it proved nothing. */
  get work() {
    const progress = this.#isSearchingHere ? this.#task.progress : undefined;
    return { progress, problem: this.#finding?.problem, cancel: this.#giveUp };
  }

  /**
   * Catches up with a game.
   * @param {Game} game
   * @param {boolean} maySearch
   */
  follow(game, maySearch) {
    if (game.rules !== this.#game.rules) {
      this.#findings.clear();
      this.#lastWay = undefined;
    }
    [this.#game, this.#maySearch] = [game, maySearch];
    this.#keepToLastWay();
    this.#takeStock();
  }

  /** The way, once there has been a search for it. */
  async findWay() {
    const isOpen = !this.way && !this.isImpossible && !this.#finding?.isFinal;
    if (isOpen && !this.#isSearchingHere) this.#ask(this.#game.state, Boolean(this.#finding));
    if (this.#isSearchingHere) await this.#running?.done;
    return this.way;
  }

  /** Searches with the whole memory budget. */
  prove() {
    this.#ask(this.#game.state, true);
  }

  stop() {
    this.#running = undefined;
    this.#task.abort();
  }

  /** Stops, and forgets the searches that came to nothing, so that one that was cancelled is made anew. */
  leave() {
    this.stop();
    for (const [key, { way, isImpossible }] of this.#findings)
      if (!way && !isImpossible) this.#findings.delete(key);
  }

  #giveUp = () => {
    this.#remember(this.#game.state, { ...this.#finding });
    this.#running = undefined;
    this.#task.cancel();
  };

  get #finding() {
    return this.#findings.get(keyOf(this.#game.state));
  }

  get #isSearchingHere() {
    const { game, state } = this.#running?.query ?? {};
    return game?.rules === this.#game.rules && Boolean(state && sameState(state, this.#game.state));
  }

  /** A step along the last way, in either direction, needs no search. */
  #keepToLastWay() {
    const [last, { state }] = [this.#lastWay, this.#game];
    if (!last || this.#finding?.way?.proven || this.#solutionAt(this.#game.timeline.position))
      return;
    const fits = (/** @type {bigint} */ index) =>
      index >= 0n && index <= last.end && sameState(last.route.stateAt(index), state);
    const index = [last.first + 1n, last.first - 1n].find(fits);
    if (index === undefined) return;
    const proven = last.route.proven || (last.proven && index > last.first);
    if (last.proven && !proven) return;
    this.#remember(state, { ...this.#finding, way: wayAlong(last.route, index, proven) });
  }

  /** Settles on the way, and sets off the next search that could tell more. */
  #takeStock() {
    this.way = this.#wayAt(this.#game.timeline.position);
    this.#lastWay = this.way ?? this.#lastWay;
    if (this.#isSearchingHere) return;
    const unsearched = (/** @type {Stacks} */ state) => !this.#findings.has(keyOf(state));
    const next = this.#maySearch ? this.#statesInDoubt().find(unsearched) : undefined;
    const { game, state } = this.#running?.query ?? {};
    if (!next) this.stop();
    else if (game?.rules !== this.#game.rules || !state || !sameState(state, next))
      this.#ask(next, false);
  }

  /** The states whose distances are wanted, the most wanted first. */
  #statesInDoubt() {
    const { timeline, state } = this.#game;
    if (!this.way) return [state];
    if (!this.way.proven) return [this.#solutionAt(timeline.position)?.route?.stateAt(0n) ?? state];
    const earlier = timeline.position > 0n ? [timeline.position - 1n, 0n] : [];
    return earlier
      .filter((at) => this.#distanceAt(at) === undefined)
      .map((at) => timeline.stateAt(at));
  }

  /** @param {bigint} position */
  #solutionAt(position) {
    const leg = this.#game.timeline.legBefore(position + 1n);
    return leg?.source === "solution" ? leg : undefined;
  }

  /**
   * The better of a solution on the timeline and what a search has found.
   * @param {bigint} position
   */
  #wayAt(position) {
    const found = (/** @type {Stacks} */ state) => this.#findings.get(keyOf(state))?.way;
    const leg = this.#solutionAt(position);
    if (leg?.route?.proven) return wayAlong(leg.route, indexIn(leg, position));
    const searched = found(this.#game.timeline.stateAt(position));
    if (!leg?.route) return searched;
    // A solution from a link is as good as proved once a search finds none shorter.
    const fromOrigin = found(leg.route.stateAt(0n));
    const isShortest = Boolean(fromOrigin?.proven && fromOrigin.left === leg.route.length);
    const laid = wayAlong(leg.route, indexIn(leg, position), isShortest);
    return searched && !laid.proven && (searched.proven || searched.left < laid.left)
      ? searched
      : laid;
  }

  /** @param {bigint} position */
  #distanceAt(position) {
    const way = this.#wayAt(position);
    return way?.proven ? way.left : undefined;
  }

  /** @type {(state: Stacks, isFinal: boolean) => void} */
  #ask(state, isFinal) {
    const query = { game: this.#game, state, isFinal };
    this.#running = { query, done: this.#task.run([query]) };
  }

  #search = async (/** @type {Query} */ { game, state, isFinal }, /** @type {Job} */ job) => {
    const options = { ...job, memory: isFinal ? MOST_MEMORY : UNASKED_MEMORY };
    const search = searchFrom(game, state, this.#lastWay, options);
    /** @type {Finding} */
    const finding = await search.then(
      (route) => (route ? { way: wayAlong(route, 0n) } : { isImpossible: true }),
      (error) => (isFinal && !isAbort(error) ? { problem: error } : {}),
    );
    if (job.signal?.aborted) return;
    this.#remember(state, { ...this.#findings.get(keyOf(state)), ...finding, isFinal });
    this.#running = undefined;
    this.#takeStock();
  };

  /** @type {(state: Stacks, finding: Finding) => void} */
  #remember(state, finding) {
    this.#findings.set(keyOf(state), finding);
    if (this.#findings.size <= REMEMBERED) return;
    const start = keyOf(this.#game.start);
    this.#findings.delete([...this.#findings.keys()].find((key) => key !== start) ?? "");
  }
}
