import { html } from "lit";
import { frameStewart, statesAt } from "../../api/solve.js";
import { randomSeed } from "../../api/walk.js";
import { load } from "../../model/commands.js";
import { chart } from "../../views/charts/chart.js";
import { button } from "../../views/controls/buttons.js";
import { progress } from "../../views/controls/progress.js";
import { JobTask } from "../../model/job-task.js";
import { facts } from "../../views/charts/table.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * The complete search of four pegs, live.
 * @extends {GameFigure<"korf">}
 */
class Korf extends GameFigure {
  /** @type {number[]} */
  #layers = [];
  #searched = 0;
  #search = new JobTask(this, {
    job: async (/** @type {number} */ discs, job) => {
      const layers = (this.#layers = /** @type {number[]} */ ([]));
      this.#searched = discs;
      const onLayer = (/** @type {number} */ states) => {
        layers.push(states);
        this.requestUpdate();
      };
      const farthest = await statesAt({ discs, pegs: 4 }, "farthest", {
        ...job,
        onLayer,
        seed: randomSeed(),
      });
      return { ...farthest, tower: (await frameStewart(discs, 4, job)).solution.length };
    },
  });

  updated() {
    if (this.#search.pending && this.#searched !== this.settings.discs) this.#search.cancel();
  }

  content() {
    const { discs } = this.settings;
    const search = this.#search;
    const [layers, found] =
      this.#searched === discs ? [this.#layers, search.answer] : [[], undefined];
    const place = async () => {
      const states = found?.states ?? [];
      const { controller, game } = this;
      controller.dispatch(
        load({ ...game.puzzle, from: states[randomSeed() % states.length], to: 0 }),
      );
      controller.guide.prove();
      await controller.solve();
    };
    const total = layers.reduce((sum, size) => sum + size, 0);
    const name = this.say("korf.layer");
    const beside = chart({
      title: name,
      x: {
        label: this.say("korf.distance"),
        whole: true,
        domain: layers.length > 0 ? undefined : [0, 100],
      },
      y: { label: name, log: true, domain: [0.5, Math.max(4 ** discs / 4, 10)] },
      series: [{ name, kind: "bars", tone: "way", points: layers.map((y, x) => ({ x, y })) }],
    });
    return html`<div class="settings">
        ${this.context.locked ? "" : this.stepper("discs")}
        ${button(this.say("korf.search", { count: 4n ** BigInt(discs) }), () => search.run([discs]), { icon: "play", primary: true, disabled: search.pending })}
        ${button(this.say("korf.place"), place, { disabled: !found })}
        ${progress(this.text, search)}
      </div>
      <div role="status">
        ${facts([
          [
            this.say("korf.found"),
            search.pending
              ? "…"
              : found
                ? this.text.number(total)
                : total > 0
                  ? this.say("korf.stopped", { count: total })
                  : "–",
          ],
          [this.say("korf.tower"), found ? this.text.number(found.tower) : "–"],
          [this.say("korf.greatest"), found ? this.text.number(found.distance) : "–"],
          [this.say("korf.farthest"), found ? this.text.number(found.count) : "–"],
        ])}
      </div>
      ${this.stage({ views: ["board"], beside })}`;
  }
}

export default defineFigure("korf", Korf);
