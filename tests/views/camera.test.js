import assert from "node:assert/strict";
import { test } from "node:test";
import { UNIT } from "../../www/api/map.js";
import { Camera } from "../../www/views/graph/camera.js";
import { Gestures } from "../../www/views/graph/gestures.js";

const edges = (count) => BigInt(count) * BigInt(UNIT);
const assertNear = (actual, expected) =>
  actual.forEach((value, axis) =>
    assert.ok(Math.abs(value - expected[axis]) < 0.01, `${actual} is not ${expected}`),
  );

test("a fitting camera shows all of the bounds, clear of the gutter", () => {
  const bounds = [
    [0n, 0n],
    [edges(100), edges(10)],
  ];
  const camera = Camera.fitting(bounds, [500, 400], 1, 30);
  assertNear(
    bounds.map((corner) => camera.offsetOf(corner)[0]),
    [-250 + 42, 250 - 30 - 42],
  );
});

test("zooming leaves its anchor in place, even 2^64 edges from the origin", () => {
  const anchor = [edges(2n ** 64n), edges(2n ** 63n)];
  let camera = Camera.placing(anchor, [120, -45], 1);
  for (let doubling = 0; doubling < 12; doubling++) camera = camera.zoomed(anchor, 2, 1);
  assertNear(camera.offsetOf(anchor), [120, -45]);
  assert.equal(camera.scale, 170);
  assertNear(camera.offsetOf([anchor[0] + edges(1), anchor[1]]), [290, -45]);
});

test("panning moves the picture with the finger, and stops at the bounds", () => {
  const camera = new Camera([edges(5), edges(5)], 10).panned([30, -900]);
  assertNear(camera.offsetOf([edges(5), edges(5)]), [30, -900]);
  assert.deepEqual(
    camera.within([
      [0n, 0n],
      [edges(10), edges(10)],
    ]).centre,
    [edges(2), edges(10)],
  );
});

test("a flight sets out from one camera and lands on the other, at a steady rate of zoom", () => {
  const [from, to] = [new Camera([0n, 0n], 1), new Camera([edges(200), edges(80)], 100)];
  assertNear(from.toward(to, 0).offsetOf(from.centre), [0, 0]);
  assertNear(from.toward(to, 1).offsetOf(to.centre), [0, 0]);
  assertNear([from.toward(to, 0.5).scale], [10]);
});

/** What some pointer events, each a handler's name with a pointer and a place, are taken for. */
function gesture(...events) {
  const heard = [];
  const hear =
    (name) =>
    (...values) =>
      heard.push([name, ...values]);
  const gestures = new Gestures({
    locate: ({ at }) => at,
    hover() {},
    pan: hear("pan"),
    zoom: hear("zoom"),
    tap: hear("tap"),
  });
  for (const [name, pointerId, ...at] of events) {
    const [type, currentTarget] = [`pointer${name}`, { setPointerCapture() {} }];
    gestures[name === "cancel" ? "up" : name]({ type, pointerId, at, button: 0, currentTarget });
  }
  return heard;
}

test("a tap may stray a little, a drag pans, and a cancelled touch does nothing", () => {
  assert.deepEqual(gesture(["down", 1, 0, 0], ["move", 1, 3, 0], ["up", 1, 3, 0]), [
    ["tap", [3, 0]],
  ]);
  assert.deepEqual(gesture(["down", 1, 0, 0], ["move", 1, 30, 5], ["up", 1, 30, 5]), [
    ["pan", [30, 5]],
  ]);
  assert.deepEqual(gesture(["down", 1, 0, 0], ["cancel", 1, 0, 0]), []);
});

test("a pinch zooms about the middle of the fingers, and ends in no tap", () => {
  assert.deepEqual(
    gesture(
      ["down", 1, 0, 0],
      ["down", 2, 100, 0],
      ["move", 2, 200, 0],
      ["up", 2, 200, 0],
      ["up", 1, 0, 0],
    ),
    [
      ["pan", [50, 0]],
      ["zoom", 2, [100, 0]],
    ],
  );
});
