/** @import { Route } from "../api/route.js" */
/** @import { Rules } from "../api/rules.js" */
/** @import { Move, Stacks } from "../api/types.js" */

/** @typedef {"hand" | "solution" | "walk" | "shown"} Source Who chose the moves. */

/**
 * A run of moves, or a jump, which takes one step and has no route.
 * @typedef {object} Leg
 * @property {bigint} first The position at which it begins.
 * @property {bigint} length
 * @property {bigint} count The player's count of moves as it begins or, for a jump, after it.
 * @property {Stacks} state The state as it begins or, for a jump, after it.
 * @property {Route} [route]
 * @property {bigint} skipped The moves of the route that come before the leg.
 * @property {Source} [source]
 */

/** @typedef {{ route: Route, first: bigint, end: bigint }} Span Some moves of a route. */

/** Moves by hand are rewritten as one route until there are this many. */
const MAX_HAND_LEG = 128n;

/** @type {(leg: Leg, position: bigint) => bigint} */
export const indexIn = (leg, position) => leg.skipped + position - leg.first;

/** Everything that has been played, and can be played again. A position is a number of steps. */
export class Timeline {
  /** @type {Leg[]} */
  legs = [];
  position = 0n;

  /**
   * @param {Rules} rules
   * @param {Stacks} origin
   */
  constructor(rules, origin) {
    this.rules = rules;
    this.origin = origin;
  }

  get length() {
    const last = this.legs.at(-1);
    return last ? last.first + last.length : 0n;
  }

  /**
   * The leg that led to a position.
   * @param {bigint} position
   */
  legBefore(position = this.position) {
    return this.legs.findLast((leg) => leg.first < position);
  }

  /** @param {bigint} position */
  stateAt(position = this.position) {
    const leg = this.legBefore(position);
    return leg?.route?.stateAt(indexIn(leg, position)) ?? leg?.state ?? this.origin;
  }

  /**
   * The move that led to a position, unless a jump did.
   * @param {bigint} position
   */
  moveBefore(position = this.position) {
    const leg = this.legBefore(position);
    return leg?.route?.moveAt(indexIn(leg, position) - 1n);
  }

  /** The moves made since the start or the last jump. */
  get count() {
    const leg = this.legBefore();
    if (!leg) return 0n;
    return leg.route ? leg.count + this.position - leg.first : leg.count;
  }

  /** The legs up to the present position. */
  get past() {
    return this.legs.filter((leg) => leg.first < this.position);
  }

  /** Whether the count runs from the start: a jump begins it anew, unless it restored a link. */
  get countsFromStart() {
    return this.past.every((leg) => leg.route || leg.count > 0n);
  }

  /**
   * The moves from the start or the last jump up to a position.
   * @returns {Span[]}
   */
  spans(position = this.position) {
    const legs = this.legs.filter((leg) => leg.first < position);
    return legs.slice(legs.findLastIndex((leg) => !leg.route) + 1).flatMap((leg) => {
      const { route, skipped, first, length } = leg;
      const end = indexIn(leg, position < first + length ? position : first + length);
      return route ? [{ route, first: skipped, end }] : [];
    });
  }

  /**
   * The moves with these indices, counting from the start or the last jump.
   * @param {bigint} first
   * @param {bigint} end
   * @returns {Generator<Move>}
   */
  *moves(first = 0n, end = this.position) {
    for (const span of this.spans()) {
      const length = span.end - span.first;
      const [from, to] = [first > 0n ? first : 0n, end < length ? end : length];
      if (from < to) yield* span.route.slice(span.first + from, span.first + to);
      [first, end] = [first - length, end - length];
    }
  }

  /** Forgets what lay ahead of the present position. */
  cut() {
    this.legs = this.past;
    const last = this.legs.at(-1);
    if (last) last.length = this.position - last.first;
  }

  /**
   * Puts a route ahead of the present position, in place of whatever was there.
   * @param {Route} route
   * @param {Source} source
   */
  lay(route, source, skipped = 0n) {
    this.cut();
    const { position: first, count } = this;
    const [length, state] = [route.length - skipped, route.stateAt(skipped)];
    if (length > 0n) this.legs.push({ first, length, count, state, route, skipped, source });
  }

  /**
   * Puts a legal move ahead of the present position.
   * @param {Move} move
   */
  layMove(move) {
    this.cut();
    const last = this.legs.at(-1);
    if (last?.source !== "hand" || last.length >= MAX_HAND_LEG) {
      return this.lay(this.rules.route(this.stateAt(), [move]), "hand");
    }
    const earlier = last.route?.slice(0n, last.length) ?? [];
    last.route = this.rules.route(last.state, [...earlier, move]);
    last.length += 1n;
  }

  /**
   * Puts a jump ahead of the present position.
   * @param {Stacks} state
   * @param {bigint} count
   */
  layJump(state, count = 0n) {
    this.cut();
    this.legs.push({ first: this.position, length: 1n, count, state, skipped: 0n });
  }
}
