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
    const name = basename(file, ".md");
    if (query.includes("slides")) return compiled(compileSlides(slidesOfChapter(source, name)));
    if (basename(dirname(file)) !== "decks") return compiled(compileChapter(source, name));
    const ofChapters = CHAPTERS.flatMap((chapter) => {
      const path = join(file, `../../${chapter}.md`);
      this.addWatchFile(path);
      return slidesOfChapter(readFileSync(path, "utf8"), chapter);
    });
    const { names } = frontMatter(source).settings;
    return compiled(compileSlides(slidesOfDeck(source, ofChapters), names));
  },
};
