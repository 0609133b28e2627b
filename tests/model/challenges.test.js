import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { tasksOf } from "../../scripts/markdown/syntax.js";
import { CHAPTERS } from "../../www/chapters/index.js";
import { readPuzzle } from "../../www/model/codec/puzzle.js";
import { load, reset, undo } from "../../www/model/commands.js";
import { pose } from "../../www/model/pose.js";
import { guided, open, play, show } from "../support/store.js";

const sourceOf = (chapter) =>
  readFileSync(new URL(`../../www/chapters/en/${chapter}.md`, import.meta.url), "utf8");
const TASKS = CHAPTERS.flatMap((chapter) => tasksOf(sourceOf(chapter)));

const ACROSS = "AB BC AB CB BA BC AB BC";
const BACK = "CB BA CB AB BC BA CB BA";
const byLoading = (fields) => (controller) => controller.dispatch(load(readPuzzle(fields)));

/** What each task's answer says to do. */
const ATTEMPTS = {
  seven: "AC AB CB AC BA BC AC",
  five: "AB AC BC AB CA",
  smallest: "AB BC",
  largest: (controller) => controller.solveUpTo(2n ** 63n),
  bridge: "AC AB CB AC",
  "one-letter": "CA BC AC",
  tour: `${ACROSS} AB ${BACK} BC ${ACROSS}`,
  "ninety-six": (controller) => controller.solveUpTo(96n),
  twice: "AC BC BA CA CB",
  "two-ways": byLoading({ discs: "2", from: "AB", to: "BA" }),
  "london-two": "BC",
  "fewest-arrows": byLoading({ discs: "2", arcs: "AB,BC,CA" }),
  "short-peg"(controller) {
    const seen = new Set();
    (function explore() {
      seen.add(controller.game.state.join("|"));
      for (const next of controller.game.nextStates) {
        if (seen.has(next.join("|"))) continue;
        controller.goTo(next);
        explore();
        controller.dispatch(undo());
      }
    })();
    assert.equal(seen.size, controller.settings.count);
  },
  "four-in-nine": "AC AB CB AC AD CD BA BD AD",
  "own-pegs": "AB AC AD AE DE CE BE",
  eight: "AB BC AB CB AC BA BC AC",
};

async function attempt(id, act) {
  const controller = await show("figure=challenge");
  await pose(
    controller,
    TASKS.find((task) => task.id === id),
  );
  await guided();
  assert.equal(controller.verdict.value.status, "open");
  await (typeof act === "string" ? play(controller, act) : act(controller));
  await guided();
  return controller;
}

for (const { id } of TASKS.filter(({ aim }) => aim)) {
  test(`the task "${id}" is met by its answer, and stays so in a link`, async () => {
    const controller = await attempt(id, ATTEMPTS[id]);
    assert.equal(controller.verdict.value.status, "met");
    const again = await open(controller.store.link);
    await guided();
    assert.deepEqual([again.verdict.value.status, again.settings.met], ["met", [id]]);
  });
}

test("an attempt that cannot succeed any more is missed", async () => {
  for (const [id, moves] of [
    ["seven", "AB BC AB CB AC BA BC"],
    ["seven", ATTEMPTS.eight],
    ["eight", ATTEMPTS.seven],
    ["smallest", "AB AC"],
    ["tour", "AB BC CA"],
  ]) {
    const { verdict, settings } = await attempt(id, moves);
    assert.deepEqual([verdict.value.status, settings.met], ["missed", []], id);
  }
});

test("every task has a name of its own, a question and an answer", () => {
  assert.equal(new Set(TASKS.map(({ id }) => id)).size, TASKS.length);
  for (const { id, ask, answer } of TASKS)
    assert.ok(/^[\w-]+$/.test(id) && ask.length > 0 && answer.length > 0, id);
});

test("what has been explored outlasts Undo, Reset and a link", async () => {
  const controller = await open("explore=true");
  play(controller, "AC AB CB");
  controller.dispatch(undo());
  play(controller, "CA");
  assert.deepEqual(controller.finds, { found: 5, order: 27 });
  controller.dispatch(reset());
  assert.equal((await open(controller.store.link)).finds.found, 5);
  controller.dispatch(load({ discs: 4 }));
  assert.deepEqual(controller.finds, { found: 1, order: 81 });
});
