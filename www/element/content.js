// What an element shows in a frame: a chapter or a figure, loaded when it is first wanted.
import { noSuchName } from "../api/errors.js";
import { CHAPTERS } from "../chapters/index.js";
import { mainFigure } from "../model/codec/page.js";

/** @typedef {() => Promise<{ default: () => unknown }>} Loader */

const FIGURE_FILES = /** @type {Record<string, Loader>} */ (
  import.meta.glob(["../figures/*/*.js", "!../figures/{base,share}/*"])
);

const CHAPTER_FILES = /** @type {Record<string, Loader>} */ (
  import.meta.glob("../chapters/en/*.md")
);

/** @param {{ chapter?: string, figure?: string }} frame */
export const showsChapter = ({ chapter, figure }) => figure === undefined && chapter !== undefined;

/**
 * @param {{ chapter?: string, figure?: string }} frame
 * @returns {Loader}
 */
export function loaderOf(frame) {
  const [field, name] = showsChapter(frame)
    ? ["chapter", frame.chapter ?? ""]
    : ["figure", mainFigure(frame)];
  /** @type {Record<string, Loader>} */
  const loaders =
    field === "chapter"
      ? Object.fromEntries(
          CHAPTERS.map((name) => [name, CHAPTER_FILES[`../chapters/en/${name}.md`]]),
        )
      : Object.fromEntries(
          Object.entries(FIGURE_FILES).map(([path, load]) => [
            path.replace(/.*\/|\.js$/g, ""),
            load,
          ]),
        );
  if (Object.hasOwn(loaders, name)) return loaders[name];
  throw noSuchName(field, Object.keys(loaders));
}
