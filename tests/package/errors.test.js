import assert from "node:assert/strict";
import { test } from "node:test";
import * as hanoi from "hanoi-atlas";
import { dice } from "../support/dice.js";

const three = { discs: 3 };

const FAULTS = [
  ["invalid-puzzle", "puzzle", () => hanoi.solve()],
  ["invalid-puzzle", "discs", () => hanoi.solve({})],
  ["invalid-puzzle", "disks", () => hanoi.solve({ disks: 3 })],
  ["invalid-puzzle", "discs", () => hanoi.solve({ discs: "3" })],
  ["invalid-puzzle", "discs", () => hanoi.solve({ discs: 0 })],
  ["invalid-puzzle", "capacities", () => hanoi.graphStats({ discs: 4, capacities: [1, 1, 1] })],
  ["invalid-puzzle", "arcs", () => hanoi.layout({ ...three, arcs: [[0, 3]] })],
  ["invalid-puzzle", "arcs", () => hanoi.resistance(hanoi.preset("cyclic"))],
  ["invalid-state", "from", () => hanoi.solve({ ...three, from: [[1, 2, 3], [], []] })],
  ["invalid-state", "to", () => hanoi.solve({ ...three, to: { anyOf: [] } })],
  ["invalid-state", "from", () => hanoi.solve({ ...three, capacities: [1, 2, 3] })],
  ["invalid-argument", "seeed", () => hanoi.randomWalk(three, { seeed: 1 })],
  ["invalid-argument", "seed", () => hanoi.randomWalk(three, { seed: 0.5 })],
  ["invalid-argument", "trials", () => hanoi.randomWalk(three, { trials: 0 })],
  ["invalid-argument", "signal", () => hanoi.solve(three, { signal: true })],
  ["invalid-argument", "method", () => hanoi.layout({ ...three, pegs: 4 }, { method: "gasket" })],
  ["invalid-argument", "k", async () => (await hanoi.solve(three)).moveAt(7)],
  ["invalid-argument", "vertex", async () => (await hanoi.layout(three)).stateOf(27)],
  ["invalid-argument", "moves", () => hanoi.checkMoves(three, [{ from: 0, too: 1 }])],
  ["invalid-argument", "preset", async () => hanoi.preset("constructor")],
  ["unreadable-moves", "moves", () => hanoi.checkMoves(three, "A to C\nA to")],
  ["too-large", "discs", () => hanoi.solve({ discs: 65 })],
  ["too-large", "pegs", () => hanoi.solve({ ...three, pegs: 11 })],
  ["too-large", "discs", () => hanoi.layout({ discs: 14 })],
  ["too-large", "discs", () => hanoi.distanceLayers({ discs: 30, pegs: 4 })],
  ["too-large", "discs", () => hanoi.hittingTime({ discs: 30, pegs: 4 })],
  [
    "too-large",
    "discs",
    () =>
      hanoi.hittingTime({
        discs: 64,
        arcs: [
          [0, 1],
          [1, 0],
          [1, 2],
          [2, 0],
        ],
      }),
  ],
  [
    "too-large",
    "discs",
    () => hanoi.solve(hanoi.preset("london", 12), { memory: 1e5, method: "search" }),
  ],
  ["too-large", "maxSteps", () => hanoi.randomWalk({ discs: 64 })],
  ["too-large", "moves", () => hanoi.checkMoves(three, " ".repeat(100_000_001))],
  ["too-large", "moves", async () => hanoi.formatMoves(await hanoi.solve({ discs: 64 }))],
];

for (const [code, field, call] of FAULTS) {
  test(`${code}: ${String(call)
    .replace(/^.*?=>\s*/s, "")
    .replace(/\s+/g, " ")}`, async () => {
    await assert.rejects(call, (error) => {
      assert.ok(error instanceof hanoi.HanoiError && error instanceof Error, error);
      assert.deepEqual([error.code, error.field], [code, field]);
      return error.message.startsWith(`${field}: `);
    });
    assert.equal((await hanoi.solve(three)).length, 7n);
  });
}

test("an endless simulation is refused with its expected length", () =>
  assert.rejects(hanoi.randomWalk({ discs: 64 }), /8\.13e44 moves/));

test("no value in any place gives anything but an answer or a HanoiError", async () => {
  const { pick, below } = dice(1);
  const values = [
    undefined,
    null,
    NaN,
    Infinity,
    -1,
    -0,
    0,
    1,
    2,
    4,
    1.5,
    2 ** 32,
    2 ** 53,
    1e308,
    3n,
    -(2n ** 70n),
    2n ** 130n,
    "",
    "C",
    "any",
    "random",
    "||",
    "3|2|1",
    true,
    [],
    [0],
    [[]],
    [1, 2, 3],
    [[0, 1]],
    [[], [], []],
    [null],
    {},
    [{}],
    [{ size: 1 }],
    () => 1,
    Symbol(),
    new Date(0),
    Object.create(null),
    new Uint8Array(3),
    new DataView(new ArrayBuffer(2)),
  ];
  const fields = [
    "discs",
    "pegs",
    "capacities",
    "arcs",
    "lift",
    "slack",
    "irregular",
    "from",
    "to",
    "look",
  ];
  const keys = [
    "memory",
    "method",
    "seed",
    "firstTrial",
    "maxSteps",
    "atLeastOneMove",
    "limit",
    "split",
    "firstPeg",
    "onProgress",
    "signal",
  ];
  const second = {
    statesAt: 2,
    hittingProbability: [5],
    walkField: "moves",
    checkMoves: "A to B",
    exportGraph: "dot",
    hanoiWord: 5,
    frameStewart: 4,
    formatMoves: "csv",
  };
  const first = {
    hanoiWord: "discs",
    frameStewart: 5,
    olive: 3,
    meanDistance: 3,
    findSquare: "abab",
    formatMoves: [],
  };
  const names = Object.keys(hanoi).filter(
    (name) => !["HanoiError", "preset", "presetNames"].includes(name),
  );
  for (let round = 0; round < 6000; round++) {
    const name = pick(names);
    const args = [
      first[name] ?? { ...three, [pick(fields)]: pick(values) },
      ...(name in second ? [second[name]] : []),
      below(3) ? {} : { [pick(keys)]: pick(values) },
    ];
    if (below(4) === 0) args[below(args.length)] = pick(values);
    await hanoi[name](...args).catch((error) =>
      assert.ok(error instanceof hanoi.HanoiError, `${name}, round ${round}: ${error?.stack}`),
    );
  }
});
