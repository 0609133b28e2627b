import { html } from "lit";
import { solve } from "../../api/solve.js";
import { hittingTime } from "../../api/walk.js";
import { amount } from "../../views/base/amount.js";
import { JobTask } from "../../model/job-task.js";
import { facts } from "../../views/charts/table.js";
import { defineFigure, Figure } from "../base/figure.js";

/**
 * The monks moving at random, against the monks who know the way.
 * @extends {Figure<"random-monks">}
 */
class RandomMonks extends Figure {
  #both = new JobTask(this, {
    subject: () => this.settings.discs,
    job: async (discs, job) => ({
      random: (await hittingTime({ discs }, job)).mean,
      shortest: (await solve({ discs }, job))?.length ?? 0n,
    }),
  });

  controls() {
    return this.slider("discs");
  }

  content() {
    const both = this.#both.answer;
    const timed = (/** @type {{ value: number | bigint }} */ moves) =>
      html`${amount(moves)}<br /><small>${this.text.duration(Number(moves.value))}</small>`;
    return facts([
      [this.say("counts.fewest"), both && timed({ value: both.shortest })],
      [this.say("monks.random"), both && timed(both.random)],
      [this.say("monks.ratio"), both && this.text.brief(both.random.value / Number(both.shortest))],
    ]);
  }
}

export default defineFigure("random-monks", RandomMonks);
