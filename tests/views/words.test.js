import assert from "node:assert/strict";
import { test } from "node:test";
import catalogue from "../../www/text/en.js";
import { Text } from "../../www/text/text.js";
import { tabulate } from "../../www/views/charts/chart-table.js";
import { scaleEnds } from "../../www/views/graph/key.js";
import { shortened } from "../../www/views/graph/paint-labels.js";

test("the two ends of a bridge keep different names", () => {
  const names = ["BCCCCCCCCCCC", "ACCCCCCCCCCC", "ACCCCCCCCCCB"];
  assert.deepEqual(shortened(names), ["B…CCC", "A…CCC", "A…CCB"]);
  assert.deepEqual(shortened(["AAAAAAAAAB", "AAAAAAAACB"]), ["…AAB", "…ACB"]);
});

test("the ends of a colour scale never read the same", () => {
  const scene = { nearest: 2n ** 64n - 40n, farthest: 2n ** 64n - 3n };
  assert.deepEqual(scaleEnds(new Text({ catalogue }), { subject: {}, scene }), [
    "18.4 quintillion",
    "37 more",
  ]);
});

test("a chart's table has no empty cell and no heading twice", () => {
  const axes = { x: { label: "Discs" }, y: { label: "Moves" } };
  const series = (name, ...xs) => ({
    name,
    kind: "dots",
    points: xs.map((x) => ({ x, y: 2 * x })),
  });
  assert.deepEqual(
    tabulate({ ...axes, series: [series("A", 1, 2), series("A", 2), series("B", 1, 2)] }, "Series"),
    {
      headings: ["Discs", "A", "B"],
      rows: [
        [1, 2, 2],
        [2, 4, 4],
      ],
    },
  );
  assert.deepEqual(tabulate({ ...axes, series: [series("A", 1), series("B", 2)] }, "Series"), {
    headings: ["Discs", "Series", "Moves"],
    rows: [
      [1, "A", 2],
      [2, "B", 4],
    ],
  });
});
