import { html } from "lit";
import { chart } from "../../views/charts/chart.js";
import { slider } from "../../views/controls/fields.js";
import { clamp } from "../../views/canvas/shapes.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Frame and Stewart's strategy, with the split to drag.
 * @extends {GameFigure<"split">}
 */
class Split extends GameFigure {
  controls() {
    return html`${this.stepper("discs")} ${this.stepper("pegs")}`;
  }

  content() {
    const { discs } = this.settings;
    const split = Math.min(this.settings.split, discs - 1);
    const strategy = this.narration;
    const choose = (/** @type {number} */ parked) =>
      this.set({ split: clamp(Math.round(parked), 0, discs - 1) });
    const costs = strategy?.costs.map((cost, x) => ({ x, y: Number(cost) })) ?? [];
    const least = Math.min(...costs.map(({ y }) => y));
    const [solution, position] = [strategy?.solution, this.told];
    // The two journeys of the parked discs are all that the split adds to moving the others.
    const parking =
      (solution?.movesPerDisc.slice(0, split) ?? []).reduce((sum, moves) => sum + moves, 0n) / 2n;
    const rest = (solution?.length ?? 0n) - 2n * parking;
    const phase =
      position < parking ? "park" : position < parking + rest || split === 0 ? "rest" : "fetch";
    const beside = html`${chart({
      title: this.say("split.cost"),
      x: { label: this.say("split.parked"), whole: true, domain: [-0.5, discs - 0.5] },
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
          isMarker: true,
          kind: "bars",
          tone: "way",
          points: costs.slice(split, split + 1),
        },
        {
          name: this.say("split.best"),
          isMarker: true,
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
    return html`${slider(this.say("split.parked"), { value: split, least: 0, most: discs - 1 }, reading, choose)}
    ${this.stage({ views: ["board"], beside, task: this.say(`split.${phase}`, { count: phase === "rest" ? discs - split : split }) })}`;
  }
}

export default defineFigure("split", Split);
