import { html } from "lit";
import { writeLink } from "../../model/codec/link.js";
import { writePage } from "../../model/codec/page.js";
import { Component, defineComponent } from "../base/component.js";

/**
 * Leads to a chapter, or to a section of one. A plain click leaves the address alone, which may be a host's.
 * @extends {Component<{ chapter: string, section?: string, words: string }>}
 */
class Link extends Component {
  #follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const { chapter, section } = this.props;
    this.dispatchEvent(
      new CustomEvent("navigate", { detail: { chapter, section }, bubbles: true }),
    );
  };

  render() {
    const [{ chapter, section, words }, { atlas, store }] = [this.props, this.context];
    const frame = { ...store.page.frame, chapter, section, autoplay: false };
    const address = `${atlas}#${writeLink(writePage({ frame, figures: {} }))}`;
    // prettier-ignore
    return html`<a class="link" href=${address} @click=${this.#follow}>${words}</a>`;
  }
}

export default defineComponent("link", Link);
