import { html } from "lit";
import { amount } from "../../views/base/amount.js";
import { math } from "../../views/base/formula.js";
import { facts } from "../../views/charts/table.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The Tower of Antwerpen, with its formula held up against the solver.
 * @extends {GameFigure<"antwerpen">}
 */
class Antwerpen extends GameFigure {
  controls() {
    return this.stepper("discs", "antwerpen.discs");
  }

  content() {
    const n = BigInt(this.settings.discs);
    const formula = 3n * 2n ** (n + 2n) - 8n * n - 10n;
    const { optimum } = this.controller.guide;
    return html`${this.stage()}
    ${facts([
      [math`3·2^{n+2} - 8n - 10`, amount({ value: formula })],
      [
        this.say("counts.fewest"),
        optimum &&
          html`${amount({ value: optimum })}
            <small
              >${this.say(optimum === formula ? "antwerpen.agrees" : "antwerpen.exception")}</small
            >`,
      ],
    ])}`;
  }
}

export default defineFigure("antwerpen", Antwerpen);
