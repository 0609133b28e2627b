import { html } from "lit";
import { solve } from "../api/solve.js";
import { hittingTime } from "../api/walk.js";
import { amount } from "../views/amount.js";
import { Question } from "../views/question.js";
import { facts } from "../views/table.js";
import { Figure, figure } from "./frame/figure.js";
import { whole } from "./frame/options.js";

/** The monks moving at random, against the monks who know the way. */
class RandomMonks extends Figure {
  options = { discs: whole(64, 1, 64) };
  #both = new Question(this, async (/** @type {number} */ discs, job) => ({
    random: (await hittingTime({ discs }, job)).mean,
    shortest: (await solve({ discs }, job))?.length ?? 0n,
  }));

  controls() {
    return this.slider(this.options.discs, "control.discs");
  }

  content() {
    const both = this.#both.onceSeen(this.options.discs.value);
    const timed = (/** @type {{ value: number | bigint }} */ moves) =>
      html`${amount(moves)}<br /><small>${this.text.duration(Number(moves.value))}</small>`;
    return facts([
      [this.say("counts.fewest"), both && timed({ value: both.shortest })],
      [this.say("monks.random"), both && timed(both.random)],
      [this.say("monks.ratio"), both && this.text.brief(both.random.value / Number(both.shortest))],
    ]);
  }
}

export default figure("random-monks", RandomMonks);
