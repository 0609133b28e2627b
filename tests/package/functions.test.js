import assert from "node:assert/strict";
import { test } from "node:test";
import { readFileSync } from "node:fs";
import * as hanoi from "hanoi-atlas";
import { dice } from "../support/dice.js";

const { solve, preset } = hanoi;

test("a solution of 64 discs is looked up directly", async () => {
  const solution = await solve({ discs: 64 });
  assert.equal(solution.length, 2n ** 64n - 1n);
  assert.equal(solution.proven, true);
  assert.equal(solution.movesPerDisc[0], 2n ** 63n);
  assert.deepEqual(solution.moveAt(2n ** 63n - 1n), { disc: 64, from: 0, to: 2, count: 1 });
  assert.deepEqual(solution.stateAt(2n ** 63n)[2], [64]);
  assert.deepEqual([...solution.slice(5, 7)], [solution.moveAt(5), solution.moveAt(6)]);
});

test("iterating gives the moves that are looked up, however many solutions are alive", async () => {
  const solution = await solve({ discs: 13 });
  const others = await Promise.all(
    Array.from({ length: 200 }, (_, index) => solve({ discs: 1 + (index % 9) })),
  );
  const moves = [...solution];
  assert.equal(moves.length, 8191);
  assert.deepEqual(moves[4097], solution.moveAt(4097));
  assert.deepEqual(others[2].stateAt(7), [[], [], [3, 2, 1]]);
});

test("a state may be written in any of its forms", async () => {
  for (const from of ["AACB", "0021", "aacb", "4.3|1|2", [[4, 3], [1], [2]]]) {
    assert.deepEqual((await solve({ discs: 4, from, to: "B" })).stateAt(0), [[4, 3], [1], [2]]);
  }
});

test("a puzzle that changes after the call is solved as it was", async () => {
  const puzzle = { discs: 3 };
  const pending = solve(puzzle);
  puzzle.discs = 5;
  assert.equal((await pending).length, 7n);
});

test("the presets are those that the core makes", () => {
  const file = new URL("../../crates/hanoi-core/tests/data/presets-by-size.json", import.meta.url);
  const expected = JSON.parse(readFileSync(file, "utf8"));
  assert.deepEqual(hanoi.presetNames, Object.keys(expected));
  for (const [name, sizes] of Object.entries(expected))
    for (const [discs, puzzle] of Object.entries(sizes))
      assert.deepEqual(preset(name, Number(discs)), puzzle);
});

test("the presets have their known optima", async () => {
  const known = {
    classic: 7,
    ionah: 15,
    linear: 26,
    cyclic: 21,
    reve: 33,
    row: 19,
    star: 12,
    cycle: 18,
    bottleneck: 9,
    london: 5,
    antwerpen: 22,
    "lucas-mixed": 63,
    "lucas-sorted": 54,
  };
  assert.deepEqual(Object.keys(known), hanoi.presetNames);
  for (const [name, length] of Object.entries(known)) {
    const solution = await solve(preset(name));
    assert.deepEqual([solution.length, solution.proven], [BigInt(length), true], name);
    for (const discs of [1, 2]) assert.ok(await hanoi.graphStats(preset(name, discs)));
  }
  assert.equal((await solve(preset("antwerpen", 21))).length, 3n * 2n ** 23n - 178n);
  assert.equal(await solve({ discs: 2, arcs: [] }), null);
});

test("graphs", async () => {
  const graph = await hanoi.layout({ discs: 13 });
  assert.deepEqual(
    [graph.order, graph.edges.length / 2, graph.directed],
    [3 ** 13, (3 ** 14 - 3) / 2, false],
  );
  assert.equal(graph.vertexOf(graph.stateOf(123_456)), 123_456);
  const london = await hanoi.layout(preset("london"), { method: "shape" });
  assert.deepEqual(london.stateOf(london.vertexOf("1|2|3")), [[1], [2], [3]]);
  assert.deepEqual(await hanoi.graphStats(preset("london")), {
    order: 36n,
    size: 54n,
    directed: false,
    connected: true,
    degrees: { 2: 12n, 3: 12n, 4: 12n },
    diameter: 8n,
    radius: 8n,
  });
  assert.equal((await hanoi.hamiltonianPath(preset("london"))).length, 35n);
  const dot = await hanoi.exportGraph(preset("cyclic", 1), "dot");
  assert.match(dot, /^digraph[^]*n2 \[label="C", pos="72.00,-62.35!"\][^]*n2 -> n0;/);
});

test("layers are reported once each, whether or not a worker finds them", async () => {
  for (const discs of [3, 13]) {
    const heard = [];
    const layers = await hanoi.distanceLayers(
      { discs, pegs: 4 },
      { onLayer: (size) => heard.push(size) },
    );
    assert.deepEqual(heard, layers);
    assert.equal(
      layers.reduce((sum, size) => sum + size),
      4 ** discs,
    );
  }
});

