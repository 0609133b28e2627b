import { html } from "lit";
import { amount } from "../views/amount.js";
import { facts } from "../views/table.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole, words } from "./frame/options.js";

/** Moves a second, from one a day to a trillion. */
const RATES = [1 / 86_400, 1 / 3600, 1 / 60, 1, 10, 100, 1e3, 1e6, 1e9, 1e12];

/** Where the monks would be today. */
class Legend extends GameFigure {
  options = { rate: whole(RATES.indexOf(1), 0, RATES.length - 1), since: words("1883-01-01") };
  keepsPosition = false;
  /** The settings that the board shows. */
  #placed = "";

  puzzle() {
    return { discs: 64 };
  }

  /** @param {import("../model/game.js").Game} game */
  async prepare(game) {
    await game.solve({ play: false });
  }

  controls() {
    const rate = RATES[this.options.rate.value];
    const reading =
      rate < 1
        ? this.say("transport.slow", { time: this.text.duration(1 / rate) })
        : this.say("transport.rate", { count: rate });
    return html`${this.slider(this.options.rate, "transport.speed", reading)}
    ${this.textField(this.options.since, "legend.since", { type: "date" })}`;
  }

  content() {
    const { game } = this;
    const [rate, since] = [RATES[this.options.rate.value], this.options.since.value];
    const seconds = (Date.now() - Date.parse(since)) / 1000;
    const { length, position } = game.timeline;
    if (length > 0n && this.#placed !== `${rate} ${since}`) {
      this.#placed = `${rate} ${since}`;
      queueMicrotask(() => game.seek(BigInt(Math.floor((seconds || 0) * rate))));
    }
    const moved = 64 - game.state[0].filter((disc) => 2n ** BigInt(disc - 1) > position).length;
    const task = Number.isNaN(seconds)
      ? this.say("legend.noDate")
      : this.say("legend.today", { count: moved });
    return html`${this.stage({ views: ["board"], still: true, narrates: true, task })}
    ${facts([
      [this.say("legend.made"), amount({ value: position })],
      [this.say("legend.total"), amount({ value: length })],
      [this.say("legend.time"), this.text.duration(Number(length) / rate)],
      [this.say("legend.done"), this.text.percent(Number(position) / Number(length || 1n), 2)],
    ])}`;
  }
}

export default figure("legend", Legend);
