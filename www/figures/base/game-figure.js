import { html } from "lit";
import { randomSeed } from "../../api/walk.js";
import { redo, shuffle, undo } from "../../model/commands.js";
import { button } from "../../views/controls/buttons.js";
import { stage } from "../../views/stage.js";
import { Figure } from "./figure.js";

/** @import { Models } from "../../model/declarations/index.js" */
/** @import { GameController } from "../../model/game-controller.js" */

/**
 * A figure with a game in it.
 * @template {keyof Models} Name
 * @extends {Figure<Name>}
 */
export class GameFigure extends Figure {
  get controller() {
    return /** @type {GameController} */ (super.controller);
  }

  get game() {
    return this.controller.game;
  }

  /** @returns {Awaited<ReturnType<NonNullable<Models[Name]["narration"]>>> | undefined} */
  get narration() {
    return this.controller.narration.answer;
  }

  /** How many moves of the narration have been made. */
  get told() {
    const { followsNarration, timeline } = this.game;
    return followsNarration ? timeline.position : 0n;
  }

  connectedCallback() {
    super.connectedCallback();
    const { signal } = this;
    this.addEventListener("keydown", this.#undoByKey, { signal });
    this.addEventListener("change", ({ target }) => (this.#entered = target), { signal });
    for (const type of ["input", "focusout"])
      this.addEventListener(type, () => (this.#entered = null), { signal });
  }

  /** @type {EventTarget | null} The field whose value has just been entered. */
  #entered = null;

  /** A text has an Undo of its own, until it is entered. */
  #undoByKey = (/** @type {KeyboardEvent} */ event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    const target = /** @type {Element} */ (event.target);
    const isInField = target.matches("input:not([type=range], [type=checkbox])");
    const isTyping = target.closest("textarea, dialog") || (isInField && target !== this.#entered);
    if (!["z", "y"].includes(key) || event.altKey || isTyping) return;
    event.preventDefault();
    this.controller.dispatch(key === "z" && !event.shiftKey ? undo() : redo());
  };

  /** The buttons that set the start and the goal. Shuffle draws the one that is being edited. */
  editButtons() {
    const { controller } = this;
    const { editing, dispatch } = controller;
    const editor = (/** @type {"from" | "to"} */ end) => {
      const toggle = () => {
        controller.pause();
        controller.set({ edit: editing === end ? "none" : end });
      };
      return button(this.say(`control.edit.${end}`), toggle, { pressed: editing === end });
    };
    return html`${button(this.say("control.shuffle"), () => dispatch(shuffle(editing ?? "from", randomSeed())))}
    ${editor("from")} ${editor("to")}`;
  }

  /** @param {Omit<import("../../views/stage.js").StageProps, "controller">} [props] */
  stage(props) {
    return stage({ controller: this.controller, ...props });
  }

  /** @returns {unknown} */
  content() {
    return this.stage();
  }
}
