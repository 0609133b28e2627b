import { html } from "lit";
import { CHAPTERS } from "../../chapters/index.js";
import { Component, defineComponent } from "../base/component.js";
import link from "./link.js";

/**
 * The way to the chapter after this one.
 * @extends {Component<{ chapter: string }>}
 */
class Onward extends Component {
  render() {
    const chapter = CHAPTERS[CHAPTERS.indexOf(this.props.chapter) + 1];
    if (!chapter) return "";
    const words = `${this.say(`chapter.${chapter}`)} →`;
    return html`<p class="onward">${this.say("chapter.next")} ${link({ chapter, words })}</p>`;
  }
}

export default defineComponent("onward", Onward);
