import { Text } from "../text/text.js";

/** @import { Catalogue } from "../text/text.js" */

/** @type {Record<string, () => Promise<{ default: Catalogue }>>} */
const TRANSLATIONS = {
  de: () => import("../text/de.js"),
  es: () => import("../text/es.js"),
  fr: () => import("../text/fr.js"),
};

/**
 * The text for a language tag. A language with no catalogue gets English words and its own numbers.
 * @param {string} tag
 * @param {Catalogue | undefined} own A host's messages, which come first.
 */
export async function loadText(tag, own) {
  const { language, baseName } = new Intl.Locale(tag || "en");
  const translation = Object.hasOwn(TRANSLATIONS, language)
    ? (await TRANSLATIONS[language]()).default
    : {};
  return new Text(baseName, { ...translation, ...own });
}
