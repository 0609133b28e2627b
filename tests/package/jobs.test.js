import assert from "node:assert/strict";
import { test } from "node:test";
import * as hanoi from "hanoi-atlas";

/** Each would take the best part of an hour. */
const longWalks = (count, job) =>
  Promise.allSettled(Array.from({ length: count }, () => hanoi.randomWalk({ discs: 13 }, job)));

test("progress rises to 1", async () => {
  const heard = [];
  await hanoi.distanceLayers(
    { discs: 13, pegs: 4 },
    { onProgress: (fraction) => heard.push(fraction) },
  );
  assert.ok(heard.length > 1 && heard.at(-1) === 1);
  assert.deepEqual(
    heard,
    heard.toSorted((first, second) => first - second),
  );
});

test("cancelling stops one job and no other", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const cancelled = hanoi.randomWalk(
    { discs: 13 },
    { signal, onProgress: () => controller.abort("bored") },
  );
  const other = hanoi.solve(hanoi.preset("row", 12));
  await assert.rejects(cancelled, { name: "AbortError" });
  await assert.rejects(hanoi.solve({ discs: 1 }, { signal }), { name: "AbortError" });
  assert.equal((await other).length, 572n);
});

test("a short job does not wait for long ones, however many they are", async () => {
  for (const count of [3, 20]) {
    const stop = new AbortController();
    const walks = longWalks(count, { signal: stop.signal });
    assert.equal((await hanoi.distanceLayers({ discs: 12, pegs: 4 })).length, 82);
    stop.abort();
    assert.ok((await walks).every(({ reason }) => reason.name === "AbortError"));
  }
});

test("a job that outstays the express place starts again, and reports each layer once", async () => {
  const [stop, heard] = [new AbortController(), []];
  const walks = longWalks(20, { signal: stop.signal });
  const onLayer = (size) => {
    heard.push(size);
    stop.abort();
  };
  assert.deepEqual(await hanoi.distanceLayers({ discs: 16, pegs: 4 }, { onLayer }), heard);
  await walks;
});

test("jobs that are aborted in the queue get no worker", async () => {
  let started = 0;
  const stop = new AbortController();
  const onProgress = () => stop.abort();
  const count = () => (started += 1);
  process.on("worker", count);
  await longWalks(100, { signal: stop.signal, onProgress });
  process.off("worker", count);
  assert.ok(started > 0 && started < 30, `${started} workers`);
});

test("a walk that would take years is refused", async () => {
  await assert.rejects(hanoi.randomWalk({ discs: 20 }), {
    code: "too-large",
    reason: "walksTooLong",
  });
});
