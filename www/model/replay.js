import { nextTask } from "../api/jobs.js";

/** @import { Move } from "../api/types.js" */
/** @import { Game } from "./game.js" */

/** Moves laid at a time, so that a list of a million does not hold up the page. */
const LEG = 20_000;

/**
 * Starts a game afresh with a list of legal moves on its timeline.
 * @param {Game} game
 * @param {Move[]} moves
 * @param {AbortSignal} [signal]
 */
export async function layMoves(game, moves, signal) {
  const routes = [];
  const { rules, start } = game;
  for (let first = 0, state = start; first < moves.length; first += LEG) {
    if (first > 0) await nextTask();
    if (signal?.aborted) return;
    const route = rules.route(state, moves.slice(first, first + LEG));
    state = route.stateAt(route.length);
    routes.push(route);
  }
  if (game.rules !== rules || signal?.aborted) return;
  game.reset();
  for (const route of routes) {
    game.timeline.lay(route, "shown");
    game.timeline.position = game.timeline.length;
  }
  game.pause();
}
