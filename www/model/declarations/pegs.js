import { preset } from "../../api/presets.js";
import { frameStewart } from "../../api/solve.js";
import { oneOf, whole } from "../codec/fields.js";
import { overIn } from "../game/speed.js";
import { declare, GRAPH_VIEW } from "./declare.js";

export default {
  split: declare({
    setup: { discs: whole(8, 2, 14), pegs: whole(4, 4, 7), split: whole(4, 0, 13) },
    puzzle: ({ discs, pegs }) => ({ discs, pegs }),
    async narration({ discs, pegs, split }, _, job) {
      const strategy = await frameStewart(discs, pegs, {
        ...job,
        split: Math.min(split, discs - 1),
      });
      return { ...strategy, routes: [strategy.solution] };
    },
    speed: overIn(30),
  }),
  "frame-stewart": declare({ settings: { pegs: whole(5, 4, 10) } }),
  "four-pegs": declare({
    setup: { discs: whole(2, 1, 6), pegs: whole(4, 4, 7) },
    puzzle: ({ discs, pegs }) => ({ discs, pegs }),
  }),
  "all-ways": declare({
    setup: { discs: whole(4, 1, 10), pegs: whole(4, 4, 5) },
    settings: { drawing: { ...GRAPH_VIEW.drawing, usual: "ways" } },
    puzzle: ({ discs, pegs }) => ({ discs, pegs }),
  }),
  korf: declare({
    setup: { discs: whole(15, 1, 20) },
    puzzle: ({ discs }) => ({ discs, pegs: 4 }),
    speed: () => 5,
  }),
  lucas: declare({
    setup: { task: oneOf("mixed", "sorted") },
    puzzle: ({ task }) => preset(`lucas-${task}`),
  }),
};
