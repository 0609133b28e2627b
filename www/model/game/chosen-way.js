import { sameState } from "../../api/rules.js";
import { shortestWays } from "../../api/ways.js";
import { UNASKED_MEMORY } from "../memory.js";

/**
 * What is left of the shortest way that the reader has stepped to, if the game is on it.
 * @param {import("../figure-state.js").GameState} state
 */
export async function restOfChosenWay({ game: { puzzle, state, timeline }, settings }) {
  const [index, first] = [BigInt(settings.way) - 1n, timeline.count];
  const ways = await shortestWays(puzzle, { memory: UNASKED_MEMORY }).catch(() => null);
  const route = ways && index < ways.count ? ways.routeAt(index) : undefined;
  if (!route || first >= route.length || !sameState(route.stateAt(first), state)) return undefined;
  return { route, first, end: route.length, source: /** @type {const} */ ("shown") };
}
