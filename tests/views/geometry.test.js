import assert from "node:assert/strict";
import { test } from "node:test";
import { preset, presetNames } from "../../www/api/presets.js";
import { Rules } from "../../www/api/rules.js";
import { Geometry } from "../../www/views/board/geometry.js";
import "../support/puzzles.js";

const SIZES = [
  [280, 150],
  [560, 400],
];

test("every disc lies within its column and the picture, and is found where it is drawn", () => {
  for (const puzzle of [{ discs: 64 }, ...presetNames.map((name) => preset(name))]) {
    const rules = new Rules(puzzle);
    for (const size of SIZES) {
      const [board, stacks] = [new Geometry(rules, size, 1), rules.shuffled(1)];
      stacks.forEach((stack, peg) =>
        stack.forEach((disc, index) => {
          const [x, y] = board.rest(peg, index, disc);
          assert.deepEqual([board.pegAt(x), board.indexAt(stacks, [x, y])], [peg, index]);
          assert.ok(board.widths[disc - 1] <= board.column && y > board.top(peg) && y < size[1]);
        }),
      );
      assert.ok(board.sky > 0);
    }
  }
});

test("a point beside the board belongs to the nearest peg, in the order of the look", () => {
  const board = new Geometry(new Rules({ discs: 3, look: { order: [2, 0, 1] } }), [300, 200], 1);
  assert.deepEqual(
    [-50, 150, 999].map((x) => board.pegAt(x)),
    [2, 0, 1],
  );
});

test("a disc crosses from peg to peg only above their tops", () => {
  const board = new Geometry(new Rules({ discs: 3 }), [300, 200], 1);
  const [from, to] = [board.rest(0, 0, 3), board.rest(2, 0, 3)];
  const path = Array.from({ length: 101 }, (_, step) => board.along(from, to, step / 100, false));
  assert.deepEqual([path[0], path[100]], [from, to]);
  const crossing = path.filter(([x]) => x > from[0] + 1e-6 && x < to[0] - 1e-6);
  assert.ok(crossing.length > 10 && crossing.every(([, y]) => y + board.level / 2 < board.top(1)));
});
