// Which language to speak, and its text. A language is a catalogue and a folder of chapters of its name.
import { standardTag } from "../model/codec/page.js";
import { Text } from "../text/text.js";

/** @import { Catalogue } from "../text/text.js" */

const CATALOGUES = /** @type {Record<string, () => Promise<Catalogue>>} */ (
  import.meta.glob("../text/??.js", { import: "default" })
);

export const LANGUAGES = Object.keys(CATALOGUES).map((path) => path.slice(-5, -3));

/** The keys that a host's `messages` may have for three of today's. */
const OTHER_KEYS = new Map([
  ["london.drawing", "drawing"],
  ["london.drawing.stress", "drawing.unfolded"],
  ["london.drawing.shape", "drawing.folded"],
]);

/** @param {string} tag */
const spokenAs = (tag) => LANGUAGES.find((language) => language === tag.split("-")[0]);

/**
 * The language of the words for a tag.
 * @param {string} tag
 */
export const languageOf = (tag) => spokenAs(tag) ?? "en";

export const browserTag = () =>
  navigator.languages.flatMap((tag) => standardTag(tag) ?? []).find(spokenAs) ?? "en";

/**
 * The `lang` around an element, through any shadow roots. One that has no words here counts only if the
 * host brings its own.
 * @type {(element: Element, hasOwnWords: boolean) => string}
 */
function pageTag(element, hasOwnWords) {
  const marked = element.closest("[lang]");
  const { host } = /** @type {Partial<ShadowRoot>} */ (element.getRootNode());
  if (!marked && host) return pageTag(host, hasOwnWords);
  const tag = standardTag(marked?.getAttribute("lang") ?? "") ?? "en";
  return hasOwnWords || spokenAs(tag) ? tag : "en";
}

/** Chooses the language of an element that has not been told one, and notices when its page changes its own. */
export class UsualLanguage {
  /** @type {string | undefined} */
  #last;
  #atlas;
  #observer;

  /**
   * @param {import("./hanoi-atlas.js").HanoiAtlas} atlas
   * @param {() => void} onChange
   */
  constructor(atlas, onChange) {
    this.#atlas = atlas;
    this.check = () => this.#last !== undefined && this.#last !== this.tag && onChange();
    this.#observer = new MutationObserver(this.check);
    atlas.addController(this);
  }

  /** @returns {string} */
  get tag() {
    const atlas = this.#atlas;
    return (this.#last = atlas.ownsWindow ? browserTag() : pageTag(atlas, Boolean(atlas.messages)));
  }

  hostConnected() {
    this.#observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
    this.check();
  }

  hostDisconnected() {
    this.#observer.disconnect();
  }
}

/**
 * The text for a language tag. A language with no catalogue gets English words and its own numbers.
 * @param {string} tag
 * @param {Record<string, import("../text/text.js").Message | undefined>} [messages] A host's own, which come first.
 */
export async function loadText(tag, messages) {
  const language = languageOf(tag);
  const catalogue = await CATALOGUES[`../text/${language}.js`]();
  const entries = Object.entries(messages ?? {});
  const own = Object.fromEntries(
    entries.map(([key, words]) => [OTHER_KEYS.get(key) ?? key, words]),
  );
  return new Text({ tag, language, catalogue, own });
}
