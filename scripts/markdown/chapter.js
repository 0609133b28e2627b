// A chapter as a module that exports its template.
import { CHAPTERS } from "../../www/chapters/index.js";
import { Module } from "./module.js";
import { blocksOf } from "./syntax.js";

/** @import { Block } from "./syntax.js" */

/** A chapter with so many sections gets a list of them. */
const MANY_SECTIONS = 4;

/** @type {(source: string, chapter: string) => string} */
export function compileChapter(source, chapter) {
  const [module, [title, ...blocks]] = [new Module(), blocksOf(source)];
  if (title.kind !== "heading") throw new Error("A chapter begins with its title.");
  const sections = blocks.flatMap((block) =>
    block.kind === "heading" ? { section: block.name, title: block.words } : [],
  );
  const [first] = blocks;
  const lead = first.kind === "prose" && blocks.shift() && module.markup(first.source, true);
  const markup = [
    // A chapter that opens on a figure leaves the first screen to it.
    `<h1 class="${first.kind === "figure" ? "unseen" : ""}">${module.markup(title.words, true)}</h1>`,
    lead ? `<p class="lead">${lead}</p>` : "",
    lead && sections.length >= MANY_SECTIONS ? module.part("contents", { chapter, sections }) : "",
    ...blocks.map((block) => markupOf(block, module, chapter)),
    module.part("onward", { chapter, next: CHAPTERS[CHAPTERS.indexOf(chapter) + 1] }),
  ];
  const article = `<article class="chapter">${markup.join("\n")}</article>`;
  return module.code(`export default (context) => ${module.template(article)};`);
}

/** @type {(block: Block, module: Module, chapter: string) => string} */
function markupOf(block, module, chapter) {
  switch (block.kind) {
    case "heading": {
      const { name: section, words } = block;
      if (!section) throw new Error(`The heading "${words}" needs a name, as in {#name}.`);
      return `<h2 data-section="${section}">${module.part("link", { chapter, section, words })}</h2>`;
    }
    case "figure": {
      if (!block.statement) throw new Error(`The figure "${block.name}" needs a statement.`);
      const figure = module.slot(`${module.figure(block.name)}()`);
      return `${figure}<div class="statement">${module.markup(block.statement)}</div>`;
    }
    case "tasks": {
      const line = (/** @type {string} */ source) => module.template(module.markup(source, true));
      const tasks = block.tasks.map(
        ({ ask, answer, ...task }) =>
          `{ task: ${JSON.stringify(task)}, ask: ${line(ask)}, answer: ${line(answer)} }`,
      );
      return module.slot(
        `${module.imported("figures/play/parts/tasks.js")}({ tasks: [${tasks}] })`,
      );
    }
    default:
      return module.markup(block.source);
  }
}
