/** @import { Move, Stacks } from "../../api/types.js" */

/**
 * A move under way. The game's state is already the one after it.
 * @typedef {{ before: Stacks, move: Move, fraction: number, seconds: number }} Motion
 */

/**
 * @typedef {object} PlaybackTarget
 * @property {() => number} speed In moves a second.
 * @property {number} stepsPerMove
 * @property {(steps: bigint) => void} advance
 * @property {() => void} onFrame Called when the motion has changed.
 */

/** Above this speed discs no longer travel; each frame shows whichever state is due. */
const FASTEST_ANIMATED = 12;
const MOVE_SECONDS = 0.32;
const LONGEST_MOVE_SECONDS = 1.6;
/** A longer gap between frames is a stall, which is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The clock of a game: it says when moves are due, and times their motion. It runs only on screen. */
export class Playback {
  playing = false;
  /** @type {Motion | undefined} */
  motion;
  #target;
  #screen = { visible: false, reducedMotion: false };
  /** Steps that are due. */
  #credit = 0;
  #frame = 0;
  /** @type {number | undefined} */
  #lastTime;

  /** @param {PlaybackTarget} target */
  constructor(target) {
    this.#target = target;
  }

  get visible() {
    return this.#screen.visible;
  }

  /** @param {{ visible: boolean, reducedMotion: boolean }} screen */
  showOn(screen) {
    this.#screen = screen;
    if (!screen.visible) this.motion = undefined;
    this.#schedule();
  }

  start() {
    [this.playing, this.#credit] = [true, 1];
    this.#schedule();
  }

  /** Lets the last move land, and makes no more. */
  finish() {
    this.playing = false;
  }

  /** Stops, with every disc on a peg. */
  stop() {
    [this.playing, this.motion] = [false, undefined];
    this.#schedule();
  }

  /**
   * @param {Stacks} before
   * @param {Move | undefined} move
   */
  animate(before, move) {
    const [{ visible, reducedMotion }, speed] = [this.#screen, this.#target.speed()];
    const seconds = this.playing
      ? Math.min(0.85 / this.#stepsPerSecond, LONGEST_MOVE_SECONDS)
      : MOVE_SECONDS;
    const travels = visible && !reducedMotion && (!this.playing || speed <= FASTEST_ANIMATED);
    this.motion = move && travels ? { before, move, fraction: 0, seconds } : undefined;
    this.#schedule();
  }

  get #stepsPerSecond() {
    return this.#target.speed() * this.#target.stepsPerMove;
  }

  #schedule() {
    if (this.visible && (this.playing || this.motion)) {
      this.#frame ||= requestAnimationFrame((time) => this.#tick(time));
      return;
    }
    if (this.#frame) cancelAnimationFrame(this.#frame);
    [this.#frame, this.#lastTime] = [0, undefined];
  }

  /** @param {number} time */
  #tick(time) {
    const seconds = Math.min((time - (this.#lastTime ?? time)) / 1000, LONGEST_FRAME_SECONDS);
    [this.#frame, this.#lastTime] = [0, time];
    if (this.motion) {
      this.motion.fraction += seconds / this.motion.seconds;
      if (this.motion.fraction >= 1) this.motion = undefined;
      this.#target.onFrame();
    }
    if (this.playing) {
      this.#credit += seconds * this.#stepsPerSecond;
      const due = Math.floor(this.#credit);
      this.#credit -= due;
      if (due > 0) this.#target.advance(BigInt(due));
    }
    this.#schedule();
  }
}
