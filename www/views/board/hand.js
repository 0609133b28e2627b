/** @import { Game } from "../../model/game.js" */
/** @import { Point } from "../surface.js" */

/**
 * What the player has picked up: from `index` to the top of a stack or, in editing, that disc alone.
 * @typedef {{ peg: number, index: number, discs: number[], at?: Point }} Grip
 */

/** Picks discs up and puts them down, whether by pointer or by key. */
export class Hand {
  /** @type {Grip | undefined} */
  grip;
  /** What the grip was taken from; if that changes, the hand lets go. */
  #heldIn = "";

  /** @param {() => Game} game */
  constructor(game) {
    this.game = game;
  }

  get #situation() {
    const { shown, editing, player } = this.game();
    return `${shown.join("|")} ${editing} ${player.playing}`;
  }

  refresh() {
    if (this.#heldIn !== this.#situation) this.grip = undefined;
  }

  /**
   * @param {number} peg
   * @param {number} [index] The place of the lowest disc to take; the top unless given.
   */
  pickUp(peg, index = Infinity) {
    const game = this.game();
    game.pause();
    const stack = game.shown[peg];
    if (stack.length === 0) return void game.refuse({ kind: "empty", peg });
    const lowest = Math.max(
      game.editing ? 0 : stack.length - game.rules.lift,
      0,
      Math.min(index, stack.length - 1),
    );
    this.grip = {
      peg,
      index: lowest,
      discs: stack.slice(lowest, game.editing ? lowest + 1 : undefined),
    };
    this.#heldIn = this.#situation;
  }

  /**
   * Reaches one disc deeper into the stack, or one less.
   * @param {1 | -1} direction
   */
  reach(direction) {
    if (this.grip) this.pickUp(this.grip.peg, this.grip.index - direction);
  }

  /**
   * Puts the discs on a peg, and says whether they stay there.
   * @param {number} peg
   */
  putDown(peg) {
    const { grip } = this;
    const game = this.game();
    this.grip = undefined;
    if (!grip || (peg === grip.peg && !game.editing)) return false;
    if (game.editing) game.place(grip.discs[0], peg);
    else game.move(grip.peg, peg, grip.discs.length);
    return !game.refusal;
  }

  /** @param {number} peg */
  choose(peg) {
    if (this.grip) this.putDown(peg);
    else this.pickUp(peg);
  }
}
