import { Rules, sameState } from "../api/rules.js";
import { Guide } from "./guide.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";

/** @import { Route } from "../api/route.js" */
/** @import { Refusal } from "../api/rules.js" */
/** @import { Move, Puzzle, Stacks, State } from "../api/types.js" */

/** How many random moves are drawn at a time. */
const WALK_LEG = 256;

/**
 * One puzzle being played. It announces `change` when anything but the motion changes, `frame`
 * when that does, `move` after a move, and `solved` when a move reaches the goal.
 */
export class Game extends EventTarget {
  player = new Player(this);
  guide = new Guide(this);
  /** Whether all help is hidden. */
  discovering = false;
  /** @type {"from" | "to" | undefined} Which end of the task is being edited. */
  editing;
  /** @type {Move | undefined} */
  hint;
  /** @type {Refusal | undefined} Why the last attempt at a move failed. */
  refusal;
  /** Whether the timeline is extended by random moves as it is played. */
  wandering = false;
  #awake = false;
  /** Counts the player's acts, so that an answer to an earlier one can be dropped. */
  #acts = 0;

  /** @param {Puzzle} puzzle Its goal may be `"any"`. */
  constructor(puzzle) {
    super();
    const { rules, start, goals } = checked(puzzle);
    this.rules = rules;
    this.start = this.state = start;
    this.goals = goals;
    this.timeline = new Timeline(rules, start);
  }

  get puzzle() {
    return this.rules.puzzle;
  }

  get goal() {
    return this.goals.length === 1 ? this.goals[0] : undefined;
  }

  get atGoal() {
    return this.goals.some((goal) => sameState(goal, this.state));
  }

  /** The state on the board. */
  get shown() {
    return this.editing === "to" ? this.goals[0] : this.state;
  }

  /** Whether the game is on screen. While it is not, it neither plays nor searches. */
  get awake() {
    return this.#awake;
  }

