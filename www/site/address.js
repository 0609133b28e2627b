// The address bar and the browser's history. Each opened link begins a visit, whose number its entries
// in the history carry. Within a visit, Back and Forward change the chapter and nothing else.

/** Browsers refuse more than a hundred changes of address in ten seconds. */
const [BURST, WINDOW_MILLISECONDS] = [60, 10_000];
const WAIT_MILLISECONDS = 300;

/**
 * The chapter or figure of a link. One with neither means Play.
 * @param {string} link
 */
export function placeOf(link) {
  const { chapter, figure } = Object.fromEntries(new URLSearchParams(link));
  return { chapter: chapter ?? (figure === undefined ? "play" : undefined), figure };
}

/** @type {(first: string, second: string) => boolean} */
const haveOnePlace = (first, second) =>
  JSON.stringify(placeOf(first)) === JSON.stringify(placeOf(second));

/**
 * Keeps a visit's latest link for as long as the tab lasts, since its earlier entries hold earlier games.
 * @type {(visit: number, link: string) => void}
 */
function remember(visit, link) {
  try {
    sessionStorage.removeItem(`hanoi-visit-${visit}`);
    sessionStorage.setItem(`hanoi-visit-${visit}`, link);
  } catch {
    // Where storage is full or forbidden, each entry still has its own link.
  }
}

/** @param {number} visit */
function recall(visit) {
  try {
    return sessionStorage.getItem(`hanoi-visit-${visit}`);
  } catch {
    return null;
  }
}

/**
 * Keeps the address bar and an element in step, and each entry of the history at its own scroll position.
 * @param {import("../element/hanoi-atlas.js").HanoiAtlas} atlas
 * @param {() => void} onChange
 */
export function bindAddress(atlas, onChange) {
  /** @type {number[]} */
  let writes = [];
  let [timer, readings, visit] = [0, 0, 0];
  /** The address as it was last read or written. If it is now another, `popstate` is on its way. */
  let known = "";

  function write(isNewEntry = !haveOnePlace(atlas.link, location.hash.slice(1))) {
    clearTimeout(timer);
    timer = 0;
    const hash = `#${atlas.link}`;
    if (readings > 0 || hash === location.hash || location.hash !== known) return;
    writes.push(performance.now());
    if (isNewEntry) history.pushState({ visit }, "", hash);
    else history.replaceState({ ...history.state, visit }, "", hash);
    known = location.hash;
    remember(visit, atlas.link);
    onChange();
  }

  async function read() {
    const link = location.hash.slice(1);
    const { top = 0, visit: next = Math.random() } = history.state ?? {};
    [readings, known] = [readings + 1, location.hash];
    history.replaceState({ top, visit: next }, "");
    const latest = recall(next);
    const isKnown = next === visit || latest !== null;
    if (next !== visit) {
      if (visit) remember(visit, atlas.link);
      atlas.link = latest ?? (/(^|&)(chapter|figure)=/.test(link) ? link : `chapter=play&${link}`);
      visit = next;
    }
    await atlas.ready;
    if (isKnown && !haveOnePlace(link, atlas.link) && known === `#${link}`)
      atlas.link = atlas.linkTo(placeOf(link));
    await atlas.ready;
    readings -= 1;
    scrollTo(0, top);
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
  addEventListener(
    "scrollend",
    () => readings > 0 || history.replaceState({ ...history.state, top: scrollY }, ""),
  );
  addEventListener("popstate", read);
  read();
}
