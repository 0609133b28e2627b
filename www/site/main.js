// The atlas as a site: navigation and the address bar, around the element.
import { html, render } from "lit";
import { CHAPTERS } from "../chapters/index.js";
import { define } from "../element/define.js";
import { loadText } from "../element/language.js";
import { readLink, writeLink } from "../model/link.js";
import { Text } from "../text/text.js";
import { bindAddress } from "./address.js";

/** @import { HanoiAtlas } from "../element/hanoi-atlas.js" */

define(location.href, location.href.replace(/[?#].*/s, ""));
const atlas = /** @type {HanoiAtlas} */ (document.querySelector("hanoi-atlas"));
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
let text = new Text();
let drawn = "";

/** @param {string} link */
function complete(link) {
  const fields = readLink(link);
  return writeLink("figure" in fields ? fields : { chapter: "play", ...fields });
}

/**
 * The game goes along to every chapter, so that coming back to Play loses nothing.
 * @param {string} chapter
 */
function addressOf(chapter) {
  const { figure, ...fields } = readLink(atlas.link);
  const { lang, theme } = fields;
  return `#${writeLink({ ...(figure ? { ...(lang && { lang }), ...(theme && { theme }) } : fields), chapter })}`;
}

async function drawNav() {
  const { chapter, lang = "", theme = "" } = readLink(atlas.link);
  const key = [chapter, lang, theme].join();
  if (key === drawn) return;
  const isFirst = drawn === "";
  drawn = key;
  text = await loadText(lang, undefined).catch(() => text);
  // The address is made at the last moment, since the game changes with every move.
  const refresh = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLAnchorElement) target.href = addressOf(target.dataset.chapter ?? "");
  };
  const links = Object.keys(CHAPTERS).map(
    (name) =>
      html`<a
        href=${addressOf(name)}
        data-chapter=${name}
        aria-current=${name === chapter ? "page" : "false"}
        @pointerdown=${refresh}
        @focus=${refresh}
        @click=${refresh}
        >${text.say(`chapter.${name}`)}</a
      >`,
  );
  render(links, nav);
  document.documentElement.dataset.theme = theme.toLowerCase();
  const current = nav.querySelector("[aria-current=page]");
  document.title =
    current && chapter !== "play" ? `${current.textContent} · Hanoi Atlas` : "Hanoi Atlas";
  if (current instanceof HTMLElement)
    nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.clientWidth) / 2;
  if (!isFirst) scrollTo(0, 0);
}

atlas.addEventListener("hanoi-change", drawNav);
bindAddress(atlas, complete);
drawNav();
