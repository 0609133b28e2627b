// The site's menu: the reader's choices, and the slides.
import { html } from "lit";
import { DECKS } from "../chapters/index.js";
import { menu } from "../views/controls/fields.js";
import { icon } from "../views/controls/icons.js";

/** @import { Place } from "../model/place.js" */

/**
 * @param {import("../text/text.js").Text} text
 * @param {import("../model/codec/fields.js").Fields} chosen
 * @param {object} acts
 * @param {(setting: import("../model/codec/fields.js").Fields) => void} acts.choose
 * @param {(place: Place, words: string) => unknown} acts.link
 * @param {string} [chapter] The one that can be shown as slides, if slides are on offer.
 */
export function siteMenu(text, { names = "auto" }, { choose, link }, chapter) {
  /** @type {[string, string][]} */
  const schemes = [
    ["auto", "A B C"],
    ["0", "0 1 2"],
    ["1", "1 2 3"],
  ];
  const slides = html`<p>${text.say("slides.label")}</p>
    ${link({ chapter, slide: 1 }, text.say("slides.chapter"))}
    ${DECKS.map((deck) => link({ chapter, deck }, text.say(`deck.${deck}`)))}`;
  return html`<details>
    <summary aria-label=${text.say("menu.label")} title=${text.say("menu.label")}>
      ${icon("more")}
    </summary>
    <div class="panel">
      ${menu(text.say("menu.names"), schemes, names, (names) => choose({ names }))}
      ${chapter ? slides : ""}
    </div>
  </details>`;
}
