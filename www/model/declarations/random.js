import { preset } from "../../api/presets.js";
import { oneOf, whole } from "../codec/fields.js";
import { overIn } from "../game/speed.js";
import { declare } from "./declare.js";

/** @import { CrowdTask } from "../crowd.js" */
/** @import { Game } from "../game/game.js" */

/** The largest disc on B and the others on A: half-way through the solution. */
const halfWay = (/** @type {number} */ discs) => "B".padEnd(discs, "A");

/**
 * The five puzzles of Alekseyev and Berger.
 * @type {Record<string, (discs: number) => CrowdTask>}
 */
export const PAPER_TASKS = {
  across: (discs) => ({ puzzle: { discs } }),
  anyPerfect: (discs) => ({ puzzle: { discs, from: "random", to: "any" } }),
  back: (discs) => ({ puzzle: { discs, to: "any" }, atLeastOneMove: true, logarithmic: true }),
  half: (discs) => ({ puzzle: { discs, from: halfWay(discs), to: "any" } }),
  onePerfect: (discs) => ({ puzzle: { discs, from: "random", to: 0 } }),
};

/** What the board shows at each step of their proof. */
const PROOF_SCENES = ["tower", "largest", "smaller", "whole", "whole", "whole"];
/** The longest sample of a scene, and how many are drawn to choose from. */
const [MOST_MOVES, DRAWS] = [2000, 30];

/** @type {(scene: string, game: Game) => import("../../api/route.js").Route} */
function sampleOf(scene, { rules, start, goals }) {
  const shuttle = [
    { from: 1, to: 2, count: 1 },
    { from: 2, to: 1, count: 1 },
  ];
  if (scene === "largest") return rules.route(start, shuttle);
  const towers = [..."ABC"].map((peg) => rules.label(start)[0].padEnd(rules.discs, peg));
  const draws = Array.from({ length: DRAWS }, (_, seed) =>
    rules.wander(start, scene === "whole" ? goals : towers, MOST_MOVES, seed),
  );
  // The smaller discs are to move first, which one draw in three does not give.
  const fitting = draws.filter((draw) => draw.moveAt(0).disc === 1);
  return fitting.find((draw) => draw.length > 2n) ?? fitting[0];
}

export default {
  "five-puzzles": declare({
    setup: { task: oneOf(...Object.keys(PAPER_TASKS)), discs: whole(3, 1, 64) },
    puzzle({ task, discs }) {
      const { puzzle } = PAPER_TASKS[task](discs);
      return puzzle.from === "random" ? { ...puzzle, from: "".padEnd(discs, "BCA") } : puzzle;
    },
    // The way to a goal is no guide to a walk that must first leave one.
    isUnaided: ({ task }) => task === "back",
    speed: () => 6,
  }),
  "heat-map": declare({
    setup: { goal: oneOf("C", "any"), discs: whole(4, 1, 8) },
    settings: { field: oneOf("moves", "visits") },
    puzzle: ({ goal, discs }) => ({ discs, to: goal, from: goal === "any" ? halfWay(discs) : 0 }),
  }),
  endings: declare({ settings: { task: oneOf("back", "half"), discs: whole(3, 1, 10) } }),
  proof: declare({
    setup: { step: whole(0, 0, PROOF_SCENES.length - 1), discs: whole(3, 2, 8) },
    puzzle: ({ step, discs }) => ({
      discs,
      from: PROOF_SCENES[step] === "tower" ? 0 : halfWay(discs),
      to: "any",
    }),
    narration: async ({ step }, game) => ({ routes: [sampleOf(PROOF_SCENES[step], game)] }),
    isUnaided: () => true,
    speed: overIn(8),
  }),
  resistors: declare({ settings: { discs: whole(3, 1, 4), step: whole(0, 0, 5) } }),
  voltages: declare({ setup: { discs: whole(4, 1, 7) }, puzzle: ({ discs }) => ({ discs }) }),
  "three-in-a-row": declare({
    setup: { goal: oneOf("B", "C") },
    puzzle: ({ goal }) => ({ ...preset("linear", 1), from: "A", to: goal }),
  }),
  "random-monks": declare({ settings: { discs: whole(64, 1, 64) } }),
  variation: declare({ settings: { discs: whole(3, 1, 64) } }),
  deadline: declare({ settings: { discs: whole(64, 1, 64), percent: whole(100, 0, 500) } }),
};
