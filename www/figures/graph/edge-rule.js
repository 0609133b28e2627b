import { html } from "lit";
import { GameFigure } from "../base/game-figure.js";
import { defineFigure } from "../base/figure.js";

/**
 * The edges at a state, read off its name.
 * @extends {GameFigure<"edge-rule">}
 */
class EdgeRule extends GameFigure {
  controls() {
    return this.stepper("discs");
  }

  content() {
    const { rules, state } = this.game;
    const name = rules.label(state);
    const edges = rules.legalMoves(state).map(({ disc, from, to }) => {
      const verdict = rules.play(state, from, to);
      const at = name.length - disc;
      const spelt = (/** @type {string} */ letters) => {
        const word = this.text.names.spell(letters);
        return html`<code
          >${word.slice(0, at)}<mark>${word[at]}</mark><u>${word.slice(at + 1)}</u></code
        >`;
      };
      return html`<button
        type="button"
        class="button"
        @click=${() => this.controller.move(from, to)}
      >
        <span>${spelt(name)} → ${spelt(verdict.refusal ? name : rules.label(verdict.state))}</span>
        <small>${this.say("edges.disc", { disc })}</small>
      </button>`;
    });
    return html`${this.stage({ task: this.say("edges.task"), still: true, graph: { routes: [] } })}
      <div class="settings choices">${edges}</div>`;
  }
}

export default defineFigure("edge-rule", EdgeRule);
