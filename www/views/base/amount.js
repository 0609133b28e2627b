import { html } from "lit";
import { HUGE } from "../../text/text.js";
import { Component, defineComponent } from "./component.js";

/** A fraction of this many characters is shown at once. */
const SHORT = 13;

/**
 * A number. A huge or rounded one is a button that unfolds all its digits.
 * @extends {Component<{ value: number | bigint, exact?: string }>}
 */
class Amount extends Component {
  #unfolded = false;

  render() {
    const { value, exact } = this.props;
    const brief = this.text.brief(value);
    const isWhole = typeof value === "bigint" || /^\d+$/.test(exact ?? "");
    if (isWhole ? value < HUGE : !exact) return brief;
    if (!isWhole && exact && exact.length <= SHORT) return html`${exact} <small>≈ ${brief}</small>`;
    const digits = () => (isWhole ? this.text.number(BigInt(exact ?? value)) : exact);
    const toggle = () => {
      this.#unfolded = !this.#unfolded;
      this.requestUpdate();
    };
    return html`<button
      type="button"
      class="unfold"
      aria-expanded=${this.#unfolded}
      title=${this.say("number.digits")}
      @click=${toggle}
    >
      ${this.#unfolded ? digits() : brief}
    </button>`;
  }
}

export const amount = defineComponent("amount", Amount);
