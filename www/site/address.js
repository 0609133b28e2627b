/** Browsers refuse more than some hundred changes of address in half a minute. */
const BURST = 25;
const WINDOW_MILLISECONDS = 10_000;
const WAIT_MILLISECONDS = 600;

/** A link with no figure and no chapter means Play. */
function completed(/** @type {string} */ link) {
  const fields = new URLSearchParams(link);
  return fields.has("figure") || fields.has("chapter") ? link : `chapter=play&${link}`;
}

const chapterOf = (/** @type {string} */ link) =>
  new URLSearchParams(completed(link)).get("chapter");

/**
 * Keeps the address bar and an element in step, and each page of the history at its own scroll position.
 * @param {import("../element/contract.js").HanoiAtlasElement} atlas
 * @param {() => void} onChange
 */
export function bindAddress(atlas, onChange) {
  /** @type {number[]} */
  let writes = [];
  let timer = 0;
  let readings = 0;
  /** The address as it was last read or written. If it is now another, `hashchange` is on its way. */
  let known = "";

  function write() {
    clearTimeout(timer);
    timer = 0;
    const [link, old] = [atlas.link, location.hash.slice(1)];
    if (readings > 0 || link === old || location.hash !== known) return;
    writes.push(performance.now());
    if (chapterOf(link) === chapterOf(old)) history.replaceState(history.state, "", `#${link}`);
    else history.pushState(null, "", `#${link}`);
    known = location.hash;
    onChange();
  }

  async function read() {
    const [link, top] = [location.hash.slice(1), history.state?.top ?? 0];
    [readings, known] = [readings + 1, location.hash];
    atlas.link = completed(link);
    await atlas.ready;
    readings -= 1;
    scrollTo(0, top);
    onChange();
  }

  atlas.addEventListener("hanoi-change", () => {
    writes = writes.filter((time) => performance.now() - time < WINDOW_MILLISECONDS);
    if (writes.length < BURST) write();
    else timer ||= window.setTimeout(write, WAIT_MILLISECONDS);
  });
  // The browser's own restoring comes too early, before the chapter has loaded.
  history.scrollRestoration = "manual";
  addEventListener("scrollend", () => readings > 0 || history.replaceState({ top: scrollY }, ""));
  addEventListener("hashchange", read);
  read();
}
