import { html } from "lit";
import { solve } from "../../api/solve.js";
import { randomSeed } from "../../api/walk.js";
import { setEnd, shuffle } from "../../model/commands.js";
import { button } from "../../views/controls/buttons.js";
import { JobTask } from "../../model/job-task.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";

/**
 * Any state: is it on the shortest path, at which move, and how to go on from it?
 * @extends {GameFigure<"abandoned">}
 */
class Abandoned extends GameFigure {
  #whole = new JobTask(this, {
    subject: () => ({ discs: this.settings.discs }),
    job: solve,
  });
  #place = new JobTask(this, {
    subject: () => ({ discs: this.settings.discs, state: this.game.state }),
    job: async ({ discs, state }, job) => {
      const routes = await Promise.all(
        [{ to: state }, { from: state }, {}].map((ends) => solve({ discs, ...ends }, job)),
      );
      const [before, after, whole] = routes.map((route) => route?.length ?? 0n);
      return { before, after, extra: before + after - whole };
    },
  });

  controls() {
    const { dispatch } = this.controller;
    const interrupt = () => {
      const route = this.#whole.answer;
      if (route)
        dispatch(setEnd("from", route.stateAt((route.length * BigInt(randomSeed())) >> 32n)));
    };
    return html`${this.stepper("discs")} ${button(this.say("abandoned.interrupt"), interrupt)}
    ${button(this.say("abandoned.scatter"), () => dispatch(shuffle("from", randomSeed())))}`;
  }

  content() {
    const place = this.#place.answer;
    return this.stage({
      task: place ? this.say(place.extra === 0n ? "abandoned.on" : "abandoned.off", place) : "…",
    });
  }
}

export default defineFigure("abandoned", Abandoned);
