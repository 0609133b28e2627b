import { HanoiAtlas } from "./hanoi-atlas.js";

/**
 * Defines `<hanoi-atlas>`, unless another copy of the script has.
 * @param {string | URL} home The address of any file among the built ones.
 * @param {string} [atlas] The address of the whole atlas, if it is not the index beside them.
 */
export function define(home, atlas) {
  if (customElements.get("hanoi-atlas")) return;
  const folder = String(home)
    .replace(/[?#].*/s, "")
    .replace(/[^/]*$/, "");
  HanoiAtlas.addresses = { home: folder, atlas: atlas ?? `${folder}index.html` };
  customElements.define("hanoi-atlas", HanoiAtlas);
}
