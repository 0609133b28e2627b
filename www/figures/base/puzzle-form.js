import { color } from "d3-color";
import { html } from "lit";
import { presetNames } from "../../api/presets.js";
import { pick, unreadable } from "../../model/codec/fields.js";
import { readEnds, readPuzzle, writePuzzle } from "../../model/codec/puzzle.js";
import { load } from "../../model/commands.js";
import { revised, withPegs } from "../../model/revision.js";
import { Component, defineComponent } from "../../views/base/component.js";
import { arcDiagram } from "../../views/controls/arc-diagram.js";
import { menu, stepper, textField, toggle } from "../../views/controls/fields.js";
import { objectionOf } from "../../views/controls/problem.js";
import { tellOfMovedDiscs } from "./revise.js";

/** @import { Puzzle } from "../../api/types.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Fields } from "../../model/codec/fields.js" */

/**
 * Every rule of a game's puzzle, to change. Rules that contradict each other stay in the form,
 * with the reason, while the game keeps the last puzzle that made sense. One that `isAlone` also
 * offers the presets and the pegs, which the builder has on its board.
 * @extends {Component<{ controller: GameController, isAlone?: boolean }>}
 */
class PuzzleForm extends Component {
  get #draft() {
    const { objection, game } = this.props.controller;
    return objection?.draft ?? writePuzzle(game.puzzle);
  }

  /** @param {Record<string, string | undefined>} change A field that is `undefined` is dropped. */
  #change(change) {
    const { controller } = this.props;
    const all = /** @type {Fields} */ ({ ...this.#draft, ...change });
    const draft = pick(all, (name) => all[name] !== undefined);
    controller.attempt(() => {
      const before = controller.game;
      const [puzzle, typed] = this.#read(draft);
      controller.dispatch(load({ ...puzzle, ...typed }));
      if (Object.keys(typed).length === 0) tellOfMovedDiscs(this.text, controller, before);
    }, draft);
  }

  /**
   * The revised puzzle, and whichever of its ends have just been typed.
   * @type {(draft: Fields) => [Puzzle, Partial<Puzzle>]}
   */
  #read(draft) {
    const { game } = this.props.controller;
    const [stated, old] = [readPuzzle(draft), writePuzzle(game.puzzle)];
    if (draft.discs !== old.discs) checkColours(stated);
    // More heights than pegs ask for more pegs.
    const pegs = Math.max(Number(stated.pegs ?? 3), stated.capacities?.length ?? 0);
    const { arcs } = pegs === game.rules.pegs ? stated : withPegs(game.rules, pegs);
    const puzzle = revised(game, { ...stated, arcs, pegs: pegs === 3 ? undefined : pegs });
    const typed = /** @type {const} */ (["from", "to"]).filter((end) => draft[end] !== old[end]);
    return [puzzle, Object.fromEntries(typed.map((end) => [end, readEnds(draft)[end]]))];
  }

  render() {
    const [{ text }, { controller, isAlone }, draft] = [this, this.props, this.#draft];
    const { rules, puzzle } = controller.game;
    const number = (
      /** @type {"lift" | "slack"} */ field,
      /** @type {number[]} */ [usual, least, most],
    ) =>
      stepper(
        text,
        this.say(`control.${field}`),
        { value: Number(draft[field] ?? usual), least, most },
        (value) => this.#change({ [field]: value === usual ? undefined : String(value) }),
      );
    const line = (/** @type {"discs" | "capacities"} */ field) =>
      textField(this.say(`builder.${field}`), draft[field] ?? "", (typed) =>
        this.#change({ [field]: typed.trim() || undefined }),
      );
    const end = (/** @type {"from" | "to"} */ field) =>
      textField(this.say(`builder.${field}`), text.names.spell(draft[field] ?? ""), (typed) =>
        this.#change({ [field]: text.names.toLetters(typed.trim()) || undefined }),
      );
    const setPegs = (/** @type {number} */ count) => {
      const heights = draft.capacities?.match(/\d+/g)?.map(Number);
      const { pegs, arcs, capacities } = writePuzzle(withPegs(rules, count, heights));
      this.#change({ pegs, arcs, capacities });
    };
    const setArcs = (/** @type {[number, number][]} */ arcs) =>
      this.#change({ arcs: writePuzzle({ ...puzzle, arcs }).arcs });
    const pegs = { value: Number(draft.pegs ?? 3), least: 3, most: 10 };
    return html`<div class="split">
        ${arcDiagram({ pegs: rules.pegs, arcs: rules.arcs, change: setArcs })}
        <div class="settings">
          ${isAlone ? this.#presets() : ""} ${line("discs")} ${line("capacities")}
          ${isAlone ? stepper(text, this.say("control.pegs"), pegs, setPegs) : ""}
          ${number("lift", [1, 1, 64])} ${number("slack", [0, 0, 63])}
          ${toggle(this.say("builder.irregular"), draft.irregular === "true", (on) => this.#change({ irregular: on ? "true" : undefined }))}
          ${toggle(this.say("builder.balls"), draft.look === "balls", (on) => this.#change({ look: on ? "balls" : undefined }))}
          ${end("from")} ${end("to")}
        </div>
      </div>
      ${controller.objection?.draft ? objectionOf(text, controller.objection) : ""}`;
  }

  #presets() {
    /** @type {[string, string][]} */
    const presets = presetNames.map((name) => [name, this.text.sayOf("preset", name)]);
    const use = (/** @type {string} */ preset) =>
      preset && this.props.controller.dispatch(load(readPuzzle({ preset })));
    return menu(this.say("builder.preset"), [["", "…"], ...presets], "", use);
  }
}

/**
 * A link may name any colour, and an unknown one is passed over. One that is typed is more likely a slip.
 * @param {Puzzle} puzzle
 */
function checkColours({ discs }) {
  const unknown =
    typeof discs === "object" && discs.find((disc) => disc.color && !color(disc.color));
  if (unknown) unreadable("discs", String(unknown.color), "colour");
}

export const puzzleForm = defineComponent("puzzle-form", PuzzleForm);
