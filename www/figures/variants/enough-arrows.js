import { html } from "lit";
import sheet from "../../styles/procedures.css?inline";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Why a strong digraph is enough: the step of the induction, played out.
 * @extends {GameFigure<"enough-arrows">}
 */
class EnoughArrows extends GameFigure {
  sheet = sheet;

  controls() {
    return html`${this.segments("digraph", "preset", "fourPegs")} ${this.stepper("discs")}`;
  }

  content() {
    const [{ names }, { rules, state }, told] = [this.text, this.game, Number(this.told)];
    const phases = this.narration?.phases ?? [];
    const current = told > 0 ? phases.find(({ end }) => told <= end) : undefined;
    const words = (/** @type {(typeof phases)[number]} */ { kind, to }) =>
      this.say(`enough.${kind}`, { peg: names.of(to), disc: rules.discs });
    const marked = state.findIndex((stack) => stack.includes(rules.discs));
    const beside = html`<div class="split">
      ${arcDiagram({ pegs: rules.pegs, arcs: rules.arcs, marked })}
      <ol class="phases">
        ${phases.map(
          (phase) =>
            html`<li aria-current=${phase === current ? "step" : "false"}>${words(phase)}</li>`,
        )}
      </ol>
    </div>`;
    return this.stage({ views: ["board"], beside, task: this.say("enough.task") });
  }
}

export default defineFigure("enough-arrows", EnoughArrows);
