// What an element shows in a frame: a figure, a chapter or slides, loaded when it is first wanted.
import { noSuchName } from "../api/errors.js";
import { CHAPTERS, DECKS } from "../chapters/index.js";
import { mainFigure, presented } from "../model/place.js";

/** @import { Deck } from "../model/deck.js" */
/** @import { Place } from "../model/place.js" */
/** @import { Environment } from "../views/base/context.js" */
/** @typedef {{ default: (context: Environment) => unknown, deck?: Deck }} Content */
/** @typedef {Record<string, () => Promise<Content>>} Files */

const FIGURE_FILES = /** @type {Files} */ (
  import.meta.glob(["../figures/*/*.js", "!../figures/{base,share}/*"])
);
const CHAPTER_FILES = /** @type {Files} */ (import.meta.glob("../chapters/*/*.md"));

/** @type {(field: string, name: string, names: string[]) => void} */
function check(field, name, names) {
  if (!names.includes(name)) throw noSuchName(field, names);
}

/**
 * @param {Place} place
 * @param {string} language One that has chapters.
 * @returns {Promise<Content>}
 */
export function loadContent(place, language) {
  const [{ chapter, figure }, slides] = [place, presented(place)];
  if (slides !== undefined) {
    check(place.deck === undefined ? "chapter" : "deck", slides, [...DECKS, ...CHAPTERS]);
    return import("./slide-files.js").then(({ loadSlides }) => loadSlides(slides, language));
  }
  if (chapter !== undefined && figure === undefined) {
    check("chapter", chapter, CHAPTERS);
    return CHAPTER_FILES[`../chapters/${language}/${chapter}.md`]();
  }
  const paths = Object.keys(FIGURE_FILES);
  const names = paths.map((path) => path.replace(/.*\/|\.js$/g, ""));
  check("figure", mainFigure(place), names);
  return FIGURE_FILES[paths[names.indexOf(mainFigure(place))]]();
}
