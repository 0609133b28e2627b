import { html } from "lit";
import { messageOf } from "../api/errors.js";
import { button, iconButton } from "../views/controls/buttons.js";
import { stepper, textField, toggle } from "../views/controls/fields.js";
import { discovery } from "../views/discovery.js";
import { stage } from "../views/stage.js";
import { editButtons } from "./frame/editing.js";
import { Figure, figure } from "./frame/figure.js";

/** @import { Puzzle } from "../api/types.js" */
/** @import { Session } from "../model/session.js" */

/** Any puzzle, on its board and its graph. */
class Play extends Figure {
  #unfolded = false;
  #byDistance = false;
  /** @type {string | undefined} Why the last change to the puzzle was not made. */
  #objection;
  /** @type {typeof import("../views/crowd.js").crowd | undefined} */
  #crowd;

  get session() {
    return /** @type {Session} */ (this.props.session);
  }

  get game() {
    return this.session.game;
  }

  get fields() {
    return this.session.fields;
  }

  willUpdate() {
    this.follow(this.game, "change");
    if (this.session.views.includes("walk") && !this.#crowd) {
      this.opened = import("../views/crowd.js").then(({ crowd }) =>
        this.#update(() => (this.#crowd = crowd)),
      );
    }
  }

  content() {
    const { game, session, text } = this;
    // The button that ends the editing is in the drawer.
    this.#unfolded ||= Boolean(game.editing);
    const fold = async () => {
      if (game.editing) game.edit(undefined);
      this.#update(() => (this.#unfolded = !this.#unfolded));
      await this.updateComplete;
      this.querySelector(".drawer")?.scrollIntoView({ block: "nearest" });
    };
    const walks = session.views.includes("walk");
    return html`
      ${stage({
        game,
        views: session.views,
        graph: { byDistance: this.#byDistance },
        beside: walks ? this.#crowd?.({ puzzle: game.puzzle, brief: true }) : undefined,
        walks,
        scrubs: this.#unfolded,
        setting: this.#discStepper(),
        extra: iconButton("more", this.say("control.options"), fold, { expanded: this.#unfolded }),
      })}
      ${this.#unfolded ? this.#options() : ""}
      ${this.#objection ? html`<p class="problem" role="alert">${this.#objection}</p>` : ""}
      ${game.discovering ? discovery(text, session, this.context.atlas) : ""}
    `;
  }

  #discStepper() {
    const { puzzle, rules, start, goal } = this.game;
    if (this.context.locked || typeof puzzle.discs !== "number") return "";
    // A scattered start or goal means nothing for another number of discs.
    const resize = (/** @type {number} */ discs) =>
      this.#change({
        discs,
        from: rules.perfectPeg(start) || undefined,
        to: puzzle.to === undefined || !goal ? puzzle.to : rules.perfectPeg(goal),
      });
    return stepper(
      this.text,
      this.say("control.discs"),
      { value: puzzle.discs, least: 1, most: 64 },
      resize,
    );
  }

  #options() {
    const { game, session, text } = this;
    const { locked } = this.context;
    const end = (/** @type {"from" | "to"} */ name, /** @type {number[][]} */ state) =>
      textField(this.say(`control.${name}`), game.rules.label(state), (typed) =>
        this.#change({ [name]: typed }),
      );
    return html`<div class="settings drawer">
      ${locked ? "" : editButtons(text, game)}
      ${button(this.say("control.wander"), () => game.wander())}
      ${locked ? "" : html`${end("from", game.start)} ${end("to", game.goals[0])}`}
      ${game.discovering ? "" : toggle(this.say("control.byDistance"), this.#byDistance, (on) => this.#update(() => (this.#byDistance = on)))}
      ${session.discoveryLocked || locked ? "" : toggle(this.say("control.discover"), game.discovering, (on) => game.setDiscovering(on))}
    </div>`;
  }

  /** @param {Partial<Puzzle>} change */
  #change(change) {
    try {
      this.game.load({ ...this.game.puzzle, ...change });
      this.#objection = undefined;
    } catch (error) {
      this.#objection = messageOf(error);
    }
    this.requestUpdate();
  }

  /** @param {() => unknown} change */
  #update(change) {
    change();
    this.requestUpdate();
  }
}

export default figure("play", Play);
