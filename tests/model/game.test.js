import assert from "node:assert/strict";
import { test } from "node:test";
import { preset } from "../../www/api/presets.js";
import { load, redo, reset, seek, shuffle, step, undo } from "../../www/model/commands.js";
import { topSpeed } from "../../www/model/game/speed.js";
import { frames, guided, label, open, pass, play, show } from "../support/store.js";

const jump = (player, state) => player.goTo(player.game.rules.stacks(state));

test("undo and redo, and a new move forgets the future", async () => {
  const player = await open("");
  play(player, "AC AB");
  player.dispatch(undo());
  assert.equal(label(player), "AAC");
  player.dispatch(redo());
  assert.equal(label(player), "ABC");
  player.dispatch(undo());
  play(player, "CB");
  player.dispatch(redo());
  assert.deepEqual([label(player), player.game.timeline.count], ["AAB", 2n]);
});

test("Undo and Redo go through moves and edits in the order that they were made", async () => {
  const player = await open("figure=two-routes");
  const acts = [
    () => play(player, "BC"),
    () => player.set({ discs: 4 }),
    () => play(player, "BA"),
    () => player.dispatch(reset()),
    () => player.dispatch(shuffle("to", 1)),
    () => jump(player, "CCCC"),
  ];
  const links = [player.store.link];
  const where = () => player.store.link.replace(/&(trail|position|at)=[^&]*/g, "") + label(player);
  links[0] = where();
  for (const act of acts) links.push((act(), where()));
  for (const link of links.toReversed().slice(1))
    assert.equal((player.dispatch(undo()), where()), link);
  for (const link of links.slice(1)) assert.equal((player.dispatch(redo()), where()), link);
});

test("the guide knows what is left and what the last move did, after a reload too", async () => {
  const player = await show("");
  const seen = [];
  for (const move of ["AC", "CB", "BC"]) {
    play(player, move);
    await guided();
    const { guide } = await show(player.store.link);
    assert.deepEqual(
      [guide.way.left, guide.lastMove],
      [player.guide.way.left, player.guide.lastMove],
    );
    seen.push(`${guide.way.left} ${guide.lastMove}`);
  }
  assert.deepEqual(seen, ["6 onPath", "7 detour", "6 closer"]);
});

test("the optimum is known when a link opens at the goal, under any rules", async () => {
  const player = await show("preset=london");
  const { optimum } = player.guide;
  await player.solve();
  pass(10);
  const { game, guide } = await show(player.store.link);
  assert.deepEqual(
    [game.isSolved, game.timeline.count, guide.optimum, guide.lastMove],
    [true, optimum, optimum, "onPath"],
  );
});

test("Solve plays on from wherever the player is, and then rests", async () => {
  const player = await show("");
  let solved = 0;
  player.store.addEventListener("solved", () => solved++);
  play(player, "AB");
  await player.solve();
  pass(6);
  assert.deepEqual(
    [label(player), player.game.timeline.count, player.guide.optimum, solved, frames.size],
    ["CCC", 8n, 7n, 1, 0],
  );
});

test("at top speed 64 discs take seconds", async () => {
  const player = await show("discs=64");
  await player.solve();
  player.set({ speed: topSpeed(player.game) });
  pass(4.5);
  assert.deepEqual([player.game.atGoal, player.game.timeline.count], [true, 2n ** 64n - 1n]);
});

test("a reset leaves no disc in the air, and a late answer is dropped", async () => {
  const player = await show("");
  await player.solve();
  pass(0.1);
  assert.ok(player.playback.motion);
  player.dispatch(reset());
  assert.deepEqual(
    [player.playback.playing, (pass(0.1), player.playback.motion)],
    [false, undefined],
  );

  player.dispatch(load(preset("row", 13)));
  const late = player.solve();
  player.dispatch(load({ discs: 2 }));
  await late;
  assert.deepEqual([player.game.timeline.length, (await player.guide.findWay()).left], [0n, 3n]);
});

test("a bad puzzle changes nothing, and its error goes with the next act", async () => {
  const player = await open("trail=AC");
  player.attempt(() => player.dispatch(load({ discs: 3, from: "AB" })));
  assert.match(player.objection.error.message, /2 pegs are named/);
  assert.equal(label(player), "AAC");
  player.dispatch(reset());
  assert.equal(player.objection, undefined);
});

