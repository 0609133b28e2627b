import { Text } from "../text/text.js";

/** @type {WeakMap<Node, Context>} */
const contexts = new WeakMap();

/** What all the parts of one element share. It announces `change`. */
export class Context extends EventTarget {
  text = new Text();
  /** Whether the reader prefers reduced motion. */
  calm = false;
  /** Whether the puzzle may not be changed. */
  locked = false;
  /** Whether the page is being printed, when even what is off screen must be drawn. */
  printing = false;
  /** @type {Record<string, Record<string, string>>} What the link says about each figure of a chapter. */
  figureFields = {};
  /** The address of the folder that holds the built files, for links and snippets. */
  home = "";
  /** The address of the whole atlas. */
  atlas = "";

  /** @param {ShadowRoot} root */
  attachTo(root) {
    contexts.set(root, this);
  }

  /** @param {Node} node */
  static of(node) {
    return contexts.get(node.getRootNode()) ?? new Context();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }
}
