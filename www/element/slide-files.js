// The list of the slides' files is itself loaded only when some are wanted.

/** @import { Files } from "./content.js" */

const DECK_FILES = /** @type {Files} */ (import.meta.glob("../chapters/*/decks/*.md"));
const CHAPTER_FILES = /** @type {Files} */ (
  import.meta.glob("../chapters/*/*.md", { query: "?slides" })
);

/** @type {(name: string, language: string) => Promise<import("./content.js").Content>} */
export function loadSlides(name, language) {
  const folder = `../chapters/${language}`;
  return (DECK_FILES[`${folder}/decks/${name}.md`] ?? CHAPTER_FILES[`${folder}/${name}.md`])();
}
