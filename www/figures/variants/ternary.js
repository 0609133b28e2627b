import { defineFigure } from "../base/figure.js";
import { Counting } from "../shortest/parts/counting.js";

/**
 * The linear puzzle as counting in ternary.
 * @extends {Counting<"ternary">}
 */
class Ternary extends Counting {
  controls() {
    return this.stepper("discs");
  }

  content() {
    const { rules, timeline } = this.game;
    const at = (/** @type {bigint} */ moves) =>
      this.text.names.spell(rules.label(timeline.stateAt(moves)));
    return this.counting(3, { name: this.say("counter.state"), at }, ["board", "graph"]);
  }
}

export default defineFigure("ternary", Ternary);
