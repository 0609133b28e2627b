import { html } from "lit";
import { solve } from "../api/solve.js";
import { randomSeed } from "../api/walk.js";
import { button } from "../views/controls/buttons.js";
import { Question } from "../views/question.js";
import { figure } from "./frame/figure.js";
import { GameFigure } from "./frame/game-figure.js";
import { whole } from "./frame/options.js";

/** Any state: is it on the shortest path, at which move, and how to go on from it? */
class Abandoned extends GameFigure {
  options = { discs: whole(4, 2, 64) };
  #whole = new Question(this, solve);
  #place = new Question(
    this,
    async (/** @type {{ discs: number, state: number[][] }} */ { discs, state }, job) => {
      const routes = await Promise.all(
        [{ to: state }, { from: state }, {}].map((ends) => solve({ discs, ...ends }, job)),
      );
      const [before, after, whole] = routes.map((route) => route?.length ?? 0n);
      return { before, after, extra: before + after - whole };
    },
  );

  puzzle() {
    const discs = this.options.discs.value;
    return { discs, from: "ABB".padEnd(discs, "C").slice(0, discs) };
  }

  controls() {
    const { game } = this;
    const interrupt = () => {
      const route = this.#whole.answer;
      if (route)
        game.load({
          ...game.puzzle,
          from: route.stateAt((route.length * BigInt(randomSeed())) >> 32n),
        });
    };
    return html`${this.stepper(this.options.discs)}
    ${button(this.say("abandoned.interrupt"), interrupt)}
    ${button(this.say("abandoned.scatter"), () => game.shuffle())}`;
  }

  content() {
    const { rules, state } = this.game;
    this.#whole.onceSeen({ discs: rules.discs });
    const place = this.#place.onceSeen({ discs: rules.discs, state });
    return this.stage({
      task: place ? this.say(place.extra === 0n ? "abandoned.on" : "abandoned.off", place) : "…",
    });
  }
}

export default figure("abandoned", Abandoned);
