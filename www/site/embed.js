// The page that an iframe shows: one element, set by the address.
import { define } from "../element/define.js";

// Set here, since a strict policy refuses inline styles.
document.body.style.margin = "0";

define(location.href);
const atlas = /** @type {import("../element/hanoi-atlas.js").HanoiAtlas} */ (
  document.querySelector("hanoi-atlas")
);

atlas.ownsWindow = true;

const read = () => (atlas.link = location.hash.slice(1) || location.search.slice(1));
addEventListener("hashchange", read);
read();

new ResizeObserver(() => {
  const height = Math.ceil(atlas.getBoundingClientRect().height);
  parent.postMessage({ type: "hanoi-height", height }, "*");
}).observe(atlas);
