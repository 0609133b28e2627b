// What a thing to try can ask for, and how an attempt is judged.
import { shortestWays } from "../api/ways.js";
import { statesOn, visitedStates } from "./exploration.js";

/** @import { Job } from "../api/types.js" */
/** @import { GameState } from "./figure-state.js" */
/** @import { Game } from "./game/game.js" */

/**
 * A thing to try, as a chapter states it. One without an aim is only read.
 * @typedef {object} Task
 * @property {string} id
 * @property {string} ask
 * @property {string} answer
 * @property {keyof typeof AIMS} [aim]
 * @property {number} [count]
 * @property {Record<string, string | number | boolean>} [board] The fields of a link.
 */

/** @typedef {{ status: "open" | "met" | "missed", reached?: number | bigint }} Verdict */
/** @typedef {(state: GameState, count: number, job: Job) => Verdict | Promise<Verdict>} Judge */

/** @type {(isMet: boolean, isMissed?: boolean, reached?: number | bigint) => Verdict} */
const verdict = (isMet, isMissed, reached) => ({
  status: isMissed ? "missed" : isMet ? "met" : "open",
  reached,
});

/** @param {Game} game */
const isOwnWork = ({ timeline }) => timeline.past.every(({ source }) => source === "hand");

/** @param {Game} game */
const differentStates = (game) => new Set(statesOn(game).map(([label]) => label)).size;

/** @type {Judge} */
function reach({ game }, count) {
  const moves = Number(game.timeline.count);
  return verdict(game.isSolved, !isOwnWork(game) || moves >= count + Number(game.isSolved), moves);
}

/** @type {Judge} */
function exactly({ game }, count) {
  const moves = Number(game.timeline.count);
  const isMet = game.isSolved && moves === count;
  return verdict(isMet, !isOwnWork(game) || (!isMet && (game.isSolved || moves >= count)), moves);
}

/** @type {Judge} */
function visit(state, count) {
  const { size } = visitedStates(state);
  return verdict(size >= count, false, size);
}

/** @type {Judge} */
function smallest({ game }, count) {
  const strays = !isOwnWork(game) || [...game.timeline.moves()].some(({ disc }) => disc !== 1);
  const reached = differentStates(game);
  return verdict(reached >= count, strays, reached);
}

/** @type {Judge} */
function tour({ game }, count) {
  const reached = differentStates(game);
  return verdict(reached >= count, !isOwnWork(game) || reached <= game.timeline.count, reached);
}

/** @type {Judge} */
function moves({ game }, count) {
  const { length } = game.rules.legalMoves(game.state);
  return verdict(length === count, false, length);
}

/** @type {Judge} */
const disc = ({ game }, count) => verdict(game.timeline.moveBefore()?.disc === count);

/** @type {Judge} */
const move = ({ game: { timeline } }, count) =>
  verdict(timeline.count === BigInt(count) && timeline.countsFromStart);

/** @type {(state: GameState, count: number, job: Job) => Promise<Verdict>} */
const ways = async ({ game }, count, job) => {
  const reached = (await shortestWays(game.puzzle, job))?.count ?? 0n;
  return verdict(reached >= count, false, reached);
};

/** @type {Judge} */
const arrows = ({ game: { rules } }, count) =>
  verdict(!rules.gap && rules.arcs.length <= count, Boolean(rules.gap), rules.arcs.length);

/** docs/chapters.md says what each asks. */
export const AIMS = { reach, exactly, visit, smallest, tour, moves, disc, move, ways, arrows };

/** The aims for which Hint and Solve may be used. */
export const AIDED = ["disc", "move", "ways", "arrows"];
/** Those in which the puzzle's goal plays no part. */
export const OPEN_ENDED = ["smallest", "tour", "moves"];
