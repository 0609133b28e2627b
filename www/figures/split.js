import { html } from "lit";
import { frameStewart } from "../api/solve.js";
import { chart } from "../views/chart.js";
import { slider } from "../views/controls/fields.js";
import { Question } from "../views/question.js";
import { clamp } from "../views/shapes.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

const MOST_DISCS = 14;

/** Frame and Stewart's strategy, with the split to drag. */
class Split extends GameFigure {
  options = {
    discs: whole(8, 2, MOST_DISCS),
    pegs: whole(4, 4, 7),
    split: whole(4, 0, MOST_DISCS - 1),
  };
  keepsPosition = false;
  #strategy = new Question(this, async (/** @type {number[]} */ [discs, pegs, split], job) => {
    const strategy = await frameStewart(discs, pegs, { ...job, split });
    // The two journeys of the parked discs are all that the split adds to moving the others.
    const parking =
      strategy.solution.movesPerDisc.slice(0, split).reduce((sum, moves) => sum + moves, 0n) / 2n;
    if (!job.signal?.aborted) {
      this.game.show(strategy.solution);
      this.game.player.speed = Math.max(2, Number(strategy.solution.length) / 30);
    }
    return { ...strategy, parking };
  });

  puzzle() {
    return { discs: this.options.discs.value, pegs: this.options.pegs.value };
  }

  controls() {
    return html`${this.stepper(this.options.discs)}
    ${this.stepper(this.options.pegs, "control.pegs")}`;
  }

  content() {
    const { discs, pegs } = this.options;
    const split = Math.min(this.options.split.value, discs.value - 1);
    const strategy = this.#strategy.about([discs.value, pegs.value, split]);
    const choose = (/** @type {number} */ parked) =>
      this.setter(this.options.split)(clamp(Math.round(parked), 0, discs.value - 1));
    const costs = strategy?.costs.map((cost, x) => ({ x, y: Number(cost) })) ?? [];
    const least = Math.min(...costs.map(({ y }) => y));
    const { parking = 0n, solution } = strategy ?? {};
    const { position } = this.game.timeline;
    const rest = (solution?.length ?? 0n) - 2n * parking;
    const phase =
      position < parking ? "park" : position < parking + rest || split === 0 ? "rest" : "fetch";
    const beside = html`${chart({
      title: this.say("split.cost"),
      x: { label: this.say("split.parked"), whole: true, domain: [-0.5, discs.value - 0.5] },
      y: {
        label: this.say("split.cost"),
        log: true,
        domain: strategy && [least / 2, Math.max(...costs.map(({ y }) => y))],
      },
      pick: choose,
      series: [
        { name: this.say("split.cost"), kind: "bars", tone: "line", points: costs, unlisted: true },
        {
          name: this.say("split.chosen"),
          kind: "bars",
          tone: "way",
          points: costs.slice(split, split + 1),
        },
        {
          name: this.say("split.best"),
          kind: "dots",
          points: costs.filter(({ y }) => y === least),
        },
      ],
    })}`;
    const reading = this.say("split.sum", {
      parked: split,
      parking,
      rest,
      total: solution?.length ?? 0n,
    });
    return html`${slider(this.say("split.parked"), { value: split, least: 0, most: discs.value - 1 }, reading, choose)}
    ${this.stage({ views: ["board"], beside, narrates: true, task: this.say(`split.${phase}`, { count: phase === "rest" ? discs.value - split : split }) })}`;
  }
}

export default figure("split", Split);
