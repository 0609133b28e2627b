import { sameState } from "../api/rules.js";
import { Game } from "./game.js";
import { POSITION_FIELDS, restorePosition, writePosition } from "./link.js";
import { PUZZLE_FIELDS, readFlag, readPuzzle, unreadable, writePuzzle } from "./puzzle-fields.js";

/** @import { Fields } from "./puzzle-fields.js" */

const VIEWS = ["board", "graph", "walk"];
const USUAL_VIEWS = "board graph";

/** The fields that say which game it is, and those that only say how it is shown. */
export const GAME_FIELDS = [...PUZZLE_FIELDS, ...POSITION_FIELDS];
export const SESSION_FIELDS = [...GAME_FIELDS, "view", "discover", "best", "guess"];

/** The game of the Play figure, with all that its link holds. */
export class Session {
  views = USUAL_VIEWS.split(" ");
  /** Whether discovery mode cannot be switched off. */
  discoveryLocked = false;
  /** @type {Map<number, number>} A pupil's best count of moves for each number of discs. */
  best = new Map();
  /** A pupil's guess at the pattern. */
  guess = "";

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    game.addEventListener("solved", () => this.#record());
  }

  /** @param {Fields} fields */
  static async open(fields) {
    const session = new Session(new Game(readPuzzle(fields)));
    session.configure(fields);
    await restorePosition(session.game, fields);
    return session;
  }

  /** @param {Fields} fields */
  configure({ view = USUAL_VIEWS, discover, best = "", guess = "" }) {
    const views = view
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    if (views.length === 0 || !views.every((name) => VIEWS.includes(name)))
      unreadable("view", view, `any of ${VIEWS.join(", ")}`);
    const counts = best
      .split(",")
      .filter(Boolean)
      .map(
        (entry) =>
          /^(\d{1,2}):(\d{1,15})$/.exec(entry) ?? unreadable("best", entry, "counts like 1:1,2:3"),
      );
    this.discoveryLocked = discover?.toLowerCase() === "locked";
    const discovering =
      this.discoveryLocked || (discover !== undefined && readFlag(discover, "discover"));
    Object.assign(this, {
      views,
      guess,
      best: new Map(counts.map(([, discs, moves]) => [Number(discs), Number(moves)])),
    });
    if (discovering !== this.game.discovering) this.game.setDiscovering(discovering);
  }

  /** @returns {Fields} */
  get fields() {
    const { game, guess } = this;
    const view = this.views.join(" ");
    const best = [...this.best].map((entry) => entry.join(":")).join();
    return {
      ...writePuzzle(game.puzzle),
      ...writePosition(game),
      ...(view !== USUAL_VIEWS && { view }),
      ...(game.discovering && { discover: this.discoveryLocked ? "locked" : "true" }),
      ...(best && { best }),
      ...(guess && { guess }),
    };
  }

  #record() {
    const { discovering, timeline, rules, start, state } = this.game;
    const isWholeTower =
      [start, state].every((end) => rules.perfectPeg(end) !== undefined) &&
      !sameState(start, state);
    if (
      !discovering ||
      !isWholeTower ||
      timeline.past.some((leg) => leg.route && leg.source !== "hand")
    )
      return;
    this.best.set(
      rules.discs,
      Math.min(Number(timeline.count), this.best.get(rules.discs) ?? Infinity),
    );
    this.game.announce("change");
  }
}
