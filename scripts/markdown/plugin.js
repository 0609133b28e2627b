import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CHAPTERS } from "../../www/chapters/index.js";
import { compileChapter } from "./chapter.js";
import { compileSlides, slidesOfChapter, slidesOfDeck } from "./slides.js";
import { frontMatter } from "./syntax.js";

/**
 * Makes modules of `<language>/<chapter>.md`, of the same with `?slides`, and of `<language>/decks/*.md`.
 * @type {import("vite").Plugin}
 */
export const chapters = {
  name: "chapters",
  transform(source, id) {
    const [file, query = ""] = id.split("?");
    if (!file.endsWith(".md")) return null;
    const compiled = (/** @type {string} */ code) => ({ code, map: null });
    if (query.includes("slides")) return compiled(compileSlides(slidesOfChapter(source)));
    if (basename(dirname(file)) !== "decks")
      return compiled(compileChapter(source, basename(file, ".md")));
    const paths = CHAPTERS.map((chapter) => join(file, `../../${chapter}.md`));
    paths.forEach((path) => this.addWatchFile(path));
    const sources = paths.map((path) => readFileSync(path, "utf8"));
    return compiled(compileSlides(slidesOfDeck(source, sources), frontMatter(source).settings.names));
  },
};
