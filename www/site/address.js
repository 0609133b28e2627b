// The address bar and the browser's history. Each opened link begins a visit, whose number its entries
// in the history carry. Within a visit, Back and Forward change the chapter and nothing else.
import { presented } from "../model/place.js";

/** Browsers refuse more than a hundred changes of address in ten seconds. */
const [BURST, WINDOW_MILLISECONDS] = [60, 10_000];
const WAIT_MILLISECONDS = 300;
/** The pause that counts as the end of scrolling, for which Safari has no event. */
const SCROLL_MILLISECONDS = 100;

/**
 * Where a link leads. One with no chapter and no figure means Play.
 * @type {(link: string) => import("../model/place.js").Place}
 */
export function placeOf(link) {
  const { chapter, section, figure, deck, slide } = Object.fromEntries(new URLSearchParams(link));
  const usual = figure === undefined ? "play" : undefined;
  return { chapter: chapter ?? usual, section, figure, deck, slide: Number(slide) || 0 };
}

/**
 * All the slides of a deck are one entry of the history.
 * @type {(...links: [string, string]) => boolean}
 */
function haveOnePlace(...links) {
  const [first, second] = links
    .map(placeOf)
    .map((place) => JSON.stringify({ ...place, slide: presented(place) }));
  return first === second;
}

/**
 * Keeps the address bar and an element in step, and each entry of the history at its own scroll position.
 * @param {import("../element/hanoi-atlas.js").HanoiAtlas} atlas
 * @param {() => void} onChange
 */
export function bindAddress(atlas, onChange) {
  /** @type {number[]} */
  let writes = [];
  let [timer, scrolling, readings, visit] = [0, 0, 0, 0];
  /** When the games on the page last changed. After a page load, another entry may hold later ones. */
  let time = 0;
  /** @type {Map<number, { link: string, time: number }>} How each visit was left. */
  const left = new Map();
  /** The address as it was last read or written. If it is now another, `popstate` is on its way. */
  let known = "";

  function write(isChange = true) {
    clearTimeout(timer);
    timer = 0;
    const hash = `#${atlas.link}`;
    if (readings > 0 || hash === location.hash || location.hash !== known) return;
    writes.push(performance.now());
    if (isChange) time = Date.now();
    if (isChange && !haveOnePlace(atlas.link, known.slice(1)))
      history.pushState({ visit, time }, "", hash);
    else history.replaceState({ ...history.state, visit, time }, "", hash);
    known = location.hash;
    onChange();
  }

  function keepScroll() {
    clearTimeout(scrolling);
    scrolling = 0;
    if (readings === 0 && location.hash === known)
      history.replaceState({ ...history.state, top: scrollY }, "");
  }

  async function read() {
    const link = location.hash.slice(1);
    const entry = { top: 0, visit: Math.random(), time: 0, ...history.state };
    [readings, known] = [readings + 1, location.hash];
    history.replaceState(entry, "");
    left.set(visit, { link: atlas.link, time });
    const latest = left.get(entry.visit);
    const isKnown = latest && latest.time >= entry.time;
    if (!isKnown) atlas.link = /(^|&)(chapter|figure)=/.test(link) ? link : `chapter=play&${link}`;
    else if (entry.visit !== visit) atlas.link = latest.link;
    [visit, time] = [entry.visit, isKnown ? latest.time : entry.time];
    await atlas.ready;
    if (isKnown && !haveOnePlace(link, atlas.link) && known === `#${link}`)
      void atlas.goTo(placeOf(link));
    await atlas.ready;
    readings -= 1;
    scrollTo(0, entry.top);
    if (entry.top === 0) atlas.showSection();
    write(false);
    onChange();
  }

  atlas.addEventListener("hanoi-change", () => {
    writes = writes.filter((time) => performance.now() - time < WINDOW_MILLISECONDS);
    if (writes.length < BURST && !atlas.store.isPlaying) write();
    else timer ||= window.setTimeout(() => write(), WAIT_MILLISECONDS);
  });
  // The browser's own restoring comes too early, before the chapter has loaded.
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(scrolling);
    scrolling = window.setTimeout(keepScroll, SCROLL_MILLISECONDS);
  });
  // A click may lead away before the scrolling has been noted.
  addEventListener("click", () => scrolling && keepScroll(), { capture: true });
  addEventListener("popstate", read);
  read();
}
