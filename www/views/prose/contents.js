import { html } from "lit";
import { Component, defineComponent } from "../base/component.js";
import link from "./link.js";

/**
 * The sections of a long chapter.
 * @extends {Component<{ chapter: string, sections: { section: string, title: string }[] }>}
 */
class Contents extends Component {
  render() {
    const { chapter, sections } = this.props;
    return html`<ol class="contents" aria-label=${this.say("chapter.contents")}>
      ${sections.map(({ section, title }) => html`<li>${link({ chapter, section, words: title })}</li>`)}
    </ol>`;
  }
}

export default defineComponent("contents", Contents);
