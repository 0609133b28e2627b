// The atlas as a site: navigation and the address bar, around the element.
import { html, render } from "lit";
import { CHAPTERS } from "../chapters/index.js";
import { define } from "../element/define.js";
import { loadText } from "../element/language.js";
import { isOwnFigure, pick } from "../element/request.js";
import { readLink, writeLink } from "../model/link.js";
import { Text } from "../text/text.js";
import { bindAddress } from "./address.js";

define(location.href, location.href.replace(/[?#].*/s, ""));
const atlas = /** @type {import("../element/contract.js").HanoiAtlasElement} */ (
  document.querySelector("hanoi-atlas")
);
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));

/**
 * The game goes along to every chapter, so that coming back loses nothing.
 * @param {string} chapter
 */
function addressOf(chapter) {
  const fields = readLink(atlas.link);
  const kept = pick(fields, (field) =>
    isOwnFigure(fields) ? ["lang", "theme"].includes(field) : field !== "figure",
  );
  return `${location.href.split("#")[0]}#${writeLink({ ...kept, chapter })}`;
}

/** A link's address is made at the last moment, since the game changes with every move. */
function refresh(/** @type {Event} */ { target }) {
  if (target instanceof HTMLAnchorElement) target.href = addressOf(target.dataset.chapter ?? "");
}

let drawn = "";

async function drawNav() {
  const { chapter, lang = "", theme = "", discover } = readLink(atlas.link);
  const key = [chapter, lang, theme, discover].join();
  if (key === drawn) return;
  drawn = key;
  const text = await loadText(lang, undefined).catch(() => new Text());
  const link = (/** @type {string} */ name) =>
    html`<a
      href=${addressOf(name)}
      data-chapter=${name}
      aria-current=${name === chapter ? "page" : "false"}
      >${text.say(`chapter.${name}`)}</a
    >`;
  // The other chapters would give away what a locked discovery mode hides.
  const names = discover === "locked" ? ["play"] : Object.keys(CHAPTERS);
  render(
    html`<button type="button" @click=${() => atlas.focus()}>${text.say("chapter.skip")}</button
      >${names.map(link)}`,
    nav,
  );
  document.documentElement.dataset.theme = theme.toLowerCase();
  const current = nav.querySelector("[aria-current=page]");
  document.title =
    current && chapter !== "play" ? `${current.textContent} · Hanoi Atlas` : "Hanoi Atlas";
  if (current instanceof HTMLElement)
    nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.clientWidth) / 2;
}

for (const type of ["pointerdown", "focusin", "click"]) nav.addEventListener(type, refresh);
bindAddress(atlas, drawNav);
drawNav();
