import { html } from "lit";
import { GameFigure } from "./frame/game-figure.js";
import { figure } from "./frame/figure.js";
import { whole } from "./frame/options.js";

/** The edges at a state, read off its name. */
class EdgeRule extends GameFigure {
  options = { discs: whole(4, 2, 6) };

  puzzle() {
    const discs = this.options.discs.value;
    return { discs, from: "ACBACC".slice(-discs) };
  }

  controls() {
    return this.stepper(this.options.discs);
  }

  content() {
    const { rules, state } = this.game;
    const name = rules.label(state);
    const edges = rules.legalMoves(state).map(({ disc, from, to }) => {
      const verdict = rules.play(state, from, to);
      const at = name.length - disc;
      const spelt = (/** @type {string} */ word) =>
        html`<code>${word.slice(0, at)}<mark>${word[at]}</mark><u>${word.slice(at + 1)}</u></code>`;
      return html`<button type="button" class="button" @click=${() => this.game.move(from, to)}>
        <span>${spelt(name)} → ${spelt(verdict.refusal ? name : rules.label(verdict.state))}</span>
        <small>${this.say("edges.disc", { disc })}</small>
      </button>`;
    });
    return html`${this.stage({ task: this.say("edges.task"), still: true, graph: { routes: [] } })}
      <div class="settings choices">${edges}</div>`;
  }
}

export default figure("edge-rule", EdgeRule);
