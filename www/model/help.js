// How much a figure gives away.
import { writePuzzle } from "./codec/puzzle.js";
import { measure } from "./drawings.js";
import { isReaders } from "./game/timeline.js";
import { presented } from "./place.js";

/** @import { GameState } from "./figure-state.js" */
/** @import { Game } from "./game/game.js" */

/**
 * Whether a game is Lucas's own: a tower to be moved to another peg.
 * @param {Game} game
 */
export const isClassical = ({ puzzle }) =>
  typeof puzzle.discs === "number" && Object.keys(writePuzzle(puzzle)).length === 1;

/** @param {Pick<GameState, "settings">} state */
export const isDiscovering = ({ settings }) => (settings.discover ?? "false") !== "false";

/**
 * Whether the site's first screen is still waiting for Hint, Solve or a first solution.
 * @type {(store: import("./store.js").Store, name: string, state: GameState) => boolean}
 */
export const isWaiting = (store, name, { settings, game }) =>
  store.isExhibit &&
  name === "play" &&
  store.page.frame.chapter === "play" &&
  !presented(store.page.frame) &&
  !settings.helped &&
  !settings.distance &&
  isClassical(game) &&
  game.timeline.legs.every(isReaders);

/**
 * How the states that have not been visited are drawn.
 * @type {(state: GameState, waits: boolean) => "hidden" | "pale" | "inked"}
 */
export function lookOfUnvisited(state, waits) {
  if (state.settings.explore || isDiscovering(state)) return "hidden";
  return waits && measure(state.game.rules).order ? "pale" : "inked";
}
