// The page that an iframe shows: one element, set by the address, and fitted to the frame.
import { define } from "../element/define.js";

/** How long a change may wait to be measured. */
const MEASURE_MILLISECONDS = 100;

// Set here, since a strict policy refuses inline styles.
document.body.style.margin = "0";

define(location.href);
const atlas = /** @type {import("../element/hanoi-atlas.js").HanoiAtlas} */ (
  document.querySelector("hanoi-atlas")
);
atlas.ownsWindow = atlas.fitsWindow = true;

const read = () => (atlas.link = location.hash.slice(1) || location.search.slice(1));
addEventListener("hashchange", read);
read();

let [timer, reported] = [0, 0];

/** The height that the content would have with its pictures at their usual size. */
function naturalHeight() {
  const figure = atlas.renderRoot.querySelector(".atlas.fitted .figure");
  if (!figure) return atlas.getBoundingClientRect().height;
  const { scrollTop } = figure;
  figure.classList.add("measuring");
  const { height } = figure.getBoundingClientRect();
  figure.classList.remove("measuring");
  figure.scrollTop = scrollTop;
  return height;
}

/** Tells the host's page the height that the figure would like, in case it cares to follow. */
function report() {
  timer = 0;
  const height = Math.ceil(naturalHeight());
  if (height !== reported) parent.postMessage({ type: "hanoi-height", height }, "*");
  reported = height;
}

const reportSoon = () => (timer ||= window.setTimeout(report, MEASURE_MILLISECONDS));
addEventListener("resize", reportSoon);
new MutationObserver(reportSoon).observe(atlas.renderRoot, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open"],
});
