// A game's history as fields. `trail` has its legs, parted by commas:
//
//   AC.AB.CB2          moves by hand; the last carries two discs
//   tour:AC.AB         moves from another source
//   walk:SEED:LENGTH   random moves
//   solver:ORIGIN:FIRST:END   some moves of the solution from a state
//   jump:STATE:COUNT   a jump, and the count of moves after it
//
// `position` is the place among them, unless that is their end. `at` is the state there, and `moves`
// the count, where the trail is left out or depends on the solver.
import { HanoiError } from "../../api/errors.js";
import { pegName, sameState } from "../../api/rules.js";
import { solve } from "../../api/solve.js";
import { Timeline, whole } from "../game/timeline.js";
import { UNASKED_MEMORY } from "../memory.js";
import { readCount, unreadable } from "./fields.js";
import { readPeg } from "./puzzle.js";

/** @import { Rules } from "../../api/rules.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Leg, Source } from "../game/timeline.js" */
/** @import { Fields } from "./fields.js" */

export const HISTORY_FIELDS = ["at", "moves", "trail", "position"];

/** The most moves that a link spells out, and the most random ones that it draws again. */
export const MAX_SPELLED = 20_000n;
const MAX_WALKED = 2_000_000n;
/** Up to this length a solution is spelled out, so that it opens without a search. */
const SHORT_SOLUTION = 2_000n;
/** One that is not proved may depend on the way that led to it, and is spelled out for longer. */
const SHORT_UNPROVEN = MAX_SPELLED / 2n;

/** @type {(leg: Leg, rules: Rules) => boolean} */
const needsSolver = ({ source, length, route }, rules) =>
  source === "solution" &&
  (rules.family === "classical" || length > (route?.proven ? SHORT_SOLUTION : SHORT_UNPROVEN));

/** @param {Game} game */
export function fitsInLink({ timeline, rules, followsNarration }) {
  const total = (/** @type {(leg: Leg) => boolean} */ isCounted) =>
    timeline.legs.filter(isCounted).reduce((sum, { length }) => sum + length, 0n);
  const spelled = total((leg) => leg.source !== "walk" && !needsSolver(leg, rules));
  return (
    followsNarration ||
    (spelled <= MAX_SPELLED && total(({ source }) => source === "walk") <= MAX_WALKED)
  );
}

/**
 * @param {Game} game
 * @returns {Fields}
 */
export function writeHistory(game) {
  const { timeline, rules, state, narration, followsNarration } = game;
  const { legs, position, length } = timeline;
  if (followsNarration ? position === narration?.position : length === 0n) return {};
  const at = rules.label(state);
  const moves = timeline.countsFromStart ? String(timeline.count) : "0";
  const isOneJump = position === 1n && length === 1n && legs[0].source === "jump";
  if (followsNarration || isOneJump || !fitsInLink(game)) return { at, moves };
  return {
    at,
    ...(legs.some((leg) => needsSolver(leg, rules)) && { moves }),
    trail: writeTrail(game),
    ...(position < length && { position: String(position) }),
  };
}

/** @type {WeakMap<readonly Leg[], string>} Playing changes the position, but not the legs. */
const trails = new WeakMap();

/** @param {Game} game */
function writeTrail({ timeline: { legs }, rules }) {
  const joint = (/** @type {number} */ index) =>
    index === 0
      ? ""
      : legs[index - 1].source === "hand" && legs[index].source === "hand"
        ? "."
        : ",";
  const trail =
    trails.get(legs) ?? legs.map((leg, index) => joint(index) + writeLeg(leg, rules)).join("");
  trails.set(legs, trail);
  return trail;
}

/** @type {(leg: Leg, rules: Rules) => string} */
function writeLeg(leg, rules) {
  const { source, route, skipped, length, state, count, seed } = leg;
  const name = (/** @type {Stacks} */ stacks) => {
    const peg = rules.perfectPeg(stacks);
    return peg === undefined ? rules.label(stacks) : pegName(peg);
  };
  if (!route) return `jump:${name(state)}${count > 0n ? `:${count}` : ""}`;
  if (source === "walk") return `walk:${seed}:${length}`;
  if (needsSolver(leg, rules))
    return `solver:${name(route.stateAt(0n))}:${skipped}:${skipped + length}`;
  const moves = Array.from(
    route.slice(skipped, skipped + length),
    ({ from, to, count }) => pegName(from) + pegName(to) + (count > 1 ? count : ""),
  ).join(".");
  if (source === "hand") return moves;
  return `${source === "solution" && skipped + length < route.length ? "shown" : source}:${moves}`;
}

