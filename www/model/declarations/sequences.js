import { flag, prose, whole } from "../codec/fields.js";
import { declare, shortestSolution } from "./declare.js";

export default {
  "first-square": declare({ settings: { word: prose("1, 2, 1, 3, 1, 2, 3, 1, 2, 1") } }),
  greedy: declare({
    setup: { discs: whole(4, 2, 6) },
    settings: { sound: flag() },
    puzzle: ({ discs }) => ({ discs }),
    narration: shortestSolution,
  }),
  "six-letters": declare({
    settings: { folded: flag(), sound: flag() },
    puzzle: () => ({ discs: 6 }),
    narration: shortestSolution,
  }),
};
