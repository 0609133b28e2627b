// The part of a page's value that belongs to one figure.
import { Game } from "./game/game.js";

/** @import { Fields } from "./codec/fields.js" */
/** @import { FigureModel } from "./declarations/declare.js" */
/** @typedef {Record<string, any>} Settings The values of a figure's fields, by their names. */

/**
 * A game as it was on the other side of an edit.
 * @typedef {object} Snapshot
 * @property {Settings} setup
 * @property {Game} game
 * @property {bigint} position Where on the present timeline the edit lies.
 */

/**
 * @typedef {object} FigureState
 * @property {FigureModel} model
 * @property {Settings} settings
 * @property {Game} [game]
 * @property {Snapshot[]} undo
 * @property {Snapshot[]} redo
 * @property {{ fields: Fields, error: Error }} [unreadable] What a link said in vain. It stays in the link, to be mended.
 */

/** @typedef {FigureState & { game: Game }} GameState */

/**
 * @param {FigureModel} model
 * @returns {Settings}
 */
export const usualSettings = ({ fields }) =>
  Object.fromEntries(Object.entries(fields).map(([name, { usual }]) => [name, usual]));

/**
 * @param {FigureModel} model
 * @returns {FigureState}
 */
export function initialState(model, settings = usualSettings(model)) {
  const game = model.puzzle && Game.of(model.puzzle(settings));
  return { model, settings, game, undo: [], redo: [] };
}
