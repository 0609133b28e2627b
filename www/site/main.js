// The atlas as a site: navigation and the address bar, around the element.
import { html, render } from "lit";
import { CHAPTERS } from "../chapters/index.js";
import { define } from "../element/define.js";
import { loadText } from "../element/language.js";
import { salvage } from "../model/codec/page.js";
import { Text } from "../text/text.js";
import { bindAddress, placeOf } from "./address.js";

define(location.href, location.href.replace(/[?#].*/s, ""));
const atlas = /** @type {import("../element/hanoi-atlas.js").HanoiAtlas} */ (
  document.querySelector("hanoi-atlas")
);
atlas.store.isExhibit = true;
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));

/** The games go along to every chapter, even one that is opened in another tab. */
const addressOf = (/** @type {string} */ chapter) =>
  `${location.href.split("#")[0]}#${atlas.linkTo({ chapter })}`;

/** A link's address is made at the last moment, since the game changes with every move. */
function refresh(/** @type {Event} */ { target }) {
  if (target instanceof HTMLAnchorElement) target.href = addressOf(target.dataset.chapter ?? "");
}

/** A plain click is no new visit, so it is kept from the browser. */
async function open(/** @type {MouseEvent} */ event) {
  const { target, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (!(target instanceof HTMLAnchorElement) || ctrlKey || metaKey || shiftKey || altKey) return;
  event.preventDefault();
  await atlas.ready;
  atlas.link = atlas.linkTo({ chapter: target.dataset.chapter });
  await atlas.ready;
  scrollTo(0, 0);
}

let drawn = "";

async function drawNav() {
  const [{ chapter }, { lang = "", theme = "", discover }] = [
    placeOf(atlas.link),
    salvage(atlas.link),
  ];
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
  const names = discover === "locked" ? ["play"] : CHAPTERS;
  render(
    html`<button type="button" @click=${() => atlas.focus()}>${text.say("chapter.skip")}</button
      >${names.map(link)}`,
    nav,
  );
  document.documentElement.dataset.theme = theme;
  const current = nav.querySelector("[aria-current=page]");
  document.title =
    current && chapter !== "play" ? `${current.textContent} · Hanoi Atlas` : "Hanoi Atlas";
  if (current instanceof HTMLElement)
    nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.clientWidth) / 2;
}

for (const type of ["pointerdown", "focusin", "click"]) nav.addEventListener(type, refresh);
nav.addEventListener("click", open);
bindAddress(atlas, drawNav);
drawNav();
