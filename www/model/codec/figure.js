// One figure's state as fields.
import { sameState } from "../../api/rules.js";
import { initialState } from "../figure-state.js";
import { Game } from "../game/game.js";
import { isDiscovering } from "../help.js";
import { MAX_PROSE, pick, readFields, writeFields } from "./fields.js";
import { fitsInLink, HISTORY_FIELDS, readHistory, writeHistory } from "./history.js";
import { PUZZLE_FIELDS, readEnds, readPuzzle, writePuzzle } from "./puzzle.js";

/** @import { FigureState } from "../figure-state.js" */
/** @import { FigureModel } from "../declarations/declare.js" */
/** @import { Fields } from "./fields.js" */

/**
 * The fields that say which game a figure has, and how far it has got.
 * @param {FigureModel} model
 */
export const gameFieldsOf = ({ puzzle, takesAnyPuzzle, setup }) =>
  puzzle
    ? [
        ...Object.keys(setup),
        ...(takesAnyPuzzle ? PUZZLE_FIELDS : ["from", "to"]),
        ...HISTORY_FIELDS,
      ]
    : [];

/** @param {FigureModel} model */
export const fieldsOf = (model) => [...Object.keys(model.fields), ...gameFieldsOf(model)];

/**
 * The names of the texts that are too long for a link.
 * @param {FigureState} state
 */
export const overlongTexts = ({ model, settings }) =>
  Object.keys(model.fields).filter(
    (name) => model.fields[name].isProse && settings[name].length > MAX_PROSE,
  );

/**
 * Whether a link holds all of a state.
 * @param {FigureState} state
 */
export const isWholeInLink = (state) =>
  overlongTexts(state).length === 0 && (!state.game || fitsInLink(state.game));

/**
 * @param {FigureState} state
 * @returns {Fields}
 */
export function writeFigure(state) {
  const { model, settings, game, unreadable } = state;
  if (unreadable) return unreadable.fields;
  const leftOut = Object.fromEntries(overlongTexts(state).map((name) => [name, ""]));
  const own = writeFields(model.fields, { ...settings, ...leftOut });
  if (!game || !model.puzzle) return own;
  const [usual, played] = [model.puzzle(settings), game.puzzle].map(writePuzzle);
  const isEdited = (/** @type {string} */ name) => played[name] !== usual[name];
  const isOther = model.takesAnyPuzzle && Object.keys({ ...usual, ...played }).some(isEdited);
  return { ...(isOther ? played : pick(played, isEdited)), ...own, ...writeHistory(game) };
}

/**
 * @param {FigureModel} model
 * @param {Fields} fields Those that the figure does not have are passed over.
 * @returns {Promise<FigureState>}
 */
export async function readFigure(model, fields) {
  const state = initialState(model, readFields(model.fields, fields));
  if (!state.game || model.isOnlyWatched) return state;
  const isOther = model.takesAnyPuzzle && PUZZLE_FIELDS.some((name) => name in fields);
  const game = Game.of(
    isOther ? readPuzzle(fields) : { ...state.game.puzzle, ...readEnds(fields) },
  );
  const mayHelp = !model.narration && !isDiscovering(state);
  const placed = game.with(await readHistory(game, fields, mayHelp));
  // Only a narration can open anywhere else, and so needs telling that it is at the start.
  const isAtStart =
    !fields.trail && placed.timeline.count === 0n && sameState(placed.state, game.start);
  return { ...state, game: isAtStart && !model.narration ? game : placed };
}