  set awake(awake) {
    if (awake === this.#awake) return;
    this.#awake = awake;
    if (awake) {
      this.player.wake();
      if (this.guide.advice.kind === "unknown") this.#settle();
    } else {
      this.player.sleep();
      this.player.motion = undefined;
    }
  }

  /** @param {"change" | "frame" | "move" | "solved"} type */
  announce(type) {
    this.dispatchEvent(new Event(type));
  }

  /**
   * Begins another puzzle. A bad one throws, and changes nothing.
   * @param {Puzzle} puzzle
   */
  load(puzzle) {
    Object.assign(this, checked(puzzle));
    this.guide.cancel();
    this.guide = new Guide(this);
    this.reset();
  }

  reset() {
    this.#interrupt();
    this.wandering = false;
    this.timeline = new Timeline(this.rules, this.start);
    this.#settle();
  }

  shuffle() {
    const draws = Array.from({ length: 8 }, () => this.rules.shuffled());
    const fresh = draws.find(
      (state) => ![this.state, ...this.goals].some((old) => sameState(old, state)),
    );
    this.load({ ...this.puzzle, from: fresh ?? draws[0] });
  }

  /**
   * Makes a move, if it is legal.
   * @param {number} from
   * @param {number} to
   */
  move(from, to, count = 1) {
    const verdict = this.rules.play(this.state, from, to, count);
    this.#interrupt();
    if (verdict.refusal) this.refuse(verdict.refusal);
    else if (verdict.move) {
      this.wandering = false;
      this.timeline.layMove(verdict.move);
      this.#step(1n);
    }
    return verdict;
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    this.refusal = refusal;
    this.announce("change");
  }

  /**
   * Goes to a state: by a move if one leads there, and otherwise by a jump.
   * @param {Stacks} state
   */
  goTo(state) {
    if (this.editing) return this.load({ ...this.puzzle, [this.editing]: state });
    const leadsThere = (/** @type {Move} */ { from, to, count }) => {
      const verdict = this.rules.play(this.state, from, to, count);
      return !verdict.refusal && sameState(verdict.state, state);
    };
    const move = this.rules.legalMoves(this.state).find(leadsThere);
    if (move) this.move(move.from, move.to, move.count);
    else if (!sameState(state, this.state) && !this.discovering) this.jump(state);
  }

  /**
   * @param {Stacks} state
   * @param {bigint} [count] The count of moves to go on from.
   */
  jump(state, count) {
    this.wandering = false;
    this.timeline.layJump(state, count);
    this.seek(this.timeline.length);
  }

  /**
   * Goes to a position of the timeline.
   * @param {bigint} position
   */
  seek(position) {
    this.#interrupt();
    const { timeline } = this;
    const steps = clamp(position, timeline.length) - timeline.position;
    if (steps === 1n || steps === -1n) return this.#step(steps);
    timeline.position += steps;
    this.#settle();
  }

  /** @param {1n | -1n} direction */
  step(direction) {
    this.seek(this.timeline.position + direction);
  }

  /**
   * Plays on by so many steps. This is the player's clock speaking.
   * @param {bigint} steps
   */
  advance(steps) {
    const { timeline } = this;
    if (this.wandering && timeline.position === timeline.length) this.#layWalk();
    const taken = clamp(steps, timeline.length - timeline.position);
    if (taken > 0n) this.#step(taken);
    if (timeline.position < timeline.length || (this.wandering && taken > 0n && !this.atGoal))
      return;
    this.player.playing = false;
    this.#settle();
  }

  /** Plays what lies ahead or, where nothing does, the solution from here. */
  async play() {
    const walksOn = this.wandering && !this.atGoal;
    if (this.timeline.position === this.timeline.length && !walksOn) return this.solve();
    this.#interrupt();
    this.player.start();
    this.announce("change");
  }

  pause() {
    this.#interrupt();
    this.#settle();
  }

  /** Lays the solution from here ahead of the player, and plays it unless told not to. */
  async solve({ play = true } = {}) {
    const advice = await this.#advice();
    if (advice?.kind !== "way" || advice.left === 0n) return;
    this.timeline.lay(advice.route, "solution", advice.offset);
    this.wandering = false;
    if (play) this.player.start();
    this.#settle();
  }

  async showHint() {
    const advice = await this.#advice();
    if (advice?.kind !== "way" || advice.left === 0n) return;
    this.hint = advice.route.moveAt(advice.offset);
    this.announce("change");
  }

  /** Lets random moves play until they reach a goal. */
  wander() {
    this.#interrupt();
    this.editing = undefined;
    this.wandering = true;
    this.#layWalk();
    this.player.start();
    this.announce("change");
  }

  /**
   * Starts afresh with a route ahead, jumping first to where it starts.
   * @param {Route} route
   * @param {import("./timeline.js").Source} source
   */
  show(route, source = "shown") {
    this.reset();
    if (!sameState(route.stateAt(0), this.state)) this.jump(route.stateAt(0));
    this.timeline.lay(route, source);
    this.#settle();
  }

  /** @param {"from" | "to" | undefined} end */
  edit(end) {
    this.editing = end;
    if (end) this.reset();
    else this.announce("change");
  }

  /**
   * Puts a disc on a peg in the state that is being edited.
   * @param {number} disc
   * @param {number} peg
   */
  place(disc, peg) {
    const verdict = this.rules.withDiscOn(this.shown, disc, peg);
    if (verdict.refusal) this.refuse(verdict.refusal);
    else this.goTo(verdict.state);
  }

  /** @param {boolean} discovering */
  setDiscovering(discovering) {
    this.discovering = discovering;
    if (this.timeline.legs.some((leg) => leg.source === "solution")) this.reset();
    else this.pause();
  }

  /** The guide's advice, unless the player has done something else in the meantime. */
  async #advice() {
    this.#interrupt();
    this.editing = undefined;
    const act = this.#acts;
    const answer = this.discovering ? undefined : this.guide.answer();
    this.announce("change");
    const advice = await answer;
    return act === this.#acts ? advice : undefined;
  }

  #layWalk() {
    this.timeline.lay(this.rules.wander(this.state, this.goals, WALK_LEG), "walk");
  }

  #interrupt() {
    this.#acts += 1;
    this.player.stop();
    this.hint = this.refusal = undefined;
  }

  /** @param {bigint} steps */
  #step(steps) {
    const { timeline, state: before } = this;
    timeline.position += steps;
    const move = timeline.moveBefore(timeline.position + (steps < 0n ? 1n : 0n));
    const undone = move && { ...move, from: move.to, to: move.from };
    this.player.animate(before, steps === 1n ? move : steps === -1n ? undone : undefined);
    this.#settle();
    if (steps < 0n || !move) return;
    this.announce("move");
    if (this.atGoal && timeline.countsFromStart) this.announce("solved");
  }

  #settle() {
    const { guide, player } = this;
    const keepsUp = player.playing && guide.advice.kind === "way";
    this.state = this.timeline.stateAt();
    guide.update();
    // A guide that keeps up with playback announces its answer within the frame, which is drawn once.
    if (!keepsUp || guide.advice.kind !== "thinking") this.announce("change");
  }
}

/** @param {Puzzle} puzzle */
function checked(puzzle) {
  const rules = new Rules(puzzle);
  const start = rules.start();
  return { rules, start, goals: rules.goals() };
}

/** @type {(value: bigint, most: bigint) => bigint} */
const clamp = (value, most) => (value < 0n ? 0n : value > most ? most : value);
