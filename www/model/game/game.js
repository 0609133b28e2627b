import { Rules, sameState } from "../../api/rules.js";
import { isReaders, Timeline, whole } from "./timeline.js";

/** @import { Route } from "../../api/route.js" */
/** @import { Puzzle, Stacks } from "../../api/types.js" */

/** A puzzle and its history. Never changed once made. */
export class Game {
  /**
   * @param {{ rules: Rules, start: Stacks, goals: Stacks[], narration?: Timeline }} task
   * @param {Timeline} timeline
   */
  constructor({ rules, start, goals, narration }, timeline = new Timeline(start)) {
    this.rules = rules;
    this.start = start;
    this.goals = goals;
    /** The route that the figure tells of, if it has one, at the position where that opens. */
    this.narration = narration;
    this.timeline = timeline;
    this.state = timeline.stateAt();
  }

  /**
   * A game at its start. A bad puzzle throws.
   * @param {Puzzle} puzzle
   */
  static of(puzzle) {
    const rules = new Rules(puzzle);
    return new Game({ rules, start: rules.start(), goals: rules.goals() });
  }

  get puzzle() {
    return this.rules.puzzle;
  }

  get goal() {
    return this.goals.length === 1 ? this.goals[0] : undefined;
  }

  /** The pegs that say all there is to say about the goals, since discs cannot lie on them in another order. */
  get goalPegs() {
    const { goals, rules } = this;
    const isPlain = this.endsAtAnyTower || (rules.keepsOrder && !rules.puzzle.look?.balls);
    if (!isPlain || goals.length > rules.pegs) return undefined;
    const pegs = goals.flatMap((goal) => rules.perfectPeg(goal) ?? []);
    return pegs.length === goals.length ? pegs : undefined;
  }

  get endsAtAnyTower() {
    const { to } = this.puzzle;
    return typeof to === "string" && to.trim().toLowerCase() === "any";
  }

  get atGoal() {
    return this.goals.some((goal) => sameState(goal, this.state));
  }

  /** Who chose the moves at the end of the timeline. */
  get source() {
    return this.timeline.legs.at(-1)?.source;
  }

  /** Whether moves from the start have just reached the goal, and not in passing. */
  get isSolved() {
    const { timeline } = this;
    const source = timeline.legBefore()?.source ?? "jump";
    return this.atGoal && timeline.countsFromStart && !["jump", "tour"].includes(source);
  }

  /** Whether the reader has chosen every move so far. */
  get isOwnWork() {
    return this.timeline.past.every(isReaders);
  }

  /** Whether the timeline is the narration, at whatever position. */
  get followsNarration() {
    return this.timeline.legs === this.narration?.legs;
  }

  /** @param {Timeline} timeline */
  with(timeline) {
    return new Game(this, timeline);
  }

  /** The states that one move leads to. */
  get nextStates() {
    return this.rules.nextStates(this.state);
  }

  /**
   * The move that leads to a state, if one does.
   * @param {Stacks} target
   */
  moveTo(target) {
    const index = this.nextStates.findIndex((next) => sameState(next, target));
    return index < 0 ? undefined : this.rules.legalMoves(this.state)[index];
  }

  /**
   * The timeline of some routes from the start, one after another.
   * @param {Route[]} routes
   */
  along(routes) {
    return routes.reduce(
      (timeline, route) =>
        timeline.atEnd().withSpan(whole(route), route.proven ? "solution" : "shown"),
      new Timeline(this.start),
    );
  }

  /**
   * The same position on another timeline, if that has the same state after as many moves.
   * @param {Timeline} other
   */
  placeOn(other) {
    const { count, countsFromStart } = this.timeline;
    const fits =
      countsFromStart && count <= other.length && sameState(other.stateAt(count), this.state);
    return fits ? other.at(count) : undefined;
  }
}
