import { Game } from "../../model/game.js";
import { restorePosition, writePosition } from "../../model/link.js";
import { PUZZLE_FIELDS, readPuzzle, writePuzzle } from "../../model/puzzle-fields.js";
import { stage } from "../../views/stage.js";
import { Figure } from "./figure.js";

/** @import { Puzzle } from "../../api/types.js" */
/** @import { Fields } from "../../model/puzzle-fields.js" */

/** A figure with a game in it. The game begins anew whenever `puzzle` gives another. */
export class GameFigure extends Figure {
  /** Whether the reader may change every rule, so that a link states the whole puzzle. */
  takesAnyPuzzle = false;
  /** Whether a link holds the position, which it need not where the settings decide that. */
  keepsPosition = true;
  /** @type {Game | undefined} */
  #game;
  #loaded = "";
  /** @type {Promise<unknown> | void} */
  #prepared = undefined;

  /** @returns {Puzzle} */
  puzzle() {
    return { discs: 3 };
  }

  /**
   * Called when a puzzle has been loaded.
   * @param {Game} game
   * @returns {Promise<unknown> | void}
   */
  prepare(game) {
    void game;
  }

  get game() {
    const puzzle = this.puzzle();
    const key = JSON.stringify(puzzle);
    if (this.#game && key === this.#loaded) return this.#game;
    this.#game?.load(puzzle);
    this.#game ??= new Game(puzzle);
    this.#loaded = key;
    this.#prepared = this.prepare(this.#game);
    return this.#game;
  }

  /** @returns {Fields} */
  get fields() {
    const [usual, played] = [this.puzzle(), this.game.puzzle].map(writePuzzle);
    const edited = Object.entries(played).filter(([field, value]) => value !== usual[field]);
    const isOther = this.takesAnyPuzzle && JSON.stringify(played) !== JSON.stringify(usual);
    const puzzle = isOther ? played : Object.fromEntries(edited);
    return { ...super.fields, ...puzzle, ...(this.keepsPosition && writePosition(this.game)) };
  }

  /** @param {Fields} fields */
  async open(fields) {
    const read = super.open(fields);
    const { game } = this;
    await read;
    const { from = game.puzzle.from, to = game.puzzle.to } = fields;
    if (this.takesAnyPuzzle && PUZZLE_FIELDS.some((field) => field in fields))
      game.load(readPuzzle(fields));
    else if (fields.from || fields.to) game.load({ ...game.puzzle, from, to });
    await this.#prepared;
    if (this.keepsPosition) await restorePosition(game, fields);
  }

  willUpdate() {
    super.willUpdate();
    this.follow(this.game, "change");
  }

  /** @param {Omit<import("../../views/stage.js").StageProps, "game">} [props] */
  stage(props) {
    return stage({ game: this.game, ...props });
  }

  /** @returns {unknown} */
  content() {
    return this.stage();
  }
}
