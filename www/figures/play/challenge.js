import { html } from "lit";
import { load } from "../../model/commands.js";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * A board that watches an attempt at one of the things to try.
 * @extends {GameFigure<"challenge">}
 */
class Challenge extends GameFigure {
  content() {
    const { controller, settings, game } = this;
    const { aim, count } = settings;
    const { status = "open", reached = 0 } = controller.verdict.value ?? {};
    const [from, to] = (game.rules.gap ?? []).map(this.text.names.of);
    const key = { open: aim, met: "met", missed: `missed.${aim}` }[status];
    const task = this.text.sayOf("challenge", key, { count, reached, from, to });
    const change = (/** @type {[number, number][]} */ arcs) =>
      controller.dispatch(load({ ...game.puzzle, arcs }));
    const arrows = html`<div class="split">
      ${arcDiagram({ pegs: game.rules.pegs, arcs: game.rules.arcs, change })}
    </div>`;
    return html`${aim === "arrows" ? arrows : ""}
    ${this.stage({ task, insists: true, tone: TONES[status], scrubs: aim === "move" })}
    ${aim === "ways" ? html`<div class="settings choices">${this.editButtons()}</div>` : ""}`;
  }
}

const TONES = /** @type {const} */ ({ open: undefined, met: "solved", missed: "refused" });

export default defineFigure("challenge", Challenge);
