import { defineFigure } from "../base/figure.js";
import { Counting } from "./parts/counting.js";
import { digitsOf } from "./parts/odometer.js";

/**
 * The shortest solution as counting in binary, and in the Gray code.
 * @extends {Counting<"binary">}
 */
class Binary extends Counting {
  controls() {
    return this.stepper("discs");
  }

  content() {
    const at = (/** @type {bigint} */ moves) =>
      digitsOf(moves ^ (moves >> 1n), 2, this.settings.discs);
    return this.counting(2, { name: this.say("counter.gray"), at }, ["board"]);
  }
}

export default defineFigure("binary", Binary);
