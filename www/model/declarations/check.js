import { oneOf, prose, whole } from "../codec/fields.js";
import { declare } from "./declare.js";

const EXAMPLE = "1. A → C\n2. A → B\n3. C → A\n4. A → B\n5. A → C\n6. B → A\n7. B → C\n8. A → C\n";

export default {
  check: declare({
    setup: { list: prose(EXAMPLE), first: oneOf("auto", "0", "1"), which: whole(0, 0, 1000) },
    puzzle: () => ({ discs: 3 }),
    takesAnyPuzzle: true,
    async narration({ list, first, which }, game, job) {
      const { distancesAlong, mark, routesOf } = await import("../marking.js");
      const firstPeg = first === "auto" ? undefined : first === "0" ? 0 : 1;
      const marking = await mark(game.puzzle, list, {
        ...job,
        firstPeg,
        list: which > 0 ? which - 1 : undefined,
      });
      const routes = await routesOf(game, marking.report?.moves ?? new Uint8Array(), job);
      const timeline = game.along(routes);
      const distances = async (/** @type {import("../../api/types.js").Job} */ job) =>
        marking.report
          ? distancesAlong(game.puzzle, marking.report, (moves) => timeline.stateAt(moves), job)
          : [];
      return { ...marking, routes, position: timeline.length, distances };
    },
  }),
};
