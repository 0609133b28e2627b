import { sameState } from "../../api/rules.js";
import { flag, prose, readFlag, unreadable } from "../codec/fields.js";
import { isDiscovering } from "../help.js";
import { declare, EDITABLE } from "./declare.js";

/** @import { Field } from "../codec/fields.js" */
/** @import { GameState } from "../figure-state.js" */

const VIEWS = ["board", "graph", "walk"];

/** @type {Field<string[]>} */
const view = {
  usual: ["board", "graph"],
  write: (views) => views.join(" "),
  read(text, name) {
    const views = text.toLowerCase().match(/[^\s,]+/g);
    return views?.every((view) => VIEWS.includes(view))
      ? [...views]
      : unreadable(name, text, "choices", { names: VIEWS.join(", ") });
  },
};

/** @type {Field<string>} Whether all help is hidden; if `locked`, so is the switch. */
const discover = {
  usual: "false",
  write: String,
  read: (text, name) => (text.toLowerCase() === "locked" ? "locked" : String(readFlag(text, name))),
};

/** @type {Field<Record<number, number>>} A pupil's best count of moves for each number of discs. */
const best = {
  usual: {},
  write: (counts) =>
    Object.entries(counts)
      .map((entry) => entry.join(":"))
      .join(),
  read(text, name) {
    const entries = text.split(",").filter(Boolean);
    const read = (/** @type {string} */ entry) =>
      /^(\d{1,2}):(\d{1,15})$/.exec(entry) ?? unreadable(name, entry, "counts");
    return Object.fromEntries(entries.map((entry) => read(entry).slice(1).map(Number)));
  },
};

/**
 * A pupil's own solution for a whole tower goes into the table, and ousts a count that cannot be true.
 * @param {GameState} state
 * @param {bigint | undefined} optimum
 */
function recordBest({ settings, game }, optimum) {
  const { timeline, rules, start, state, isOwnWork } = game;
  const isTower =
    [start, state].every((end) => rules.perfectPeg(end) !== undefined) && !sameState(start, state);
  if (!isDiscovering({ settings }) || !isTower || !isOwnWork) return undefined;
  const [count, old = Infinity] = [Number(timeline.count), settings.best[rules.discs]];
  return {
    best: { ...settings.best, [rules.discs]: old < (optimum ?? 0n) ? count : Math.min(count, old) },
  };
}

export default {
  play: declare({
    settings: {
      view,
      discover,
      best,
      guess: prose(),
      distance: flag(),
      options: flag(),
      helped: flag(),
      ...EDITABLE,
    },
    puzzle: () => ({ discs: 3 }),
    takesAnyPuzzle: true,
    afterSolving: recordBest,
  }),
};
