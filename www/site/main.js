// The atlas as a site: navigation and the address bar, around the element.
import { html, render } from "lit";
import { CHAPTERS } from "../chapters/index.js";
import { define } from "../element/define.js";
import { browserTag, loadText } from "../element/language.js";
import { salvage } from "../model/codec/page.js";
import { presented } from "../model/place.js";
import { bindAddress, placeOf } from "./address.js";
import { siteMenu } from "./menu.js";

/** @import { Place } from "../model/place.js" */

const home = location.href.replace(/[?#].*/s, "");
define(home, home);
const atlas = /** @type {import("../element/hanoi-atlas.js").HanoiAtlas} */ (
  document.querySelector("hanoi-atlas")
);
atlas.store.isExhibit = atlas.ownsWindow = true;
const [nav, menu] = ["nav", ".menu"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);

const closeMenu = () => menu.querySelector("details")?.removeAttribute("open");

/**
 * The games go along to every place, even one that is opened in another tab.
 * @type {(place: Place, words: string, isCurrent?: boolean) => unknown}
 */
function link(place, words, isCurrent = false) {
  const address = () => `${location.href.split("#")[0]}#${atlas.linkTo(place)}`;
  // The address is made at the last moment, since the game changes with every move.
  const refresh = (/** @type {Event} */ { currentTarget }) =>
    /** @type {Element} */ (currentTarget).setAttribute("href", address());
  // A plain click is no new visit, so it is kept from the browser.
  const open = async (/** @type {MouseEvent} */ event) => {
    refresh(event);
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    closeMenu();
    await atlas.ready;
    await atlas.goTo(place);
    scrollTo(0, 0);
  };
  return html`<a
    href=${address()}
    aria-current=${isCurrent ? "page" : "false"}
    @pointerdown=${refresh}
    @focus=${refresh}
    @click=${open}
    >${words}</a
  >`;
}

let drawn = "";

async function drawHeader() {
  const [place, chosen] = [placeOf(atlas.link), salvage(atlas.link)];
  const [{ chapter }, slides] = [place, presented(place)];
  const key = JSON.stringify([chapter, slides, chosen, atlas.hasFailed]);
  if (key === drawn) return;
  drawn = key;
  const text = await loadText(chosen.lang || browserTag()).catch(() => undefined);
  if (!text) drawn = "";
  if (!text || key !== drawn) return;
  // The other chapters would give away what a locked discovery mode hides.
  const isLocked = chosen.discover === "locked";
  const links = (isLocked ? ["play"] : CHAPTERS).map((name) =>
    link({ chapter: name }, text.sayOf("chapter", name), name === chapter),
  );
  const skip = html`<button type="button" @click=${() => atlas.focus()}>
    ${text.say("chapter.skip")}
  </button>`;
  render([skip, links], nav);
  nav.setAttribute("aria-label", text.say("chapter.list"));
  const choose = (/** @type {Record<string, string>} */ setting) =>
    atlas.goTo(placeOf(atlas.link), setting);
  render(
    siteMenu(text, chosen, { choose, link }, isLocked ? undefined : (chapter ?? "play")),
    menu,
  );

  document.documentElement.dataset.theme = chosen.theme ?? "";
  document.documentElement.classList.toggle("presenting", slides !== undefined && !atlas.hasFailed);
  const current = nav.querySelector("[aria-current=page]");
  document.title =
    current && chapter !== "play" ? `${current.textContent} · Hanoi Atlas` : "Hanoi Atlas";
  if (current instanceof HTMLElement)
    nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.clientWidth) / 2;
}

addEventListener("pointerdown", (event) => event.composedPath().includes(menu) || closeMenu());
menu.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
bindAddress(atlas, drawHeader);
drawHeader();
