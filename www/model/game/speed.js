// Speeds are in moves a second.

/** @import { GameState } from "../figure-state.js" */
/** @import { Game } from "./game.js" */

export const SLOWEST = 0.2;
const USUAL = 1.5;
const FASTEST_WALK = 3000;
/** At top speed the whole timeline takes this long. */
const SHORTEST_RUN_SECONDS = 4;

/** @param {Game} game */
export const topSpeed = ({ timeline, source }) =>
  Math.max(source === "walk" ? FASTEST_WALK : 30, Number(timeline.length) / SHORTEST_RUN_SECONDS);

/**
 * A speed at which a game's timeline is over in about so many seconds.
 * @type {(seconds: number) => (game: Game) => number}
 */
export const overIn = (seconds) => (game) => Math.max(2, Number(game.timeline.length) / seconds);

/**
 * The reader's choice or else the figure's, as far as the timeline calls for it.
 * @param {GameState} state
 */
export function speedOf({ model, settings, game }) {
  const usual = game.source === "tour" ? overIn(15)(game) : (model.speed?.(game) ?? USUAL);
  return Math.min(settings.speed ? Math.max(settings.speed, SLOWEST) : usual, topSpeed(game));
}
