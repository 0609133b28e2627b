import { html } from "lit";
import { readEnds } from "../../model/codec/puzzle.js";
import { load } from "../../model/commands.js";
import { JobTask } from "../../model/job-task.js";
import { button, iconButton } from "../../views/controls/buttons.js";
import { stepper, textField, toggle } from "../../views/controls/fields.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { discovery } from "./parts/discovery.js";

/** @import { Puzzle } from "../../api/types.js" */
/** @import { Fields } from "../../model/codec/fields.js" */

/**
 * Any puzzle, on its board and its graph.
 * @extends {GameFigure<"play">}
 */
class Play extends GameFigure {
  #charts = new JobTask(this, {
    subject: () => this.settings.view.includes("walk") || undefined,
    job: () => import("../../views/charts/crowd.js"),
  });

  content() {
    const { controller, settings } = this;
    const { view, distance } = settings;
    // The button that ends the editing is among the options.
    const isOpen = settings.options || Boolean(controller.editing);
    const fold = async () => {
      this.set({ options: !isOpen, edit: "none" });
      await this.updateComplete;
      this.querySelector(".drawer")?.scrollIntoView({ block: "nearest" });
    };
    return html`
      ${controller.discovering ? html`<p class="invitation">${this.say("discover.invitation")}</p>` : ""}
      ${this.stage({
        views: view,
        graph: { byDistance: distance },
        beside: this.#charts.answer?.crowd({ puzzle: this.game.puzzle, brief: true }),
        walks: view.includes("walk") ? {} : undefined,
        scrubs: isOpen,
        setting: this.#discStepper(),
        extra: iconButton("more", this.say("control.options"), fold, { expanded: isOpen }),
      })}
      ${isOpen ? this.#options() : ""}
      ${controller.discovering ? discovery(this.text, controller, this.context.atlas) : ""}
    `;
  }

  #discStepper() {
    const { puzzle, rules, start, goals, endsAtAnyTower } = this.game;
    if (this.context.locked || typeof puzzle.discs !== "number") return "";
    // A scattered start or goal means nothing for another number of discs.
    const resize = (/** @type {number} */ discs) => {
      const towers = goals.flatMap((goal) => rules.perfectPeg(goal) ?? []);
      const to = towers.length > 1 ? { anyOf: towers } : towers[0];

      this.#change(() => ({
        discs,
        from: rules.perfectPeg(start) || undefined,
        to: puzzle.to === undefined || endsAtAnyTower ? puzzle.to : to,
      }));
    };
    return stepper(
      this.text,
      this.say("control.discs"),
      { value: puzzle.discs, least: 1, most: 64 },
      resize,
    );
  }

  #options() {
    const { controller, game } = this;
    const { locked } = this.context;
    /** @type {(name: "from" | "to", states: number[][][]) => unknown} */
    const end = (name, states) => {
      const { names } = this.text;
      const labels = names.spell(states.map((state) => game.rules.label(state)).join(" / "));
      const value =
        controller.objection?.draft?.[name] ??
        (name === "to" && game.endsAtAnyTower ? "any" : labels);
      return textField(this.say(`control.${name}`), value, (typed) => {
        const stated = { [name]: names.toLetters(typed) };
        this.#change(() => ({ ...stated, ...readEnds(stated) }), { [name]: typed });
      });
    };
    const discover = (/** @type {boolean} */ on) => this.set({ discover: String(on) });
    return html`<div class="settings drawer">
      ${locked ? "" : this.editButtons()}
      ${button(this.say("control.wander"), () => controller.walk())}
      ${locked ? "" : html`${end("from", [game.start])} ${end("to", game.goals)}`}
      ${controller.discovering ? "" : this.toggle("distance", "control.byDistance")}
      ${this.settings.discover === "locked" || locked ? "" : toggle(this.say("control.discover"), controller.discovering, discover)}
    </div>`;
  }

  /** @type {(change: () => Partial<Puzzle>, typed?: Fields) => void} */
  #change(change, typed) {
    const { controller, game } = this;
    controller.attempt(() => controller.dispatch(load({ ...game.puzzle, ...change() })), typed);
  }
}

export default defineFigure("play", Play);
