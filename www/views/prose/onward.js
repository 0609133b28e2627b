import { html } from "lit";
import { Component, defineComponent } from "../base/component.js";
import link from "./link.js";

/**
 * The way to the next chapter.
 * @extends {Component<{ chapter: string }>}
 */
class Onward extends Component {
  render() {
    const { chapter } = this.props;
    const words = `${this.say(`chapter.${chapter}`)} →`;
    return html`<p class="onward">${this.say("chapter.next")} ${link({ chapter, words })}</p>`;
  }
}

export default defineComponent("onward", Onward);
