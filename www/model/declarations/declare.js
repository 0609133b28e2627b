import { solve } from "../../api/solve.js";
import { flag, list, oneOf, readCount, real } from "../codec/fields.js";

/** @import { Route } from "../../api/route.js" */
/** @import { Job, Puzzle } from "../../api/types.js" */
/** @import { Verdict } from "../challenges.js" */
/** @import { Field, ValuesOf } from "../codec/fields.js" */
/** @import { GameState, Settings } from "../figure-state.js" */
/** @import { Game } from "../game/game.js" */
/** @typedef {Record<string, Field<any>>} Schema */
/** @typedef {{ routes: Route[], position?: bigint }} Narration Moves from the start, and where among them the figure opens. */

/**
 * All that a figure can be told. Its link, its attributes and its Undo follow from this.
 * @template {Schema} Setup
 * @template {Schema} Own
 * @template {Narration} Told
 * @typedef {object} Declaration
 * @property {Setup} [setup] The fields that decide the game. Changing one begins a new game.
 * @property {Own} [settings] All its other fields.
 * @property {(setup: ValuesOf<Setup>) => Puzzle} [puzzle] The game, if it has one. The reader may give it another start and goal.
 * @property {boolean} [takesAnyPuzzle] Whether the reader may change every rule too.
 * @property {(setup: ValuesOf<Setup>, game: Game, job: Job) => Promise<Told>} [narration] For a figure that tells of one route.
 * @property {boolean} [isOnlyWatched] Whether the game is the narration, whatever a link says.
 * @property {(settings: Settings) => boolean} [isUnaided] Whether all help is hidden.
 * @property {(settings: Settings) => boolean} [isOpenEnded] Whether the goal is beside the point, and so not marked.
 * @property {(state: GameState, job: Job) => Promise<Verdict & { change?: Settings }>} [judge] For a figure that watches the reader's attempt.
 * @property {(game: Game) => number} [speed] Moves a second, unless the reader chooses.
 * @property {{ perMove: number, take: (steps: number) => import("../commands.js").Command }} [steps] For a figure that plays in smaller steps than moves.
 * @property {(state: GameState, optimum: bigint | undefined) => Settings | undefined} [afterSolving] The settings that a solution changes.
 */

/** @typedef {Declaration<any, Schema, any> & { setup: Schema, fields: Schema }} FigureModel */

/** 0 leaves the speed to the figure. */
const PLAYBACK = { speed: real(0, 0, 1e40) };

/** Other names that links have for two of the drawings. */
const DRAWING_ALIASES = new Map([
  ["shape", "folded"],
  ["stress", "states"],
]);
const drawings = oneOf("auto", "folded", "states", "ways");

/**
 * How the graph is shown: which drawing, which of the shortest ways from 1 on, whether on its own, and
 * whether only as far as it has been explored.
 */
export const GRAPH_VIEW = {
  /** @type {typeof drawings} */
  drawing: {
    ...drawings,
    read: (text, name) => drawings.read(DRAWING_ALIASES.get(text.toLowerCase()) ?? text, name),
  },
  /** @type {Field<string>} */
  way: { usual: "0", write: String, read: (text, name) => String(readCount(text, name)) },
  large: flag(),
  explore: flag(),
  found: list(),
};

/** For a figure whose start and goal can be set on the board. */
export const EDITABLE = { edit: oneOf("none", "from", "to") };

/**
 * @template {Schema} [Setup={}]
 * @template {Schema} [Own={}]
 * @template {Narration} [Told=Narration]
 * @param {Declaration<Setup, Own, Told>} declaration
 */
export function declare(declaration) {
  const { setup = {}, settings, puzzle } = declaration;
  const fields = /** @type {Setup & Own & typeof GRAPH_VIEW} */ ({
    ...setup,
    ...(puzzle && GRAPH_VIEW),
    ...settings,
    ...(puzzle && PLAYBACK),
  });
  return { ...declaration, setup, fields };
}

/**
 * The narration of a figure that tells of the shortest solution.
 * @type {(setup: unknown, game: Game, job: Job) => Promise<Narration>}
 */
export async function shortestSolution(_, { puzzle }, job) {
  const route = await solve(puzzle, job);
  return { routes: route ? [route] : [] };
}
