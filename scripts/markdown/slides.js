// A deck, or a chapter shown as one, as a module that exports its slides.
import { Module } from "./module.js";
import { blocksOf } from "./syntax.js";

/** @import { Block } from "./syntax.js" */

/**
 * @typedef {object} Slide Its title and its words are Markdown.
 * @property {string} title
 * @property {string} words
 * @property {string} part The heading that it comes under.
 * @property {string} [chapter] Where the figure or the list is at home.
 * @property {string} [section]
 * @property {{ name: string, fields: Record<string, string> }} [figure]
 */

/** How many entries of a long list share a slide. */
const ITEMS_ON_A_SLIDE = 4;

/** @type {(figure: Extract<Block, { kind: "figure" }>) => Omit<Slide, "part">} */
function figureSlide({ name, fields, statement = "" }) {
  const [, title, words] = /^\*\*(.+?)\.?\*\*\s*(.*)/s.exec(statement) ?? [];
  if (!title) throw new Error(`The statement of "${name}" must begin with a title in bold.`);
  return { title, words, figure: { name, fields } };
}

/**
 * The title, and then each figure with its statement. A chapter that has no figures shows its lists.
 * @type {(source: string, chapter: string) => Slide[]}
 */
export function slidesOfChapter(source, chapter) {
  const blocks = blocksOf(source);
  const hasFigures = blocks.some(({ kind }) => kind === "figure");
  /** @type {Pick<Slide, "part" | "chapter" | "section">} */
  let heading = { part: "" };
  return blocks.flatMap((block, index) => {
    if (block.kind === "heading") heading = { part: block.words, chapter, section: block.name };
    if (index === 0) {
      const lead = blocks[1].kind === "prose" ? blocks[1].source : "";
      return [{ title: heading.part, words: lead, part: "", chapter }];
    }
    if (block.kind === "figure") return [{ ...figureSlide(block), ...heading }];
    if (block.kind !== "list" || hasFigures) return [];
    return Array.from({ length: Math.ceil(block.items.length / ITEMS_ON_A_SLIDE) }, (_, page) => {
      const items = block.items.slice(page * ITEMS_ON_A_SLIDE, (page + 1) * ITEMS_ON_A_SLIDE);
      return { title: heading.part, words: items.join("\n\n"), ...heading };
    });
  });
}

/**
 * @param {string} file
 * @param {Slide[]} ofChapters The chapters' slides in the deck's language, for their statements.
 * @returns {Slide[]}
 */
export function slidesOfDeck(file, ofChapters) {
  /** @type {Slide[]} */
  const slides = [];
  let part = "";
  for (const block of blocksOf(file)) {
    const last = slides.at(-1);
    if (block.kind === "heading") {
      if (block.level === 2) part = block.words;
      else slides.push({ title: block.words, words: "", part });
    } else if (block.kind === "figure") {
      const { name, fields, statement } = block;
      const usual = ofChapters.find(({ figure }) => figure?.name === name);
      if (!usual) throw new Error(`No chapter has the figure "${name}".`);
      const own = statement && figureSlide(block);
      slides.push({ ...usual, ...own, figure: { name, fields }, part });
    } else if (block.kind !== "tasks" && last && !last.figure) last.words += `${block.source}\n\n`;
    else throw new Error("In a deck, text goes under a ### heading or into a figure's statement.");
  }
  return slides;
}

/** @type {(slides: Slide[], names?: unknown) => string} */
export function compileSlides(slides, names) {
  const module = new Module();
  const written = slides.map(({ title, words, figure, ...place }) => {
    const parts = [
      `title: ${module.template(module.markup(title, true))}`,
      `words: ${module.template(module.markup(words))}`,
      `figure: ${figure && module.figure(figure.name)}`,
      `...${JSON.stringify({ ...place, isOneStep: figure?.fields.step !== undefined })}`,
    ];
    return `{ ${parts} }`;
  });
  const deck = { names: names?.toString(), figures: slides.map(({ figure }) => figure) };
  return module.code(`
    export const deck = ${JSON.stringify(deck)};
    export default (context) => ${module.imported("views/slides/slides.js")}({ slides: [${written}] });`);
}
