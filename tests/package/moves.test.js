import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { checkMoves, formatMoves, preset, solve } from "hanoi-atlas";
import { Rules } from "../../www/api/rules.js";
import { dice } from "../support/dice.js";
import { randomPuzzle } from "../support/puzzles.js";

const folder = new URL("../data/moves/", import.meta.url);

for (const name of readdirSync(folder)) {
  test(`${name} is optimal, however it is saved`, async () => {
    const text = readFileSync(new URL(name, folder), "utf8");
    const forms = [
      text,
      text.toUpperCase(),
      `\ufeffMy homework\r\n\r\n${text.replace(/\r?\n/g, "\r\n\r\n")}\r\nThat is all.`,
      text.replaceAll(",", ";"),
    ];
    for (const form of forms)
      assert.equal((await checkMoves({ discs: 3 }, form)).verdict, "optimal", form);
  });
}

test("a report has only what is known", async () => {
  assert.deepEqual(await checkMoves({ discs: 1 }, "A to B\nB to C"), {
    verdict: "solved",
    moves: [
      { disc: 1, from: 0, to: 1, count: 1 },
      { disc: 1, from: 1, to: 2, count: 1 },
    ],
    shortest: 1n,
    firstDetour: 0,
    remaining: 0n,
    reading: {
      list: 0,
      lists: [{ firstLine: 1, lastLine: 2, moves: 2 }],
      lines: [[1, 2]],
      states: false,
      columns: ["from", "to"],
      pegLetters: "ABC",
    },
  });
  const { fault } = await checkMoves({ discs: 2 }, [
    { from: 0, to: 1 },
    { from: 0, to: 1 },
  ]);
  assert.deepEqual(fault, { index: 1, reason: "disc 2 may not lie above the smaller disc 1" });
});

test("another list can be chosen, even where the answer is unreadable", async () => {
  const text = "A-B, A-C, B-C\nFinal answer:\nA -> B\nA ->\nB -> C";
  const padding = "\nand so it goes on".repeat(100_000);
  for (const inWorker of [false, true]) {
    await assert.rejects(checkMoves({ discs: 2 }, inWorker ? text + padding : text), {
      reason: "nearMiss",
      values: { line: 4, quote: "A ->" },
      lists: [
        { firstLine: 1, lastLine: 1, moves: 3 },
        { firstLine: 3, lastLine: 5, moves: 2 },
      ],
    });
  }
  assert.equal((await checkMoves({ discs: 2 }, text, { list: 0 })).verdict, "optimal");
});

test("a ball may be named by its colour, and not by another's", async () => {
  const { verdict } = await checkMoves(preset("london"), "Move the red ball from C to A");
  const { fault } = await checkMoves(preset("london"), "Move the green ball from C to A");
  assert.deepEqual([verdict, fault.line], ["unfinished", 1]);
});

test("a verdict needs no search, and a text is held to the memory budget", async () => {
  const hopeless = { discs: 30, pegs: 4, capacities: [30, 20, 20, 30] };
  const { verdict, shortest } = await checkMoves(hopeless, "A to B");
  assert.deepEqual([verdict, shortest], ["unfinished", undefined]);
  await assert.rejects(checkMoves({ discs: 3 }, "AB BA ".repeat(1e6), { memory: 1e7 }), {
    code: "too-large",
    field: "moves",
  });
});

test("any history reads back the same from every format", async () => {
  const draw = dice(2);
  for (let round = 0; round < 150; round++) {
    const puzzle = randomPuzzle(draw);
    const moves = [...new Rules(puzzle).wander(puzzle.from, [], draw.below(12), round)];
    for (const format of ["text", "csv", "json"]) {
      const text = await formatMoves(moves, format);
      assert.deepEqual((await checkMoves(puzzle, text)).moves, moves, text);
    }
  }
});

test("a million moves are checked", async () => {
  const report = await checkMoves({ discs: 20 }, await formatMoves(await solve({ discs: 20 })));
  assert.deepEqual([report.verdict, report.moves.length], ["optimal", 2 ** 20 - 1]);
  assert.equal(report.moves, { ...report }.moves);
});

test("a damaged list is a report or names its fault, never a crash", async () => {
  const { below, pick } = dice(5);
  const texts = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const cases = new URL("../../crates/hanoi-core/tests/data/texts.txt", import.meta.url);
  texts.push(...readFileSync(cases, "utf8").split(/^===.*\n/m));
  const scraps = [
    ..."()[]{},;|\t\n\r:.#-→>'\"09AzÉ😀…<\\/&=盘Б１\ud800",
    "disk",
    "to",
    "from",
    "move",
    "99999999999",
    "d",
    "firstPeg",
  ];
  for (let round = 0; round < Number(process.env.FUZZ_ROUNDS ?? 5000); round++) {
    let text = pick(texts);
    for (let slips = 1 + below(6), at; slips > 0; slips--) {
      at = below(text.length);
      text = text.slice(0, at) + pick(scraps) + text.slice(at + below(5));
    }
    await checkMoves({ discs: 2 + below(2), lift: 1 + below(2) }, text).catch((error) =>
      assert.equal(error.code, "unreadable-moves", text),
    );
  }
});
