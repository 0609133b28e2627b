import { HanoiError } from "../api/errors.js";
import { lacksReason, startEngine } from "../api/runtime/engine.js";
import { configure } from "./commands.js";
import { initialState, usualSettings } from "./figure-state.js";

/** @import { Fields } from "./codec/fields.js" */
/** @import { FigureState, Settings } from "./figure-state.js" */
/** @import { Store } from "./store.js" */
/** @typedef {{ message?: string, error?: unknown, draft?: Fields }} Objection Why an edit was not made, and what was entered, so that it can be mended. */

/** One figure's view of the store. It announces `change` when there is something new to draw. */
export class FigureController extends EventTarget {
  /** @type {Objection | undefined} */
  objection;
  /** @type {FigureState} */
  #announced;

  /**
   * @param {Store} store
   * @param {string} name
   */
  constructor(store, name) {
    super();
    this.store = store;
    this.name = name;
    this.#announced = this.state;
  }

  get state() {
    return this.store.page.figures[this.name];
  }

  get settings() {
    return this.state.settings;
  }

  /** @param {Settings} change */
  set(change) {
    this.store.dispatch(this.name, configure(change));
  }

  /** @param {Settings} [kept] */
  startAfresh(kept) {
    this.store.dispatch(this.name, ({ model }) =>
      initialState(model, { ...usualSettings(model), ...kept }),
    );
  }

  /**
   * Says why something was not done, until the next thing is.
   * @param {string} message
   */
  object(message) {
    this.raise({ message });
  }

  /** @param {Objection} objection */
  raise(objection) {
    this.objection = objection;
    this.announce();
  }

  /**
   * Does something that bad input may thwart.
   * @param {() => void} act
   * @param {Fields} [draft]
   */
  attempt(act, draft) {
    try {
      act();
    } catch (error) {
      if (!(error instanceof HanoiError)) throw error;
      if (!lacksReason(error)) return this.raise({ error, draft });
      const { state } = this;
      startEngine().then(
        () => state === this.state && this.attempt(act, draft),
        (failure) => this.raise({ error: failure, draft }),
      );
    }
  }

  /** Does again whatever failed for want of the full module. */
  recover() {}

  /** The store calls this after every change. */
  catchUp() {
    if (this.state === this.#announced) return;
    [this.#announced, this.objection] = [this.state, undefined];
    this.announce();
  }

  announce() {
    this.dispatchEvent(new Event("change"));
  }
}
