import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertIdle,
  countWork,
  isPainted,
  openAtlas,
  peg,
  PHONE,
  press,
  ready,
  sees,
  stateOf,
  tapMoves,
} from "../support/browser.js";

const graphOf = (page) => page.getByRole("application");

/** The middle of the lowest part of a peg's column that has a disc drawn on it. */
async function topDisc(page, letter) {
  const [box, canvas] = [await peg(page, letter).boundingBox(), page.locator("canvas").first()];
  await isPainted(canvas);
  const y = await canvas.evaluate(
    (element, x) => {
      const column = element
        .getContext("2d")
        .getImageData(x - element.getBoundingClientRect().left + 12, 0, 1, element.height).data;
      return column.findIndex((byte, at) => at % 4 === 3 && byte > 0) / 4;
    },
    box.x + box.width / 2,
  );
  return { x: box.x + box.width / 2, y: box.y + y + 8, width: box.width };
}

for (const [name, options] of Object.entries({ desk: {}, phone: PHONE })) {
  test(`the first screen has the board, the graph and the controls on a ${name}`, async (t) => {
    const page = await openAtlas(t, "", options);
    for (const thing of [
      peg(page, "A"),
      graphOf(page),
      page.getByRole("button", { name: "Solve" }),
    ]) {
      const { y, height } = await thing.boundingBox();
      assert.ok(y + height <= page.viewportSize().height);
    }
    assert.ok(await isPainted(graphOf(page)));
  });
}

test("discs move by dragging, by tapping and by keys", async (t) => {
  const page = await openAtlas(t);
  const { x, y, width } = await topDisc(page, "A");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 2 * width, y - 60, { steps: 4 });
  await page.mouse.up();
  assert.equal(await stateOf(page), "3.2||1");
  await tapMoves(page, "AB");
  await peg(page, "C").focus();
  for (const key of ["Enter", "ArrowLeft", "Space", "a", "c", "2", "1", "z", "y", "s"])
    await page.keyboard.press(key);
  assert.equal(await stateOf(page), "1|2|3");
  await sees(page, "Disc 1 from B to A.");
  await sees(page, "Peg A, from the bottom: 1. Peg B");
});

