// Where in the atlas a page is, and what a slide asks of its figure.

/** @import { Fields } from "./codec/fields.js" */
/** @import { Frame } from "./codec/page.js" */
/** @typedef {Partial<Pick<Frame, "chapter" | "section" | "figure" | "deck" | "slide">>} Place */

/**
 * What a deck tells the element before it is shown.
 * @typedef {object} Deck
 * @property {string} [names] The pegs' names, unless the reader chooses.
 * @property {({ name: string, fields: Fields } | null)[]} figures One for each slide.
 */

/** @param {{ figure?: string }} place */
export const mainFigure = ({ figure = "play" }) => figure;

/** @type {(frame: Frame, place: Place) => Frame} */
export const movedTo = (frame, { chapter, section, figure, deck, slide = 0 }) => ({
  ...frame,
  chapter,
  section,
  figure,
  deck,
  slide,
});

/**
 * The deck or the chapter that is on show as slides, if one is.
 * @param {Place} place
 */
export const presented = ({ chapter, figure, deck, slide }) =>
  deck ?? (slide && figure === undefined ? (chapter ?? "play") : undefined);

/**
 * The slide on show, from 0. A link to one past the end opens on the last.
 * @type {(place: Place, count: number) => number}
 */
export const slideIndex = ({ slide }, count) => Math.min(slide || 1, count) - 1;

/**
 * Some fields, with the settings of their slide. Those hold on turning to it, and on opening a link to
 * it that says nothing else about its figure.
 * @type {(fields: Fields, deck: Deck, frame: Frame, before: Frame) => Fields}
 */
export function withSlideSettings(fields, { figures }, frame, before) {
  const figure = figures[slideIndex(frame, figures.length)];
  if (!figure) return fields;
  const prefix = figure.name === mainFigure(frame) ? "" : `${figure.name}.`;
  const isTurn = presented(before) === presented(frame) && before.slide !== frame.slide;
  const isNew = presented(before) !== presented(frame);
  const isUntouched = !Object.keys(fields).some((name) => name.startsWith(`${figure.name}.`));
  const settings = Object.entries(figure.fields).map(([name, value]) => [prefix + name, value]);
  if (!isTurn && !(isNew && isUntouched)) return fields;
  return { ...fields, ...Object.fromEntries(settings) };
}
