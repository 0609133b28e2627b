// The small module answers as the full one does, and leaves the reasons to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GraphMap } from "../../www/api/map.js";
import { Rules } from "../../www/api/rules.js";
import { lacksReason, startSmallEngine, wasm, withReasons } from "../../www/api/runtime/engine.js";
import { solve } from "../../www/api/solve.js";
import { dice } from "../support/dice.js";

test("routes, maps and errors outlast the change of module", async () => {
  await startSmallEngine();
  assert.equal(wasm.solve, undefined);
  const { state } = dice(19);
  const puzzles = Array.from({ length: 200 }, (_, round) => {
    const discs = 1 + (round % 7);
    const arcs = [
      [0, 1],
      [1, 0],
      [0, 2],
      [2, 0],
      [1, 2],
      [2, 1],
    ].filter((_, arc) => ((round + 1) >> arc) & 1);
    const to = round % 3 === 0 ? { anyOf: [state(discs, 3), state(discs, 3), 1] } : state(discs, 3);
    return { discs, arcs, from: state(discs, 3), to };
  });
  const routes = puzzles
    .map((puzzle) => new Rules(puzzle))
    .map((rules) => rules.solveAtOnce(rules.start()));
  const map = GraphMap.gasket(new Rules({ discs: 3 }));
  assert.throws(() => new Rules({ discs: 99 }), lacksReason);

  await assert.rejects(
    withReasons(() => new Rules({ discs: 99 })),
    { field: "discs", code: "too-large" },
  );
  for (const [index, puzzle] of puzzles.entries()) {
    const route = await solve(puzzle);
    assert.deepEqual(routes[index] && [...routes[index]], route && [...route]);
  }
  assert.ok(routes.filter(Boolean).length > 50);
  const span = { route: await solve({ discs: 3 }), first: 0n, end: 7n };
  assert.ok(map.trace(span, { origin: map.bounds[0], scale: 50, size: [400, 400] }).length >= 16);
});
