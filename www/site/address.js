/** Browsers refuse more than some hundred changes of address in half a minute. */
const BURST = 25;
const WINDOW_MILLISECONDS = 10_000;
const WAIT_MILLISECONDS = 600;

/**
 * Keeps the address bar and an element in step.
 * @param {import("../element/hanoi-atlas.js").HanoiAtlas} atlas
 * @param {(link: string) => string} complete Fills in what a link leaves unsaid.
 */
export function bindAddress(atlas, complete) {
  /** @type {number[]} */
  let writes = [];
  let timer = 0;
  let isReading = false;
  const chapterOf = (/** @type {string} */ link) =>
    new URLSearchParams(complete(link)).get("chapter");

  function write() {
    clearTimeout(timer);
    timer = 0;
    const [link, old] = [atlas.link, location.hash.slice(1)];
    if (isReading || link === old) return;
    writes.push(performance.now());
    history[chapterOf(link) === chapterOf(old) ? "replaceState" : "pushState"](
      null,
      "",
      `#${link}`,
    );
  }

  function read() {
    isReading = true;
    atlas.link = complete(location.hash.slice(1));
    atlas.ready.then(() => (isReading = false));
  }

  atlas.addEventListener("hanoi-change", () => {
    writes = writes.filter((time) => performance.now() - time < WINDOW_MILLISECONDS);
    if (writes.length < BURST) write();
    else timer ||= window.setTimeout(write, WAIT_MILLISECONDS);
  });
  addEventListener("hashchange", read);
  read();
}
