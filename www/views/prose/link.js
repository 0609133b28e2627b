import { html } from "lit";
import { writeLink } from "../../model/codec/link.js";
import { writePage } from "../../model/codec/page.js";
import { movedTo } from "../../model/place.js";
import { Component, defineComponent } from "../base/component.js";

/**
 * Leads to a chapter, a section or slides. A plain click leaves the address alone, which may be a host's.
 * @extends {Component<import("../../model/place.js").Place & { words: string }>}
 */
class Link extends Component {
  #follow = (/** @type {MouseEvent} */ event) => {
    const opensTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (opensTab && !this.context.kiosk) return;
    event.preventDefault();
    this.dispatchEvent(new CustomEvent("navigate", { detail: this.props, bubbles: true }));
  };

  render() {
    const [{ words, ...place }, { atlas, store }] = [this.props, this.context];
    const frame = { ...movedTo(store.page.frame, place), autoplay: false };
    const address = `${atlas}#${writeLink(writePage({ frame, figures: {} }))}`;
    // prettier-ignore
    return html`<a class="link" href=${address} @click=${this.#follow}>${words}</a>`;
  }
}

export default defineComponent("link", Link);