test("walks", async () => {
  assert.deepEqual(await hanoi.hittingTime({ discs: 2 }), {
    mean: { value: 64 / 3, exact: "64/3" },
    variance: { value: 3136 / 9, exact: "3136/9" },
  });
  const { endsOn } = await hanoi.hittingTime({ discs: 2, to: "any" }, { atLeastOneMove: true });
  assert.deepEqual(
    endsOn.map(({ exact }) => exact),
    ["5/8", "3/16", "3/16"],
  );
  assert.deepEqual(
    (
      await hanoi.hittingTime({
        discs: 1,
        arcs: [
          [0, 1],
          [0, 2],
        ],
      })
    ).mean,
    { value: Infinity },
  );
  assert.equal((await hanoi.resistance({ discs: 2 })).exact, "16/9");
  const [none, some] = await hanoi.hittingProbability({ discs: 3 }, [6, 100n]);
  assert.ok(none === 0 && Math.abs(some - 0.488076582707) < 1e-11);
});

test("a seed gives the same walks on this thread and shared among workers", async () => {
  const shared = await hanoi.randomWalk({ discs: 6 }, { seed: -5, trials: 3001 });
  const here = await hanoi.randomWalk({ discs: 6 }, { seed: -5, trials: 20, firstTrial: 1490 });
  assert.deepEqual(here.steps, shared.steps.slice(1490, 1510));
  const unseeded = await hanoi.randomWalk({ discs: 2 });
  assert.deepEqual(await hanoi.randomWalk({ discs: 2 }, { seed: unseeded.seed }), unseeded);
});

test("words are read by characters as the reader sees them", async () => {
  const family = "👨‍👩‍👧";
  assert.deepEqual(await hanoi.findSquare(`x${family}🇫🇷${family}🇫🇷`), { start: 1, period: 2 });
  assert.deepEqual(await hanoi.findSquare("ae\u0301\u00e9"), { start: 1, period: 1 });
  assert.equal(await hanoi.findSquare("🇩🇩e\u0301e"), null);
  const long = (await hanoi.hanoiWord("triples", 3000)).map(
    (letter) => [family, "🇫🇷", "q\u0301", "\r\n", "🇩🇪"][letter],
  );
  assert.deepEqual(await hanoi.findSquare([...long, "zz"].join("")), { start: 3000, period: 1 });
  assert.equal(await hanoi.findSquare([0.5, -1, 2 ** 40, 0]), null);
});

test("scattered discs on ten pegs are gathered in few moves", async () => {
  const { state } = dice(3);
  let total = 0n;
  for (let pair = 0; pair < 10; pair++)
    total += (await hanoi.solve({ discs: 64, pegs: 10, from: state(64, 10), to: state(64, 10) }))
      .length;
  assert.ok(total <= 8500n, `${total} moves`);
});

test("shortest ways are counted, and looked up one by one", async () => {
  const ways = await hanoi.shortestWays({ discs: 4, pegs: 4 });
  assert.deepEqual([ways.length, ways.count], [9n, 22n]);
  const all = Array.from({ length: 22 }, (_, k) => ways.wayAt(k));
  assert.equal(new Set(all.map((moves) => JSON.stringify(moves))).size, 22);
  for (const moves of all)
    assert.equal((await hanoi.checkMoves({ discs: 4, pegs: 4 }, moves)).verdict, "optimal");
  for (const k of [22, 2n ** 200n]) assert.throws(() => ways.wayAt(k), { reason: "noSuchWay" });
  assert.throws(() => ways.wayAt(-1n), { code: "invalid-argument" });
  assert.equal(await hanoi.shortestWays({ discs: 2, arcs: [] }), null);

  const many = await hanoi.shortestWays({ discs: 13, pegs: 4 });
  assert.equal(many.wayAt(many.count - 1n).length, 97);
  const long = await hanoi.shortestWays({ discs: 64 });
  assert.throws(() => long.wayAt(0), { code: "too-large" });
  assert.equal(long.routeAt(0).moveAt(2n ** 63n - 1n).disc, 64);
});

test("a distance of any size is taken as it is", async () => {
  for (const distance of [2 ** 32, 2n ** 63n]) {
    const layer = await hanoi.statesAt({ discs: 64 }, distance);
    assert.deepEqual([layer.distance, layer.count], [Number(distance), 2]);
  }
  assert.equal((await hanoi.statesAt({ discs: 32 }, 1e12)).count, 0);
  assert.equal((await hanoi.statesAt({ discs: 64 }, "farthest")).count, 2 ** 64);
});

test("distances and legal moves", async () => {
  const oneWay = { discs: 1, arcs: [[0, 2]] };
  assert.deepEqual(await hanoi.distances(oneWay), new Float64Array([0, Infinity, 1]));
  assert.deepEqual(await hanoi.legalMoves(oneWay), [{ disc: 1, from: 0, to: 2, count: 1 }]);
  assert.deepEqual(await hanoi.legalMoves(oneWay, "C"), []);
});

test("a set of goals is taken wherever a goal is", async () => {
  const puzzle = { discs: 3, to: { anyOf: ["B", [[], [], [3, 2, 1]]] } };
  assert.equal((await solve(puzzle)).length, 7n);
  assert.equal((await hanoi.shortestWays(puzzle)).count, 2n);
  assert.equal((await hanoi.hittingTime(puzzle)).mean.exact, "637/9");
  assert.equal(
    (await hanoi.resistance({ ...puzzle, discs: 1, to: { anyOf: [1, 2] } })).exact,
    "1/2",
  );
  assert.equal(
    (await hanoi.checkMoves(puzzle, [...(await solve({ discs: 3, to: 1 }))])).verdict,
    "optimal",
  );
  await assert.rejects(solve({ discs: 3, to: { anyOf: [] } }), { field: "to", reason: "noGoals" });
});
