import { html } from "lit";
import { frameStewart, statesAt } from "../api/solve.js";
import { randomSeed } from "../api/walk.js";
import { chart } from "../views/chart.js";
import { button } from "../views/controls/buttons.js";
import { progress } from "../views/controls/progress.js";
import { Question } from "../views/question.js";
import { facts } from "../views/table.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** The complete search of four pegs, live. */
class Korf extends GameFigure {
  options = { discs: whole(15, 1, 17) };
  /** @type {number[]} */
  #layers = [];
  #searched = 0;
  #search = new Question(this, async (/** @type {number} */ discs, job) => {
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
  });

  puzzle() {
    return { discs: this.options.discs.value, pegs: 4 };
  }

  content() {
    const discs = this.options.discs.value;
    const search = this.#search;
    if (search.pending && this.#searched !== discs) search.cancel();
    const [layers, found] =
      this.#searched === discs ? [this.#layers, search.answer] : [[], undefined];
    const place = async () => {
      const states = found?.states ?? [];
      this.game.load({ ...this.puzzle(), from: states[randomSeed() % states.length], to: 0 });
      this.game.player.speed = 5;
      this.game.guide.prove();
      await this.game.solve();
    };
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
        ${this.context.locked ? "" : this.stepper(this.options.discs)}
        ${button(this.say("korf.search", { count: 4n ** BigInt(discs) }), () => search.ask(discs), { icon: "play", primary: true, disabled: search.pending })}
        ${button(this.say("korf.place"), place, { disabled: !found })}
        ${progress(this.text, search)}
      </div>
      <div role="status">
        ${facts([
          [
            this.say("korf.found"),
            search.pending ? "…" : this.text.number(layers.reduce((sum, size) => sum + size, 0)),
          ],
          [this.say("korf.tower"), found ? this.text.number(found.tower) : "–"],
          [this.say("korf.greatest"), found ? this.text.number(found.distance) : "–"],
          [this.say("korf.farthest"), found ? this.text.number(found.count) : "–"],
        ])}
      </div>
      ${this.stage({ views: ["board"], beside })}`;
  }
}

export default figure("korf", Korf);
