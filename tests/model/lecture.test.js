// The figures that run a procedure or a proof, and the pegs' names.
import assert from "node:assert/strict";
import { test } from "node:test";
import { step } from "../../www/model/commands.js";
import { currentStep, runLines, stepsOf } from "../../www/model/procedure.js";
import { PegNames } from "../../www/text/peg-names.js";
import { label, open, pass, show } from "../support/store.js";

const lineOf = ({ state }) => stepsOf(state.settings.discs)[currentStep(state)].line;

test("the procedure moves a disc at its move line and at no other, and its place is in the link", async () => {
  const controller = await open("figure=recursion");
  const moved = [];
  for (let count = 1; count < stepsOf(3).length; count++) {
    const before = label(controller);
    controller.dispatch(runLines(1));
    assert.equal(label(controller) !== before, lineOf(controller) === "move");
    if (lineOf(controller) === "move") moved.push(controller.game.timeline.moveBefore().disc);
    assert.equal(lineOf(await open(controller.store.link)), lineOf(controller));
  }
  assert.deepEqual(moved, [1, 2, 1, 3, 1, 2, 1]);
  controller.dispatch(step(-2n));
  assert.deepEqual([lineOf(controller), controller.game.timeline.position], ["move", 5n]);
});

test("the procedure plays its lines at so many moves a second", async () => {
  const controller = await show("figure=recursion&speed=1");
  await controller.play();
  pass(0.4);
  assert.deepEqual([lineOf(controller), label(controller)], ["clear", "AAA"]);
  pass(7);
  assert.deepEqual([label(controller), controller.playback.playing], ["CCC", false]);
});

test("following the arrows solves each strong digraph, with the largest disc moving in the hops alone", async () => {
  for (const digraph of ["cyclic", "linear", "cycle"]) {
    for (const discs of [2, 3, 5]) {
      const controller = await open(`figure=enough-arrows&digraph=${digraph}&discs=${discs}`);
      const { routes, phases } = controller.narration.answer;
      assert.deepEqual(routes[0].stateAt(routes[0].length), controller.game.goals[0]);
      assert.deepEqual(
        [...routes[0]].flatMap(({ disc }, index) => (disc === discs ? index + 1 : [])),
        phases.filter(({ kind }) => kind === "hop").map(({ end }) => end),
      );
    }
  }
});

test("in binary and in ternary, the carry stops at the disc that moves", async () => {
  for (const [figure, base] of Object.entries({ binary: 2, ternary: 3 })) {
    const moves = [...(await open(`figure=${figure}&discs=5`)).narration.answer.routes[0]];
    assert.equal(moves.length, base ** 5 - 1);
    moves.forEach(({ disc }, index) =>
      assert.equal(disc, /[^0]0*$/.exec((index + 1).toString(base))[0].length),
    );
  }
});

test("a state is typed as it is shown", () => {
  const [letters, fromZero, fromOne] = ["letters", "0", "1"].map((scheme) => new PegNames(scheme));
  assert.deepEqual(
    [letters, fromZero, fromOne].map(({ spell }) => spell("AJC / J / 3.1|2| / any")),
    ["AJC / J / 3.1|2| / any", "092 / 9 / 3.1|2| / any", "1(10)3 / 10 / 3.1|2| / any"],
  );
  for (const state of ["AJC", "J", "AAB / C", "3.1|2|", "any"])
    assert.equal(fromOne.toLetters(fromOne.spell(state)), state);
  assert.equal(fromOne.toLetters("012"), "ZAB");
});
