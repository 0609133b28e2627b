// The recursive procedure, run a line at a time beside its game.
import { seek } from "./commands.js";

/** @import { Command } from "./commands.js" */
/** @import { GameState } from "./figure-state.js" */

/** The lines, each of which is run once for every move. */
export const LINES = /** @type {const} */ (["call", "test", "spare", "clear", "move", "follow"]);

/**
 * @typedef {object} Step
 * @property {(typeof LINES)[number]} line
 * @property {number} call The number of the move that the running call makes itself.
 * @property {number} moves How many have been made.
 */

/**
 * Every step of a call, but for those of calls for no discs, which do nothing.
 * @type {(discs: number, before?: number) => Step[]}
 */
export function stepsOf(discs, before = 0) {
  if (discs === 0) return [];
  const call = before + 2 ** (discs - 1);
  /** @type {(lines: Step["line"][], moves: number) => Step[]} */
  const own = (lines, moves) => lines.map((line) => ({ line, call, moves }));
  return [
    ...own(["call", "test", "spare", "clear"], before),
    ...stepsOf(discs - 1, before),
    ...own(["move", "follow"], call),
    ...stepsOf(discs - 1, call),
  ];
}

/**
 * The index of the step that a figure is at. If its game has been moved on without it, that is the
 * step of the last move.
 * @param {GameState} state
 */
export function currentStep({ settings: { discs, step }, game }) {
  const [steps, moves] = [stepsOf(discs), game.followsNarration ? game.timeline.position : 0n];
  const fits = (/** @type {Step | undefined} */ one) => one?.moves === Number(moves);
  return fits(steps[step]) ? step : steps.findIndex(fits);
}

/** @type {(count: number) => Command} */
export const runLines = (count) => (state) => {
  const steps = stepsOf(state.settings.discs);
  const step = Math.min(Math.max(currentStep(state) + count, 0), steps.length - 1);
  return seek(BigInt(steps[step].moves))({ ...state, settings: { ...state.settings, step } });
};
