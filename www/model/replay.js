import { unpack } from "../api/check.js";
import { nextTask } from "../api/jobs.js";

/** @import { Game } from "./game.js" */

/** Moves laid at a time, so that a list of a million does not hold up the page. */
const LEG = 20_000;

/**
 * Starts a game afresh with a list of legal moves on its timeline.
 * @param {Game} game
 * @param {Uint8Array} moves Four bytes for each.
 * @param {AbortSignal} [signal]
 */
export async function layMoves(game, moves, signal) {
  const routes = [];
  const { rules, start } = game;
  for (let first = 0, state = start; first < moves.length; first += 4 * LEG) {
    if (first > 0) await nextTask();
    if (signal?.aborted) return;
    const route = rules.route(state, unpack(moves.subarray(first, first + 4 * LEG)));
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
