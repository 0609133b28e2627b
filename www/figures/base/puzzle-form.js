import { html } from "lit";
import { HanoiError } from "../../api/errors.js";
import { presetNames } from "../../api/presets.js";
import { Rules } from "../../api/rules.js";
import { load } from "../../model/commands.js";
import { readPuzzle, writePuzzle } from "../../model/codec/puzzle.js";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { menu, stepper, textField, toggle } from "../../views/controls/fields.js";
import { Component, defineComponent } from "../../views/base/component.js";

/** @import { Puzzle } from "../../api/types.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Fields } from "../../model/codec/fields.js" */

/**
 * Every rule of a game's puzzle, to change. Rules that contradict each other stay in the form,
 * with the reason, while the game keeps the last puzzle that made sense.
 * @extends {Component<{ controller: GameController }>}
 */
class PuzzleForm extends Component {
  get #draft() {
    const { objection, game } = this.props.controller;
    return objection?.draft ?? writePuzzle(game.puzzle);
  }

  /** @param {Record<string, string | undefined>} change A field that is `undefined` is dropped. */
  #change(change) {
    const { controller } = this.props;
    const entries = Object.entries({ ...this.#draft, ...change });
    const draft = /** @type {Fields} */ (
      Object.fromEntries(entries.filter(([, value]) => value !== undefined))
    );
    controller.attempt(() => controller.dispatch(load(withEnds(readPuzzle(draft)))), draft);
  }

  render() {
    const { text } = this;
    const draft = this.#draft;
    const { rules, puzzle } = this.props.controller.game;
    const noEnds = { from: undefined, to: undefined };
    const number = (/** @type {string} */ field, /** @type {number[]} */ [usual, least, most]) =>
      stepper(
        text,
        this.say(`control.${field}`),
        { value: Number(draft[field] ?? usual), least, most },
        (value) => this.#change({ [field]: String(value) }),
      );
    const line = (/** @type {string} */ field, dropped = {}) =>
      textField(this.say(`builder.${field}`), draft[field] ?? "", (typed) =>
        this.#change({ ...dropped, [field]: typed.trim() || undefined }),
      );
    /** @type {[string, string][]} */
    const presets = [
      ["", "…"],
      ...presetNames.map((name) => /** @type {[string, string]} */ ([name, name])),
    ];
    const usePreset = (/** @type {string} */ preset) =>
      preset && this.props.controller.dispatch(load(readPuzzle({ preset })));
    // A new peg is as tall as need be and joined to all the others; a removed one takes its arcs along.
    const setPegs = (/** @type {number} */ pegs) => {
      const all = Array.from({ length: pegs }, (_, peg) => peg);
      const isAllowed = (/** @type {number[]} */ arc) =>
        arc[0] !== arc[1] &&
        (Math.max(...arc) >= rules.pegs || rules.arcs.some((old) => `${old}` === `${arc}`));
      const arcs =
        puzzle.arcs &&
        all
          .flatMap((from) => all.map((to) => /** @type {[number, number]} */ ([from, to])))
          .filter(isAllowed);
      const capacities =
        puzzle.capacities && all.map((peg) => rules.capacities[peg] ?? rules.discs);
      const written = writePuzzle({ discs: 1, pegs, arcs, capacities });
      this.#change({
        ...noEnds,
        pegs: written.pegs,
        arcs: written.arcs,
        capacities: written.capacities,
      });
    };
    const setArcs = (/** @type {[number, number][]} */ arcs) =>
      this.#change({ arcs: writePuzzle({ ...puzzle, arcs }).arcs });
    return html`<div class="split">
      ${arcDiagram({ pegs: rules.pegs, arcs: rules.arcs, change: setArcs })}
      <div class="settings">
        ${menu(this.say("builder.preset"), presets, "", usePreset)} ${line("discs", noEnds)}
        ${line("capacities")}
        ${stepper(text, this.say("control.pegs"), { value: Number(draft.pegs ?? 3), least: 3, most: 10 }, setPegs)}
        ${number("lift", [1, 1, 64])} ${number("slack", [0, 0, 63])}
        ${toggle(this.say("builder.irregular"), draft.irregular === "true", (on) => this.#change({ irregular: on ? "true" : undefined }))}
        ${toggle(this.say("builder.balls"), draft.look === "balls", (on) => this.#change({ look: on ? "balls" : undefined }))}
        ${line("from")} ${line("to")}
      </div>
    </div>`;
  }
}

/**
 * Where a peg is too short for the default start or goal, any state will do to begin editing from.
 * @param {Puzzle} puzzle
 */
function withEnds(puzzle) {
  const rules = new Rules(puzzle);
  /** @type {(read: () => unknown, seed: number) => number[][] | undefined} */
  const substitute = (read, seed) => {
    try {
      return void read();
    } catch (error) {
      if (error instanceof HanoiError) return rules.shuffled(seed);
      throw error;
    }
  };
  return {
    ...puzzle,
    from: puzzle.from ?? substitute(() => rules.start(), 1),
    to: puzzle.to ?? substitute(() => rules.goals(), 2),
  };
}

export const puzzleForm = defineComponent("puzzle-form", PuzzleForm);
