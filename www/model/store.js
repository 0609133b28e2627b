import { HanoiError } from "../api/errors.js";
import { withReasons } from "../api/runtime/engine.js";
import { readFields } from "./codec/fields.js";
import { gameFieldsOf, readFigure, writeFigure } from "./codec/figure.js";
import { writeLink } from "./codec/link.js";
import { FRAME, splitFields, writePage } from "./codec/page.js";
import { configure } from "./commands.js";
import { FigureController } from "./figure-controller.js";
import { initialState } from "./figure-state.js";
import { modelOf } from "./declarations/index.js";
import { GameController } from "./game-controller.js";
import { mainFigure } from "./place.js";

/** @import { Fields } from "./codec/fields.js" */
/** @import { Frame } from "./codec/page.js" */
/** @import { FigureState } from "./figure-state.js" */

/**
 * All that is on a page, or was and may be again. Never changed once made.
 * @typedef {{ frame: Frame, figures: Record<string, FigureState> }} Page
 */

/**
 * The one owner of a page's value. It announces `change`, and passes on its games' `move` and `solved`.
 * The engine must have been started.
 */
export class Store extends EventTarget {
  /** Whether this is the atlas's own site, whose first screen leaves the solution to be found. */
  isExhibit = false;
  /** @type {Page} */
  #page = { frame: readFields(FRAME, {}), figures: {} };
  /** @type {Map<string, FigureController>} */
  #controllers = new Map();

  get page() {
    return this.#page;
  }

  get link() {
    return writeLink(writePage(this.#page));
  }

  get isPlaying() {
    return [...this.#controllers.values()].some(
      (one) => one instanceof GameController && one.playback.playing,
    );
  }

  /**
   * What a figure's views draw from and speak to.
   * @param {string} name
   */
  controller(name) {
    let controller = this.#controllers.get(name);
    if (!controller) {
      const { frame, figures } = this.#page;
      const state = figures[name] ?? initialState(modelOf(name));
      // No link tells a figure in its first state from one that is missing, so this is no change.
      this.#page = { frame, figures: { ...figures, [name]: state } };
      controller = new (state.game ? GameController : FigureController)(this, name);
      this.#controllers.set(name, controller);
    }
    return controller;
  }

  /**
   * Carries out a command on a figure. One that throws changes nothing.
   * @param {string} name
   * @param {(state: FigureState) => FigureState} command
   */
  dispatch(name, command) {
    const { frame, figures } = this.#page;
    this.#commit({ frame, figures: { ...figures, [name]: command(figures[name]) } });
  }

  recover() {
    this.#controllers.forEach((controller) => controller.recover());
  }

  /** Puts every figure back as it first was, with nothing to undo. */
  clear() {
    this.#controllers.forEach((controller) => controller.startAfresh());
  }

  /**
   * Becomes what some fields say. If they are wrong about the frame or the main figure, it throws and
   * changes nothing. Any other figure shows its own error.
   * @param {Fields} fields
   */
  async open(fields) {
    const [frame, { figures }] = [readFields(FRAME, fields), splitFields(fields)];
    const names = Object.keys({ ...this.#page.figures, ...figures });
    const commands = await Promise.all(
      names.map((name) =>
        withReasons(() => this.#opening(name, figures[name] ?? {})).catch((error) => {
          if (name === mainFigure(frame) || !(error instanceof HanoiError)) throw error;
          return () => ({
            ...initialState(modelOf(name)),
            unreadable: { fields: figures[name], error },
          });
        }),
      ),
    );
    const opened = names.map((name, index) => [name, commands[index](this.#page.figures[name])]);
    this.#commit({ frame, figures: { ...this.#page.figures, ...Object.fromEntries(opened) } });
  }

  /**
   * The command that gives a figure these fields. A game that they describe as it is goes on undisturbed.
   * @param {string} name
   * @param {Fields} fields
   * @returns {Promise<(state: FigureState) => FigureState>}
   */
  async #opening(name, fields) {
    const [model, old] = [modelOf(name), this.#page.figures[name]];
    const present = old && !old.unreadable ? writeFigure(old) : undefined;
    if (present && gameFieldsOf(model).every((field) => fields[field] === present[field])) {
      const values = Object.entries(readFields(model.fields, fields));
      return configure(
        Object.fromEntries(values.filter(([field]) => fields[field] !== present[field])),
      );
    }
    const state = await readFigure(model, fields);
    return () => state;
  }

  /** @param {Page} page */
  #commit(page) {
    this.#page = page;
    this.#controllers.forEach((controller) => controller.catchUp());
    this.dispatchEvent(new Event("change"));
  }
}