test("a jump begins the count anew, and only one to the start can lead to a solution", async () => {
  const player = await open("trail=AC");
  jump(player, "CCA");
  play(player, "AC");
  assert.deepEqual([player.game.timeline.count, player.game.isSolved], [1n, false]);
  jump(player, "AAA");
  play(player, "AC AB CB AC BA BC AC");
  assert.deepEqual([player.game.timeline.count, player.game.isSolved], [7n, true]);
  player.dispatch(seek(1n));
  assert.deepEqual([label(player), player.game.timeline.count], ["AAC", 1n]);
  assert.equal((await open("at=CCC&moves=2")).game.isSolved, false);
});

test("random moves go on until the goal, or until there are none", async () => {
  for (const [link, atGoal] of [
    ["discs=4", true],
    ["discs=1&arcs=AB", false],
  ]) {
    const player = await show(`${link}&speed=3000`);
    player.walk();
    pass(60);
    assert.deepEqual([player.game.atGoal, player.playback.playing], [atGoal, false]);
  }
});

test("the goal is named by its peg only where the order of the discs cannot matter", async () => {
  const pegOf = async (link) => (await open(link)).game.goalPegs?.[0];
  assert.deepEqual(
    await Promise.all(["lift=2", "slack=1", "irregular", "discs=1,1,2"].map(pegOf)),
    [2, undefined, undefined, undefined],
  );
});

test("a pupil's table takes a real count in place of an impossible one, and otherwise the lesser", async () => {
  for (const [typed, kept] of [
    [2, 4],
    [3, 3],
    [9, 4],
  ]) {
    const player = await show(`discs=2&discover&best=2:${typed}`);
    play(player, "AC CB AC BC");
    assert.deepEqual(player.settings.best, { 2: kept });
  }
});

test("discovery mode leaves no way back to a solution", async () => {
  const player = await show("");
  await player.solve();
  player.dispatch(reset());
  await player.solve();
  player.set({ discover: "locked" });
  for (const command of [step(1n), undo(), redo()]) player.dispatch(command);
  assert.equal(player.game.timeline.length, 0n);
});

test("a figure's narration takes over a position that is on it, and comes back on Reset", async () => {
  const on = await open("figure=recursion&trail=AC.AB");
  assert.deepEqual(
    [on.game.followsNarration, on.game.timeline.position, on.game.timeline.length],
    [true, 2n, 7n],
  );
  const off = await open("figure=recursion&trail=AB");
  assert.deepEqual([off.game.followsNarration, label(off)], [false, "AAB"]);
  off.dispatch(reset());
  assert.deepEqual([off.game.followsNarration, label(off)], [true, "AAA"]);
});

test("discovery mode drops the solver's moves, and keeps the player's", async () => {
  const player = await show("discs=3");
  play(player, "AC AB CB");
  await player.solve();
  player.set({ discover: "true" });
  assert.deepEqual([player.game.timeline.length, label(player)], [3n, "ABB"]);
});

test("moves are numbered without the jumps among them", async () => {
  const { timeline } = (await open("trail=jump:B,BA.BC,jump:C,CA")).game;
  assert.deepEqual(
    [0n, 1n, 3n, 4n, 5n].map((at) => timeline.movesUpTo(at)),
    [0n, 0n, 2n, 2n, 3n],
  );
  assert.deepEqual(
    [0n, 1n, 2n, 3n].map((moves) => timeline.positionAfter(moves)),
    [1n, 2n, 4n, 5n],
  );
});

test("a game with a set of goals is guided to the nearest, and solved at any", async () => {
  for (const to of ["B/ACC", "b or ACC", '{"anyOf":[1,"3|  |2.1"]}']) {
    const player = await show(`to=${encodeURIComponent(to)}`);
    assert.deepEqual([player.game.goals.length, player.guide.way.left], [2, 3n]);
    play(player, "AB AC BC");
    assert.ok(player.game.isSolved);
  }
});

test("a player who leaves a route that is not proved is offered no more than the way back", async () => {
  const player = await show("preset=antwerpen&discs=6");
  const { left } = await player.guide.findWay();
  play(player, "AB");
  assert.ok((await player.guide.findWay()).left <= left + 1n);
});

test("a reload does not forget the route that a player has left", async () => {
  const task = "discs=22&slack=1&pegs=4&arcs=AB,BA,BC,CB,CD,DC&from=ABCDDCBAABCDDCBAABCDDC&to=C";
  const player = await show(task);
  const { left } = await player.guide.findWay();
  for (let made = 0; made < 3; made++) {
    const { from, to } = player.game.rules.legalMoves(player.game.state).at(-1 - made);
    player.move(from, to);
  }
  assert.ok((await (await show(player.store.link)).guide.findWay()).left <= left + 3n);
});
