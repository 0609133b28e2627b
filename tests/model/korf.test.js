import assert from "node:assert/strict";
import { test } from "node:test";
import { distanceLayers } from "hanoi-atlas";
import { KORF_RUNS } from "../../www/figures/pegs/parts/korf-runs.js";

test("the recorded searches hold every state, and begin as a live one does", async () => {
  const near = (await distanceLayers({ discs: 12, pegs: 4 })).slice(0, 40);
  for (const { discs, layers, farthest } of KORF_RUNS) {
    assert.equal(
      layers.reduce((sum, size) => sum + size),
      4 ** discs,
    );
    assert.deepEqual(layers.slice(0, 40), near);
    assert.ok(farthest.length > 0 && farthest.every((state) => state.length === discs));
  }
});

test("the search of 20 discs has the figures that Korf and Felner published", () => {
  const { layers } = KORF_RUNS.find(({ discs }) => discs === 20);
  assert.deepEqual([layers.length - 1, Math.max(...layers)], [294, 23_513_260_170]);
});
