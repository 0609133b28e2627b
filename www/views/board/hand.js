/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Point } from "../canvas/canvas-view.js" */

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
  #controller;

  /** @param {() => GameController} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  get controller() {
    return this.#controller();
  }

  get #situation() {
    const { shown, editing, playback } = this.controller;
    return `${shown.join("|")} ${editing} ${playback.playing}`;
  }

  refresh() {
    if (this.#heldIn !== this.#situation) this.grip = undefined;
  }

  /**
   * @param {number} peg
   * @param {number} [index] The place of the lowest disc to take; the top unless given.
   */
  pickUp(peg, index = Infinity) {
    const { controller } = this;
    const { editing, game } = controller;
    controller.pause();
    const stack = controller.shown[peg];
    if (stack.length === 0) return controller.refuse({ kind: "empty", peg });
    const deepest = editing ? 0 : Math.max(stack.length - game.rules.lift, 0);
    const lowest = Math.max(deepest, Math.min(index, stack.length - 1));
    this.grip = {
      peg,
      index: lowest,
      discs: stack.slice(lowest, editing ? lowest + 1 : undefined),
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

  /** @param {number} peg */
  putDown(peg) {
    const { grip, controller } = this;
    this.grip = undefined;
    if (!grip) return;
    if (controller.editing) {
      const verdict = controller.game.rules.withDiscOn(controller.shown, grip.discs[0], peg);
      if (verdict.refusal) controller.refuse(verdict.refusal);
      else controller.goTo(verdict.state);
    } else if (peg !== grip.peg) controller.move(grip.peg, peg, grip.discs.length);
  }

  /** @param {number} peg */
  choose(peg) {
    if (this.grip) this.putDown(peg);
    else this.pickUp(peg);
  }
}
