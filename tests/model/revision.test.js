import assert from "node:assert/strict";
import { test } from "node:test";
import { readPuzzle } from "../../www/model/codec/puzzle.js";
import { load } from "../../www/model/commands.js";
import {
  hasMovedDiscs,
  revised,
  withArcSwitched,
  withDiscs,
  withHeight,
  withPegs,
} from "../../www/model/revision.js";
import { dice } from "../support/dice.js";
import { open } from "../support/store.js";

const endsOf = ({ game }) =>
  [game.start, ...game.goals].map((state) => state.map((stack) => stack.join(".")).join("|"));
const paint = (rules) => withDiscs(rules, (discs) => discs.with(0, { ...discs[0], color: "teal" }));
const add = (rules) => withDiscs(rules, (discs) => [...discs, { size: discs.at(-1).size + 1 }]);

test("an edit keeps the start and the goal, or the nearest that fit", async () => {
  const scattered = "discs=3&from=ABC&to=CCB";
  for (const [link, edit, ends, hasMoved] of [
    [scattered, paint, ["3|2|1", "|1|3.2"]],
    [scattered, (rules) => withPegs(rules, 4), ["3|2|1|", "|1|3.2|"]],
    [scattered, (rules) => withArcSwitched(rules, [0, 2]), ["3|2|1", "|1|3.2"]],
    [scattered, (rules) => withHeight(rules, 2, 1), ["3|2|1", "2|1|3"], true],
    [scattered, add, ["4.3|2|1", "|1|4.3.2"]],
    ["discs=3&capacities=3,2,3", add, ["4.3.2.1||", "||4.3.2.1"]],
    ["preset=london", (rules) => withPegs(rules, 4), ["|3|2.1|", "||1.2.3|"]],
    ["discs=2&irregular=true&from=1.2||", () => ({ discs: 2 }), ["2.1||", "||2.1"]],
    [
      "discs=2&pegs=4&from=DB&to=A/C",
      (rules) => withPegs(rules, 3),
      ["2|1|", "2.1||", "||2.1"],
      true,
    ],
  ]) {
    const controller = await open(`figure=builder&${link}`);
    const before = controller.game;
    controller.dispatch(load(revised(before, edit(before.rules))));
    assert.equal(hasMovedDiscs(before, controller.game), Boolean(hasMoved), link);
    assert.deepEqual(endsOf(controller), ends, link);
  }
});

test("any run of edits on the board leaves a puzzle that its link opens", async () => {
  const { below, pick } = dice(1);
  for (const preset of ["classic", "london", "antwerpen", "bottleneck", "star", "ionah"]) {
    const controller = await open(`figure=builder&preset=${preset}`);
    for (let round = 0; round < 40; round++) {
      const { rules } = controller.game;
      const [peg, { discs, pegs, capacities }] = [below(rules.pegs), rules];
      const puzzle = pick([
        () => paint(rules),
        () => withDiscs(rules, (all) => [...all, { size: all.at(-1).size + below(2) }]),
        () => withDiscs(rules, (all) => all.slice(0, Math.max(1, discs - 2))),
        () => withPegs(rules, 3 + below(3)),
        () => withHeight(rules, peg, Math.max(1, capacities[peg] - below(3))),
        () => withArcSwitched(rules, [peg, (peg + 1) % pegs]),
      ])();
      controller.attempt(() => controller.dispatch(load(revised(controller.game, puzzle))));
      assert.match(controller.objection?.message ?? "capacities: the pegs hold", /the pegs hold/);
      assert.deepEqual(endsOf(await open(controller.store.link)), endsOf(controller));
    }
  }
});

test("discs are read as people type them", () => {
  const discs = [{ size: 1, color: "red" }, { size: 2, color: "blue" }, { size: 3 }];
  for (const typed of ["1: red, 2 : blue, 3", "1 red; 2 blue; 3", "1:red 2:blue 3"])
    assert.deepEqual(readPuzzle({ discs: typed }).discs, discs);
});
