import { html } from "lit";
import { Component, defineComponent } from "../base/component.js";
import link from "./link.js";

/**
 * The ways on from the end of a chapter: to the next, and to its own slides.
 * @extends {Component<{ chapter: string, next?: string }>}
 */
class Onward extends Component {
  render() {
    const { chapter, next } = this.props;
    const toNext = () =>
      link({ chapter: next, words: `${this.text.sayOf("chapter", next ?? "")} →` });
    return html`<p class="onward">
      ${next ? html`<span>${this.say("chapter.next")} ${toNext()}</span>` : ""}
      ${link({ chapter, slide: 1, words: this.say("slides.show") })}
      ${this.text.isTranslated ? html`<small>${this.say("translated")}</small>` : ""}
    </p>`;
  }
}

export default defineComponent("onward", Onward);
