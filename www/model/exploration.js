// Which states a reader has visited: those of the game so far, and those kept in the field `found`.
import { unlessRefused } from "../api/errors.js";
import { indexIn } from "./game/timeline.js";

/** @import { Route } from "../api/route.js" */
/** @import { Rules } from "../api/rules.js" */
/** @import { Stacks } from "../api/types.js" */
/** @import { GameState } from "./figure-state.js" */
/** @import { Game } from "./game/game.js" */
/** @typedef {[label: string, state: Stacks]} Visit */

/** How many steps back a game is looked through. It is more than any graph that is drawn whole has states. */
const MOST_STEPS = 5000n;
/** The most characters of `found`, which is enough for all the states of seven discs. */
const MOST_KEPT = 20_000;

/** @type {WeakMap<Route, Map<bigint, Visit>>} A game asks about the same states after every move. */
const onRoutes = new WeakMap();
/** @type {WeakMap<GameState, Map<string, Stacks>>} */
const ofStates = new WeakMap();

/** @type {(rules: Rules, state: Stacks) => Visit} */
const visitOf = (rules, state) => [rules.label(state), state];

/** @type {(rules: Rules, route: Route, index: bigint) => Visit} */
function visitOn(rules, route, index) {
  const known = onRoutes.get(route) ?? new Map();
  if (known.size > 2n * MOST_STEPS) known.clear();
  if (!known.has(index)) known.set(index, visitOf(rules, route.stateAt(index)));
  onRoutes.set(route, known);
  return known.get(index);
}

/**
 * The states of a game up to its present position, with any repeats.
 * @param {Game} game
 */
export function statesOn({ rules, timeline }) {
  const visits = [visitOf(rules, timeline.origin)];
  const earliest = timeline.position - MOST_STEPS;
  for (const leg of timeline.past) {
    const first = leg.position > earliest ? leg.position : earliest;
    for (let at = first + 1n; at <= leg.position + leg.length && at <= timeline.position; at++)
      visits.push(
        leg.route ? visitOn(rules, leg.route, indexIn(leg, at)) : visitOf(rules, leg.state),
      );
  }
  return visits;
}

/**
 * The state that a label names, unless it was found in another puzzle.
 * @type {(rules: Rules, label: string) => Visit[]}
 */
function readVisit(rules, label) {
  const visit = unlessRefused(() => visitOf(rules, rules.stacks(label)));
  return visit?.[0] === label ? [visit] : [];
}

/**
 * Every visited state, by its label.
 * @param {GameState} state
 */
export function visitedStates(state) {
  const { game, settings } = state;
  const found = () =>
    settings.found.flatMap((/** @type {string} */ label) => readVisit(game.rules, label));
  const visited = ofStates.get(state) ?? new Map([...found(), ...statesOn(game)]);
  ofStates.set(state, visited);
  return visited;
}

/**
 * The next state, with what an Undo or a Reset took off its timeline kept in `found`.
 * @type {(before: GameState, next: GameState) => GameState}
 */
export function keepingFinds(before, next) {
  if (
    next.game.rules === before.game.rules &&
    next.game.timeline.position > before.game.timeline.position
  )
    return next;
  const kept = visitedStates(next);
  const lost = [...visitedStates(before).keys()].filter((label) => !kept.has(label));
  if (lost.length === 0) return next;
  const found = [...new Set([...next.settings.found, ...lost])];
  const most = Math.floor(MOST_KEPT / (lost[0].length + 1));
  return { ...next, settings: { ...next.settings, found: found.slice(-most) } };
}
