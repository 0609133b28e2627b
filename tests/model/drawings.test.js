import assert from "node:assert/strict";
import { test } from "node:test";
import { drawingsOf } from "../../www/model/drawings.js";
import { MapSource } from "../../www/model/map-source.js";
import { allProblems } from "../../www/model/problems.js";
import { open, play } from "../support/store.js";

/** What a link's graph settles on. */
async function shown(link, moves) {
  const player = await open(link);
  if (moves) play(player, moves);
  const { game, settings, guides } = player;
  const { chosen } = drawingsOf(game.rules, settings.drawing, guides);
  let wake;
  const source = new MapSource(() => wake());
  for (;;) {
    const changed = new Promise((resolve) => (wake = resolve));
    source.update(game, game.state, chosen);
    if (!source.isLoading) return source.found;
    await changed;
  }
}

test("a graph opens on the drawing that its rules call for", async () => {
  for (const [link, drawing, order] of [
    ["discs=64", "states", Infinity],
    ["preset=london", "states", 36],
    ["preset=london&drawing=shape", "folded", 6],
    ["figure=london-family", "folded", 11],
    ["figure=london-family&drawing=stress", "states", 264],
    ["discs=1:red,1:blue,1:green,2,2,2&from=CBACBA", "folded", 100],
    ["discs=4&lift=2", "states", 81],
    ["figure=all-ways", "ways", 44],
    ["preset=reve", "ways"],
    ["preset=reve&discover", "nearby"],
    ["discs=30&pegs=4", "nearby"],
  ]) {
    const found = await shown(link);
    assert.deepEqual([found.drawing, order && found.map.order], [drawing, order], link);
  }
});

test("the ways are those from the start, until the player leaves them", async () => {
  assert.equal((await shown("figure=all-ways", "AB")).ways.length, 9n);
  const strayed = await shown("figure=all-ways", "AD AB DB AD");
  assert.deepEqual(strayed.origin, [[4], [2, 1], [], [3]]);
});

test("London has 1,260 problems", async () => {
  const problems = await allProblems((await open("preset=london")).game.puzzle, {});
  const lengths = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (moves) => problems.filter(({ length }) => length === moves).length,
  );
  assert.deepEqual(lengths, [108, 168, 216, 174, 168, 186, 174, 66]);
});
