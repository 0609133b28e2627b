import { GameFigure } from "../../base/game-figure.js";
import sheet from "../../../styles/procedures.css?inline";
import { digitsOf, odometer } from "./odometer.js";

/**
 * A solution beside a counter, in a base in which each disc has a digit.
 * @template {"binary" | "ternary"} Name
 * @extends {GameFigure<Name>}
 */
export class Counting extends GameFigure {
  sheet = sheet;

  /**
   * @param {number} base
   * @param {Parameters<typeof odometer>[0]["code"]} code A row in which each move changes one place.
   * @param {string[]} views
   */
  counting(base, code, views) {
    const [{ controller, told }, { rules, timeline }] = [this, this.game];
    const disc = timeline.moveBefore()?.disc;
    const digits = digitsOf(told, base, rules.discs);
    const task = disc
      ? this.say("counter.moved", { move: told, digits, disc })
      : this.say("counter.task");
    return this.stage({
      views,
      beside: odometer({ controller, base, code }),
      // The counter is not on show beside a large graph.
      task: controller.settings.large ? undefined : task,
    });
  }
}
