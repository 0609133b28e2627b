import { html } from "lit";
import { JobTask } from "../../../model/job-task.js";
import { pose } from "../../../model/pose.js";
import { Component, defineComponent } from "../../../views/base/component.js";
import { button } from "../../../views/controls/buttons.js";
import { progress } from "../../../views/controls/progress.js";

/** @import { Task } from "../../../model/challenges.js" */
/** @typedef {{ task: Omit<Task, "ask" | "answer">, ask: unknown, answer: unknown }} Item */

/**
 * A chapter's things to try. The one that is being tried has the board beneath it.
 * @extends {Component<{ tasks: Item[] }>}
 */
class Tasks extends Component {
  wasSeen = true;
  #board = new JobTask(this, {
    subject: () =>
      this.props.tasks.some(({ task }) => task.id === this.#controller.settings.id) || undefined,
    job: () => import("../challenge.js"),
  });

  get #controller() {
    return this.context.store.controller("challenge");
  }

  connectedCallback() {
    super.connectedCallback();
    this.follow(this.#controller, "change");
  }

  render() {
    return html`<ol class="tasks">
      ${this.props.tasks.map((item) => this.#item(item))}
    </ol>`;
  }

  /** @param {Item} item */
  #item({ task, ask, answer }) {
    const { id, met } = this.#controller.settings;
    const isOpen = task.id === id;
    const toggle = async () => {
      if (isOpen) return this.#controller.set({ id: "" });
      await pose(this.#controller, task);
      await this.updateComplete;
      await this.#board.taskComplete.catch(() => {});
      await new Promise(requestAnimationFrame);
      this.querySelector("figure")?.scrollIntoView({ block: "nearest" });
    };
    return html`<li>
      <div class="task">
        <p>${ask}</p>
        <div class="settings">
          ${task.aim ? button(this.say("challenge.try"), toggle, { icon: "play", expanded: isOpen }) : ""}
          ${met.includes(task.id) ? html`<span class="good">✓ ${this.say("challenge.done")}</span>` : ""}
        </div>
      </div>
      ${isOpen ? (this.#board.answer?.default() ?? progress(this.text, this.#board)) : ""}
      <details class="task">
        <summary>${this.say("challenge.answer")}</summary>
        <p>${answer}</p>
      </details>
    </li>`;
  }
}

export default defineComponent("tasks", Tasks);