/**
 * The timeline that some fields give to a game at its start.
 * @param {Game} game
 * @param {Fields} fields
 * @param {boolean} mayHelp Whether a position on the solution gets the whole solution.
 */
export async function readHistory(game, { at, moves = "0", trail, position }, mayHelp) {
  const state = at === undefined ? undefined : game.rules.stacks(at, "at");
  const count = readCount(moves, "moves");
  if (trail) {
    const read = await readTrail(game, trail);
    const timeline = position === undefined ? read : read?.at(readCount(position, "position"));
    if (timeline && (!state || sameState(timeline.stateAt(), state))) return timeline;
    // A later solver may take another way, which leaves the state and the count.
    if (!state || !trail.includes("solver:")) {
      const problem = `these moves do not lead to ${at ?? "a state"}; the link may have been cut short`;
      throw new HanoiError("invalid-argument", "trail", problem, { reason: "linkCutShort" });
    }
  }
  if (!state) return game.timeline;
  const placed = game.with(game.timeline.withJump(state, count).atEnd());
  if (count === 0n || !mayHelp) return placed.timeline;
  const solution = await solutionFrom(game.start, game);
  return (solution && placed.placeOn(game.along([solution]))) ?? placed.timeline;
}

/**
 * Gives nothing where that would take a large search.
 * @param {Stacks} from
 * @param {Game} game
 */
const solutionFrom = (from, { puzzle }) =>
  solve({ ...puzzle, from }, { memory: UNASKED_MEMORY }).catch(() => undefined);

/**
 * Gives nothing where the solver no longer goes the way that the trail says.
 * @type {(game: Game, trail: string) => Promise<Timeline | undefined>}
 */
async function readTrail(game, trail) {
  const { rules } = game;
  let [timeline, walked] = [new Timeline(game.start), 0n];
  for (const leg of trail.split(",")) {
    const [kind, ...values] = leg.includes(":") ? leg.split(":") : ["hand", leg];
    const [state, number] = [
      timeline.stateAt(),
      (/** @type {number} */ at) => readCount(values[at] ?? "0", "trail"),
    ];
    if (kind === "jump") {
      timeline = timeline.withJump(rules.stacks(values[0], "trail"), number(1));
    } else if (kind === "walk") {
      const seed = Number(BigInt.asUintN(32, number(0)));
      walked += number(1);
      if (walked > MAX_WALKED) unreadable("trail", leg, "walked", { most: Number(MAX_WALKED) });
      timeline = timeline.withSpan(
        whole(rules.wander(state, [], Number(number(1)), seed)),
        kind,
        seed,
      );
    } else if (kind === "solver") {
      const [from, first, end] = [rules.stacks(values[0], "trail"), number(1), number(2)];
      const route = await solutionFrom(from, game);
      if (!route || first > end || end > route.length || !sameState(route.stateAt(first), state))
        return undefined;
      timeline = timeline.withSpan({ route, first, end }, "solution");
    } else {
      timeline = withSpelled(timeline, game, kind, values.join(":"));
    }
    timeline = timeline.atEnd();
  }
  return timeline;
}

/** @type {(timeline: Timeline, game: Game, kind: string, spelled: string) => Timeline} */
function withSpelled(timeline, { rules, goals }, kind, spelled) {
  const moves = spelled.split(".").map((word) => {
    const [, from, to, count] =
      /^([a-j])([a-j])(\d{0,2})$/i.exec(word) ?? unreadable("trail", word, "moves");
    return { from: readPeg(from), to: readPeg(to), count: Number(count || 1) };
  });
  const route = rules.route(timeline.stateAt(), moves, "trail");
  /** @type {Source[]} */
  const sources = ["hand", "tour", "shown"];
  const end = route.stateAt(route.length);
  if (goals.some((goal) => sameState(end, goal))) sources.push("solution");
  const source = sources.find((source) => source === kind) ?? unreadable("trail", kind, "moves");
  return timeline.withSpan(whole(route), source);
}
