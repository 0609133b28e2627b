import { html } from "lit";
import { hamiltonianPath } from "../../../api/graph.js";
import { tour } from "../../../model/commands.js";
import { JobTask } from "../../../model/job-task.js";
import { Component, defineComponent } from "../../../views/base/component.js";
import { button } from "../../../views/controls/buttons.js";
import { progress } from "../../../views/controls/progress.js";

/** @import { GameController } from "../../../model/game-controller.js" */

/**
 * A button that finds a Hamiltonian path and plays it.
 * @extends {Component<{ controller: GameController }>}
 */
class Tour extends Component {
  #search = new JobTask(this, {
    job: async (/** @type {GameController} */ controller, job) => {
      const { puzzle } = controller.game;
      const route = await hamiltonianPath(puzzle, job);
      if (controller.game.puzzle !== puzzle) return;
      if (!route) return controller.object(this.say("tour.none"));
      controller.dispatch(tour(route));
      await controller.play();
    },
  });

  render() {
    return html`${button(this.say("tour.find"), () => this.#search.run([this.props.controller]))}
    ${progress(this.text, this.#search)}`;
  }
}

export const tourButton = defineComponent("tour", Tour);
