import { html } from "lit";
import { RATES } from "../../model/declarations/shortest.js";
import { amount } from "../../views/base/amount.js";
import { facts } from "../../views/charts/table.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Where the monks would be today.
 * @extends {GameFigure<"legend">}
 */
class Legend extends GameFigure {
  controls() {
    const rate = RATES[this.settings.rate];
    const reading =
      rate < 1
        ? this.say("transport.slow", { time: this.text.duration(1 / rate) })
        : this.say("transport.rate", { count: rate });
    return html`${this.slider("rate", "transport.speed", reading)}
    ${this.textField("since", "legend.since", { type: "date" })}`;
  }

  content() {
    const { game } = this;
    const rate = RATES[this.settings.rate];
    const { length, position } = game.timeline;
    const moved = 64 - game.state[0].filter((disc) => 2n ** BigInt(disc - 1) > position).length;
    const task = Number.isNaN(Date.parse(this.settings.since))
      ? this.say("legend.noDate")
      : this.say("legend.today", { count: moved });
    return html`${this.stage({ views: ["board"], still: true, task })}
    ${facts([
      [this.say("legend.made"), amount({ value: position })],
      [this.say("legend.total"), amount({ value: length })],
      [this.say("legend.time"), this.text.duration(Number(length) / rate)],
      [this.say("legend.done"), this.text.percent(Number(position) / Number(length || 1n), 2)],
    ])}`;
  }
}

export default defineFigure("legend", Legend);
