// A game's position as named strings, and any named strings as a link.
import { HanoiError } from "../api/errors.js";
import { pegName, sameState } from "../api/rules.js";
import { solve } from "../api/solve.js";
import { readPeg, unreadable } from "./puzzle-fields.js";

/** @import { Game } from "./game.js" */
/** @import { Fields } from "./puzzle-fields.js" */

export const POSITION_FIELDS = ["at", "moves", "trail"];

/** The longest history that a link spells out. Beyond it, a link has the state and the count. */
const MAX_TRAIL = 300n;

/**
 * @param {Game} game
 * @returns {Fields}
 */
export function writePosition({ timeline, rules, state }) {
  if (timeline.position === 0n) return {};
  const at = rules.label(state);
  if (timeline.position > MAX_TRAIL || timeline.past.some((leg) => !leg.route)) {
    return { at, moves: timeline.countsFromStart ? String(timeline.count) : "0" };
  }
  const words = [...timeline.moves()].map(
    ({ from, to, count }) => pegName(from) + pegName(to) + (count > 1 ? count : ""),
  );
  return { at, trail: words.join(".") };
}

/**
 * Takes a fresh game to the position that some fields state.
 * @param {Game} game
 * @param {Fields} fields
 */
export async function restorePosition(game, { at, moves = "0", trail }) {
  const { rules, start, goal } = game;
  const state = at === undefined ? undefined : rules.stacks(at, "at");
  if (!/^\d{1,40}$/.test(moves)) unreadable("moves", moves, "a whole number");
  // A figure that has laid a route keeps it, if the position is on it.
  const reached = trail ? BigInt(trail.split(".").length) : BigInt(moves);
  if (state && reached <= game.timeline.length && sameState(game.timeline.stateAt(reached), state))
    return game.seek(reached);
  if (trail) {
    const route = rules.route(start, readTrail(trail), "trail");
    if (state && !sameState(state, route.stateAt(route.length))) {
      throw new HanoiError(
        "invalid-argument",
        "trail",
        `these moves do not lead to ${at}; the link may have been cut short`,
      );
    }
    game.show(route, "hand");
    return game.seek(route.length);
  }
  if (!state) return;
  const count = BigInt(moves);
  game.jump(state, count);
  if (count === 0n || rules.method !== "gasket" || !goal || game.discovering) return;

  // A position on the solution gets the whole solution back, to scrub through.
  const { timeline } = game;
  const route = await solve({ ...game.puzzle, from: start, to: goal });
  const untouched = game.timeline === timeline && timeline.length === 1n;
  if (untouched && route && count <= route.length && sameState(route.stateAt(count), state)) {
    game.show(route, "solution");
    game.seek(count);
  }
}

/** @param {string} trail */
const readTrail = (trail) =>
  trail.split(".").map((word) => {
    const [, from, to, count] =
      /^([a-j])([a-j])(\d{0,2})$/i.exec(word) ?? unreadable("trail", word, "moves like AC.AB");
    return { from: readPeg(from), to: readPeg(to), count: Number(count || 1) };
  });

/** @param {Fields} fields */
export const writeLink = (fields) =>
  String(new URLSearchParams(fields)).replace(/%2C|%3A/g, decodeURIComponent);

/**
 * @param {string} link What follows the `#`.
 * @returns {Fields}
 */
export const readLink = (link) => Object.fromEntries(new URLSearchParams(link.replace(/^#/, "")));
