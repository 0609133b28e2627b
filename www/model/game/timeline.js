import { sameState } from "../../api/rules.js";

/** @import { Route } from "../../api/route.js" */
/** @import { Rules } from "../../api/rules.js" */
/** @import { Move, Stacks } from "../../api/types.js" */

/**
 * Who chose some moves. A `solution` is a route that ends at the goal, a `tour` one that visits every
 * state, and `shown` any other that the page laid out.
 * @typedef {"hand" | "solution" | "walk" | "tour" | "shown"} Source
 */

/** @typedef {{ route: Route, first: bigint, end: bigint }} Span The moves of a route from index `first` up to `end`. */

/**
 * A run of moves, or a jump, which takes one step.
 * @typedef {object} Leg
 * @property {Source | "jump"} source
 * @property {bigint} position Where on the timeline it begins.
 * @property {bigint} length
 * @property {bigint} count The count of moves as it begins or, for a jump, after it.
 * @property {Stacks} state The state as it begins or, for a jump, after it.
 * @property {Route} [route]
 * @property {bigint} skipped The moves of the route that come before the leg.
 * @property {number} [seed] That of a walk.
 */

/** Moves by hand are rewritten as one route until there are this many. */
const MAX_HAND_LEG = 128n;

/**
 * Whether the reader chose a leg, and not the page.
 * @param {{ source?: Leg["source"] }} leg
 */
export const isReaders = ({ source }) => source === "hand" || source === "jump";

/** @type {(leg: Leg, position: bigint) => bigint} */
export const indexIn = (leg, position) => leg.skipped + position - leg.position;

/** @type {(route: Route) => Span} */
export const whole = (route) => ({ route, first: 0n, end: route.length });

/** What has been played and what lies ahead, with a position among it. Never changed once made. */
export class Timeline {
  /**
   * @param {Stacks} origin
   * @param {readonly Leg[]} legs
   * @param {bigint} position A number of steps.
   */
  constructor(origin, legs = [], position = 0n) {
    this.origin = origin;
    this.legs = legs;
    this.position = position;
  }

  get length() {
    const last = this.legs.at(-1);
    return last ? last.position + last.length : 0n;
  }

  /** The legs up to the present position. */
  get past() {
    return this.legs.filter((leg) => leg.position < this.position);
  }

  /** The moves made since the start or the last jump. */
  get count() {
    const leg = this.legBefore();
    if (!leg) return 0n;
    return leg.route ? leg.count + this.position - leg.position : leg.count;
  }

  /** Whether the count runs from the start. A jump elsewhere begins it anew, unless a link gave a count. */
  get countsFromStart() {
    const jump = this.past.findLast((leg) => !leg.route);
    return !jump || jump.count > 0n || sameState(jump.state, this.origin);
  }

  /** The leg that led to a position. */
  legBefore(position = this.position) {
    return this.legs.findLast((leg) => leg.position < position);
  }

  stateAt(position = this.position) {
    const leg = this.legBefore(position);
    return leg?.route?.stateAt(indexIn(leg, position)) ?? leg?.state ?? this.origin;
  }

  /** The move that led to a position, unless a jump did. */
  moveBefore(position = this.position) {
    const leg = this.legBefore(position);
    return leg?.route?.moveAt(indexIn(leg, position) - 1n);
  }

  /** The moves from the start or the last jump up to the present position. */
  spans() {
    const legs = this.#cut();
    return legs
      .slice(legs.findLastIndex((leg) => !leg.route) + 1)
      .flatMap(({ route, skipped, length, source }) =>
        route ? [{ route, first: skipped, end: skipped + length, source }] : [],
      );
  }

  /**
   * The last of those moves. A solution, which is cheap to draw at any length, counts as one.
   * @param {bigint} most
   */
  recent(most) {
    /** @type {Span[]} */
    const recent = [];
    for (const { route, first, end, source } of this.spans().reverse()) {
      if (most <= 0n) break;
      const isClipped = source !== "solution" && end - first > most;
      recent.unshift({ route, first: isClipped ? end - most : first, end });
      most -= source === "solution" ? 1n : end - first;
    }
    return recent;
  }

  /**
   * The moves with these indices, counting from the start or the last jump.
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

  /**
   * The same timeline at the nearest position to this one.
   * @param {bigint} position
   */
  at(position) {
    const { origin, legs, length } = this;
    return new Timeline(origin, legs, position < 0n ? 0n : position > length ? length : position);
  }

  atEnd() {
    return this.at(this.length);
  }

  /**
   * The timeline without what lies past a position.
   * @param {bigint} end
   */
  upTo(end) {
    return new Timeline(this.origin, this.at(end).#cut()).at(this.position);
  }

  /**
   * How many of the steps up to a position are moves, and not jumps.
   * @param {bigint} position
   */
  movesUpTo(position) {
    return (
      position - BigInt(this.legs.filter((leg) => !leg.route && leg.position < position).length)
    );
  }

  /**
   * The position from which the next move has this index.
   * @param {bigint} moves
   */
  positionAfter(moves) {
    return this.legs.reduce((at, leg) => (!leg.route && leg.position <= at ? at + 1n : at), moves);
  }

  /**
   * With some moves ahead, in place of whatever was there.
   * @param {Span} span
   * @param {Source} source
   * @param {number} [seed]
   */
  withSpan({ route, first, end }, source, seed) {
    if (first === end) return this;
    const { count } = this;
    const state = route.stateAt(first);
    return this.#with({ source, length: end - first, count, state, route, skipped: first, seed });
  }

  /**
   * With a legal move ahead.
   * @param {Rules} rules
   * @param {Move} move
   */
  withMove(rules, move) {
    const last = this.#cut().at(-1);
    if (last?.source !== "hand" || last.length >= MAX_HAND_LEG) {
      return this.withSpan(whole(rules.route(this.stateAt(), [move])), "hand");
    }
    const route = rules.route(last.state, [...(last.route?.slice(0n, last.length) ?? []), move]);
    return this.at(last.position).withSpan(whole(route), "hand").at(this.position);
  }

  /**
   * With a jump ahead.
   * @param {Stacks} state
   * @param {bigint} count The count of moves to go on from.
   */
  withJump(state, count = 0n) {
    return this.#with({ source: "jump", length: 1n, count, state, skipped: 0n });
  }

  /** @param {Omit<Leg, "position">} leg */
  #with(leg) {
    const { origin, position } = this;
    return new Timeline(origin, [...this.#cut(), { ...leg, position }], position);
  }

  /** The legs without what lies ahead. */
  #cut() {
    const { past, position } = this;
    const last = past.at(-1);
    if (!last || last.position + last.length === position) return past;
    return past.with(-1, { ...last, length: position - last.position });
  }
}
