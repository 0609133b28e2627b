/** @import { Move, Stacks } from "../api/types.js" */
/** @import { Game } from "./game.js" */

/**
 * A move under way. The game's state is already the one after it.
 * @typedef {{ before: Stacks, move: Move, fraction: number, seconds: number }} Motion
 */

/** Speeds are in moves a second. */
export const SLOWEST = 0.2;
const USUAL_SPEED = 1.5;
const FASTEST_WALK = 3000;
/** Above this speed discs no longer travel; each frame shows whichever state is due. */
const FASTEST_ANIMATED = 12;
const MOVE_SECONDS = 0.32;
const LONGEST_MOVE_SECONDS = 1.6;
/** At top speed the whole timeline takes this long. */
const SHORTEST_RUN_SECONDS = 4;
/** A longer gap between frames is a stall, which is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The clock of a game: it plays the timeline, and times each move's motion. */
export class Player {
  playing = false;
  speed = USUAL_SPEED;
  /** Whether the reader prefers reduced motion. */
  calm = false;
  /** @type {Motion | undefined} */
  motion;
  #game;
  /** Moves that are due. */
  #credit = 0;
  #frame = 0;
  /** @type {number | undefined} */
  #lastTime;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get fastest() {
    const { timeline, wandering } = this.#game;
    return Math.max(wandering ? FASTEST_WALK : 30, Number(timeline.length) / SHORTEST_RUN_SECONDS);
  }

  /** The speed, as far as the present timeline calls for it. */
  get pace() {
    return Math.min(this.speed, this.fastest);
  }

  start() {
    this.playing = true;
    this.#credit = 1;
    this.wake();
  }

  /** Stops, with every disc on a peg. */
  stop() {
    this.playing = false;
    this.motion = undefined;
    this.sleep();
  }

  /**
   * @param {Stacks} before
   * @param {Move | undefined} move
   */
  animate(before, move) {
    const beat = this.playing ? Math.min(0.85 / this.pace, LONGEST_MOVE_SECONDS) : MOVE_SECONDS;
    const shown =
      !this.calm && this.#game.awake && (!this.playing || this.pace <= FASTEST_ANIMATED);
    this.motion = move && shown ? { before, move, fraction: 0, seconds: beat } : undefined;
    this.wake();
  }

  wake() {
    if (this.#frame || !this.#game.awake || !(this.playing || this.motion)) return;
    this.#frame = requestAnimationFrame((time) => this.#tick(time));
  }

  sleep() {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#lastTime = undefined;
  }

  /** @param {number} time */
  #tick(time) {
    const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS);
    this.#frame = 0;
    this.#lastTime = time;
    if (this.motion) {
      this.motion.fraction += seconds / this.motion.seconds;
      if (this.motion.fraction >= 1) this.motion = undefined;
      this.#game.announce("frame");
    }
    if (this.playing) {
      this.#credit += seconds * this.pace;
      const due = Math.floor(this.#credit);
      this.#credit -= due;
      if (due > 0) this.#game.advance(BigInt(due));
    }
    if (this.playing || this.motion) this.wake();
    else this.sleep();
  }
}
