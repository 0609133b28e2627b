// Where in the atlas a page is.

/** @import { Frame } from "./codec/page.js" */
/** @typedef {Partial<Pick<Frame, "chapter" | "section" | "figure" | "deck" | "slide">>} Place */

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