test("a finger drags a disc, and scrolls the page from anywhere else", async (t) => {
  const page = await openAtlas(t, "", PHONE);
  const session = await page.context().newCDPSession(page);
  async function swipe(...points) {
    for (const [index, [x, y]] of points.entries())
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const { x, y, width } = await topDisc(page, "A");
  await swipe([x, y], [x, y - 30], [x, y - 60], [x + width, y - 60]);
  assert.deepEqual([await stateOf(page), await page.evaluate(() => scrollY)], ["3.2|1|", 0]);
  const box = await graphOf(page).boundingBox();
  await swipe(...[0, 30, 60, 90].map((up) => [box.x + 60, box.y + 150 - up]));
  await page.waitForFunction(() => scrollY > 0);
});

test("an illegal move is refused with its reason", async (t) => {
  const page = await openAtlas(t);
  await tapMoves(page, "AC AC");
  await sees(page, "Disc 2 is too big to lie on disc 1.");
  await tapMoves(page, "B");
  await sees(page, "Peg B is empty.");
  assert.equal(await stateOf(page), "3.2||1");
});

test("a longer solution is solved too, and the way is a glance away", async (t) => {
  const page = await openAtlas(t, "discs=1&helped=true");
  await sees(page, "To go 1");
  await tapMoves(page, "AB");
  await sees(page, "↯ A detour");
  await press(page, "Hint");
  await sees(page, "Try disc 1, from B to C.");
  await tapMoves(page, "BC");
  await sees(page, "Solved in 2 moves! It can be done in 1.");
});

test("grabbing a disc stops the playback, and an idle page draws nothing", async (t) => {
  const page = await openAtlas(t, "discs=5", { init: countWork });
  await press(page, "Solve");
  await sees(page, "Moves 2");
  await peg(page, "A").click();
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  await assertIdle(page);
});

test("any of the 2^64 − 1 moves can be typed, dived to, and reloaded", async (t) => {
  const page = await openAtlas(t, "discs=64", { reducedMotion: "reduce" });
  await press(page, "Solve");
  await page.getByLabel("Move", { exact: true }).fill("9,223,372,036,854,775,808");
  await page.keyboard.press("Enter");
  await sees(page, "Disc 64 from A to C.");
  await press(page, "Zoom in on the current state and follow it");
  await graphOf(page).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await sees(page, "Disc 64 from C to A.");
  const state = await stateOf(page);
  await page.reload();
  await ready(page);
  assert.equal(await stateOf(page), state);
});

test("the graph previews a state and goes there, and leaves the wheel to the page", async (t) => {
  const page = await openAtlas(t);
  await isPainted(graphOf(page));
  const { x, y, width } = await graphOf(page).boundingBox();
  await page.mouse.move(x + width / 2, y + 40);
  await page.locator(".key .state", { hasText: "BBB" }).waitFor();
  assert.equal(await stateOf(page), "3.2.1||");
  await page.mouse.click(x + width / 2, y + 40);
  assert.equal(await stateOf(page), "|3.2.1|");
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("folding the options away ends the editing", async (t) => {
  const page = await openAtlas(t);
  for (const name of ["More options", "Edit goal", "More options"]) await press(page, name);
  await tapMoves(page, "AC");
  assert.equal(await stateOf(page), "3.2||1");
});

test("start and goal are edited, and the address keeps the game across chapters", async (t) => {
  const page = await openAtlas(t);
  await press(page, "More options");
  await press(page, "Edit goal");
  await tapMoves(page, "CA");
  await press(page, "Edit goal");
  await page.getByLabel("Start").fill("AB");
  await page.keyboard.press("Enter");
  await sees(page, "2 pegs are named for 3 discs");
  await tapMoves(page, "AC");
  await page.getByRole("link", { name: "Glossary" }).click();
  await sees(page, "Hamiltonian path");
  await page.reload();
  await page.getByRole("link", { name: "Play" }).click();
  await sees(page, "To go 5");
  await press(page, "Undo");
  assert.equal(await stateOf(page), "3.2.1||");
});

test("what is changed in any figure survives a reload and a visit to another chapter", async (t) => {
  const page = await openAtlas(t, "chapter=check");
  const list = page.getByRole("textbox", { name: "Paste the moves" });
  await list.fill("A to B");
  await sees(page, "Unfinished.");
  await page.getByRole("link", { name: "Glossary" }).first().click();
  await sees(page, "Hamiltonian path");
  await page.reload();
  await page.getByRole("link", { name: "Check a solution" }).click();
  await sees(page, "Unfinished.");
  assert.equal(await list.inputValue(), "A to B");
});

test("a damaged link says what is wrong, and offers the classical puzzle", async (t) => {
  for (const [link, problem] of [
    ["discs=4&at=AAB", "at: 3 pegs are named for 4 discs"],
    ["disks=4", "disks: a link has no such field"],
    ["chapter=nine", "chapter: no such name"],
  ]) {
    const page = await openAtlas(t, link);
    await sees(page, problem);
    await press(page, "Open the classical puzzle");
    await sees(page, "Drag the discs to peg C");
  }
});

test("locked discovery hides all help, and keeps the pupil's table", async (t) => {
  const page = await openAtlas(t, "discs=1&discover=locked");
  await press(page, "More options");
  await tapMoves(page, "AB BC");
  await sees(page, "Solved in 2 moves!");
  assert.equal(
    await page
      .getByText(/Hint|Solve$|To go|detour|can be done|shortest way|Discovery mode|by distance/)
      .filter({ visible: true })
      .count(),
    0,
  );
  await page.reload();
  assert.equal(await page.getByLabel("My best for 1 disc").inputValue(), "2");
});

test("full screen enlarges the type", async (t) => {
  const page = await openAtlas(t, "", { viewport: { width: 1920, height: 1080 } });
  const size = () =>
    page.locator(".tally").evaluate((tally) => parseFloat(getComputedStyle(tally).fontSize));
  const before = await size();
  await press(page, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  assert.ok((await size()) > 1.5 * before);
});
