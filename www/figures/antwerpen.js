import { html } from "lit";
import { preset } from "../api/presets.js";
import { amount } from "../views/amount.js";
import { math } from "../views/formula.js";
import { facts } from "../views/table.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** The Tower of Antwerpen, with its formula held up against the solver. */
class Antwerpen extends GameFigure {
  options = { discs: whole(2, 1, 21) };

  puzzle() {
    return preset("antwerpen", this.options.discs.value);
  }

  controls() {
    return this.stepper(this.options.discs, "antwerpen.discs");
  }

  content() {
    const n = BigInt(this.options.discs.value);
    const formula = 3n * 2n ** (n + 2n) - 8n * n - 10n;
    const { optimum } = this.game.guide;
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

export default figure("antwerpen", Antwerpen);
