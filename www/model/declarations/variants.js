import { preset } from "../../api/presets.js";
import { Rules } from "../../api/rules.js";
import { alongArrows } from "../along-arrows.js";
import { oneOf, whole } from "../codec/fields.js";
import { readPuzzle, writePuzzle } from "../codec/puzzle.js";
import { declare, EDITABLE, GRAPH_VIEW, shortestSolution } from "./declare.js";

/** The five strongly connected digraphs on three pegs, up to renaming. */
const DIGRAPHS = {
  linear: "AB,BA,BC,CB",
  cyclic: "AB,BC,CA",
  cyclicPlus: "AB,BA,BC,CA",
  nearlyComplete: "AB,AC,BC,CA,CB",
  complete: "AB,AC,BA,BC,CA,CB",
};

export const DIGRAPH_NAMES = /** @type {(keyof typeof DIGRAPHS)[]} */ (Object.keys(DIGRAPHS));

/** @type {(name: keyof typeof DIGRAPHS, discs: number) => import("../../api/types.js").Puzzle} */
export const digraphPuzzle = (name, discs) =>
  readPuzzle({ discs: String(discs), arcs: DIGRAPHS[name] });

/** @type {import("../codec/fields.js").Field<string>} */
const arcs = {
  usual: "AB,BC,CA",
  write: String,
  read: (arcs) => writePuzzle(new Rules(readPuzzle({ arcs })).puzzle).arcs,
};

export default {
  london: declare({
    settings: { length: whole(5, 1, 8) },
    puzzle: () => preset("london"),
  }),
  "london-problems": declare({
    settings: {
      drawing: { ...GRAPH_VIEW.drawing, usual: "ways" },
      length: whole(0, 0, 8),
      ways: whole(0, 0, 8),
      page: whole(1, 1, 1260),
    },
    puzzle: () => preset("london"),
  }),
  "london-family": declare({
    setup: { balls: whole(4, 1, 6), a: whole(2, 1, 6), b: whole(3, 1, 6), c: whole(4, 1, 6) },
    puzzle({ balls, a, b, c }) {
      const { discs, look } = preset("london", Math.min(balls, a + b + c));
      const rules = new Rules({ discs, capacities: [a, b, c] });
      return { ...rules.puzzle, look, from: rules.shuffled(1), to: rules.shuffled(2) };
    },
  }),
  antwerpen: declare({
    setup: { discs: whole(2, 1, 21) },
    puzzle: ({ discs }) => preset("antwerpen", discs),
  }),
  oriented: declare({
    setup: { discs: whole(3, 1, 8), arcs },
    // Where some peg cannot be reached from another, that is the task.
    puzzle({ discs, arcs }) {
      const puzzle = readPuzzle({ discs: String(discs), arcs });
      const [from, to] = new Rules(puzzle).gap ?? [0, 2];
      return { ...puzzle, from, to };
    },
  }),
  "enough-arrows": declare({
    setup: { digraph: oneOf("cyclic", "linear", "cycle"), discs: whole(3, 2, 5) },
    puzzle: ({ digraph, discs }) => preset(digraph, discs),
    narration: (_, game, job) => alongArrows(game, job),
    isUnaided: () => true,
  }),
  "strong-digraphs": declare({
    setup: {
      digraph: oneOf(...DIGRAPH_NAMES),
      discs: whole(3, 1, 64),
    },
    puzzle: ({ digraph, discs }) => digraphPuzzle(digraph, discs),
  }),
  ternary: declare({
    setup: { discs: whole(3, 1, 7) },
    puzzle: ({ discs }) => preset("linear", discs),
    narration: shortestSolution,
    speed: () => 1,
  }),
  "four-oriented": declare({
    setup: { digraph: oneOf("row", "star", "cycle"), discs: whole(3, 1, 10) },
    puzzle: ({ digraph, discs }) => preset(digraph, discs),
  }),
  irregular: declare({
    setup: { discs: whole(3, 2, 64) },
    settings: EDITABLE,
    // The hardest start there is.
    puzzle({ discs }) {
      const smaller = Array.from({ length: discs - 2 }, (_, index) => discs - 2 - index);
      return { discs, irregular: true, from: [[], [], [discs - 1, discs, ...smaller]] };
    },
  }),
  relaxed: declare({
    setup: { discs: whole(3, 1, 10), slack: whole(1, 0, 2) },
    puzzle: ({ discs, slack }) => ({ discs, slack }),
  }),
  lifting: declare({
    setup: { discs: whole(4, 1, 12), lift: whole(2, 1, 3) },
    puzzle: ({ discs, lift }) => ({ discs, lift }),
  }),
  builder: declare({
    settings: EDITABLE,
    puzzle: () => ({ discs: 3, capacities: [3, 2, 3] }),
    takesAnyPuzzle: true,
  }),
};
