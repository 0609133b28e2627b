import assert from "node:assert/strict";
import { test } from "node:test";
import { startEngine } from "../../www/api/engine.js";
import { preset } from "../../www/api/presets.js";
import { Game } from "../../www/model/game.js";

await startEngine();

/** Frames are run by hand. */
const frames = new Map();
let [lastFrame, now] = [0, 0];
globalThis.requestAnimationFrame = (callback) => frames.set(++lastFrame, callback) && lastFrame;
globalThis.cancelAnimationFrame = (frame) => frames.delete(frame);
function pass(seconds) {
  for (const end = now + 1000 * seconds; now < end; now += 20) {
    for (const [frame, callback] of [...frames]) if (frames.delete(frame)) callback(now);
  }
}

const label = (game) => game.rules.label(game.state);
const open = (puzzle) => Object.assign(new Game(puzzle), { awake: true });

test("undo and redo, and a new move forgets the future", () => {
  const game = open({ discs: 3 });
  game.move(0, 2);
  game.move(0, 1);
  game.step(-1n);
  assert.equal(label(game), "AAC");
  game.step(1n);
  assert.equal(label(game), "ABC");
  game.step(-1n);
  game.move(2, 1);
  game.step(1n);
  assert.deepEqual([label(game), game.timeline.count], ["AAB", 2n]);
});

test("the guide knows what is left and whether a move was a detour", async () => {
  const game = open({ discs: 3 });
  await game.guide.answer();
  const seen = [];
  for (const [from, to] of [
    [0, 1],
    [1, 2],
  ]) {
    game.move(from, to);
    seen.push([(await game.guide.answer()).left, game.guide.wasOnPath]);
  }
  assert.deepEqual(seen, [
    [7n, false],
    [6n, true],
  ]);
});

test("Solve plays on from wherever the player is, and then rests", async () => {
  const game = open({ discs: 3 });
  let solved = 0;
  game.addEventListener("solved", () => solved++);
  game.move(0, 1);
  await game.solve();
  pass(6);
  assert.deepEqual(
    [label(game), game.timeline.count, game.guide.optimum, solved, frames.size],
    ["CCC", 8n, 7n, 1, 0],
  );
});

test("at top speed 64 discs take seconds", async () => {
  const game = open({ discs: 64 });
  await game.solve();
  game.player.speed = game.player.fastest;
  pass(4.5);
  assert.deepEqual([game.atGoal, game.timeline.count], [true, 2n ** 64n - 1n]);
});

test("a reset leaves no disc in the air, and drops a late answer", async () => {
  const game = open({ discs: 3 });
  await game.solve();
  pass(0.1);
  assert.ok(game.player.motion);
  game.reset();
  assert.deepEqual([game.player.motion, game.player.playing, frames.size], [undefined, false, 0]);

  game.load(preset("row", 13));
  const late = game.solve();
  game.load({ discs: 2 });
  await late;
  assert.deepEqual([game.timeline.length, (await game.guide.answer()).left], [0n, 3n]);
});

test("a bad puzzle changes nothing", () => {
  const game = open({ discs: 3 });
  game.move(0, 2);
  assert.throws(() => game.load({ discs: 3, from: "AB" }), { code: "invalid-state" });
  assert.equal(label(game), "AAC");
});

test("a jump begins the count anew, and can be undone", () => {
  const game = open({ discs: 3 });
  game.goTo(game.rules.stacks("AAC"));
  game.goTo(game.rules.stacks("CCA"));
  game.move(0, 2);
  assert.deepEqual([game.timeline.count, game.timeline.countsFromStart], [1n, false]);
  game.seek(1n);
  assert.deepEqual(
    [label(game), game.timeline.count, game.timeline.countsFromStart],
    ["AAC", 1n, true],
  );
});

test("random moves go on until the goal, or until there are none", () => {
  for (const [puzzle, atGoal] of [
    [{ discs: 3 }, true],
    [{ discs: 1, arcs: [[0, 1]] }, false],
  ]) {
    const game = open(puzzle);
    game.player.speed = 3000;
    game.wander();
    pass(20);
    assert.deepEqual([game.atGoal, game.player.playing], [atGoal, false]);
  }
});
