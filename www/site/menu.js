// The site's menu: the reader's choices, and the slides.
import { html } from "lit";
import { DECKS } from "../chapters/index.js";
import { LANGUAGES } from "../element/language.js";
import { FRAME } from "../model/codec/page.js";
import { capitalised } from "../text/text.js";
import { menu } from "../views/controls/fields.js";
import { icon } from "../views/controls/icons.js";

/** @import { Place } from "../model/place.js" */

/** @type {[string, string][]} Each in its own words. */
const languages = LANGUAGES.map((language) => {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return [language, capitalised(name)];
});

/**
 * @param {import("../text/text.js").Text} text
 * @param {import("../model/codec/fields.js").Fields} chosen
 * @param {object} acts
 * @param {(setting: import("../model/codec/fields.js").Fields) => void} acts.choose
 * @param {(place: Place, words: string) => unknown} acts.link
 * @param {string} [chapter] The one that can be shown as slides, if slides are on offer.
 */
export function siteMenu(text, { names = "auto", theme = "auto" }, { choose, link }, chapter) {
  /** @type {[string, string][]} */
  const schemes = [
    ["auto", "A B C"],
    ["0", "0 1 2"],
    ["1", "1 2 3"],
  ];
  /** @type {[string, string][]} */
  const themes = FRAME.theme.values.map((theme) => [theme, text.say(`theme.${theme}`)]);
  const slides = html`<p>${text.say("slides.label")}</p>
    ${link({ chapter, slide: 1 }, text.say("slides.chapter"))}
    ${DECKS.map((deck) => link({ chapter, deck }, text.sayOf("deck", deck)))}`;
  return html`<details>
    <summary aria-label=${text.say("menu.label")} title=${text.say("menu.label")}>
      ${icon("menu")}
    </summary>
    <div class="panel">
      ${menu(text.say("menu.language"), languages, text.language, (lang) => choose({ lang }))}
      ${text.isTranslated ? html`<small>${text.say("translated")}</small>` : ""}
      ${menu(text.say("menu.theme"), themes, theme, (theme) => choose({ theme }))}
      ${menu(text.say("menu.names"), schemes, names, (names) => choose({ names }))}
      ${chapter ? slides : ""}
    </div>
  </details>`;
}
