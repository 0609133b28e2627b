// What a slide asks of its figure.
import { pick } from "./codec/fields.js";
import { gameFieldsOf } from "./codec/figure.js";
import { modelOf } from "./declarations/index.js";
import { mainFigure, presented, slideIndex } from "./place.js";

/** @import { Fields } from "./codec/fields.js" */
/** @import { Frame } from "./codec/page.js" */

/**
 * What a deck tells the element before it is shown.
 * @typedef {object} Deck
 * @property {string} [names] The pegs' names, unless the reader chooses.
 * @property {({ name: string, fields: Fields } | null)[]} figures One for each slide.
 */

/**
 * Some fields, with the settings of their slide. A figure that has been touched keeps its own, unless
 * the talk has just turned to one of several slides that share it.
 * @type {(fields: Fields, deck: Deck, frame: Frame, before: Frame) => Fields}
 */
export function withSlideSettings(fields, { figures }, frame, before) {
  const figure = figures[slideIndex(frame, figures.length)];
  const isNewDeck = presented(before) !== presented(frame);
  if (!figure || (!isNewDeck && before.slide === frame.slide)) return fields;
  const prefix = figure.name === mainFigure(frame) ? "" : `${figure.name}.`;
  const isTouched = Object.keys(fields).some((name) => name.startsWith(prefix));
  const isShared = figures.filter((other) => other?.name === figure.name).length > 1;
  if (isTouched && (isNewDeck || !isShared)) return fields;

  const [model, settings] = [modelOf(figure.name), Object.entries(figure.fields)];
  const isAnotherGame = settings.some(
    ([name, value]) =>
      name in model.setup && value !== (fields[prefix + name] ?? String(model.setup[name].usual)),
  );
  const ofOldGame = gameFieldsOf(model).filter((name) => isAnotherGame && !(name in model.setup));
  return {
    ...pick(fields, (key) => !ofOldGame.some((name) => key === prefix + name)),
    ...Object.fromEntries(settings.map(([name, value]) => [prefix + name, value])),
  };
}
