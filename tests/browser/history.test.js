// Nothing that a visitor did is lost: on a reload, on Back, or to a slip of the hand.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  isPainted,
  newPage,
  openAtlas,
  peg,
  PHONE,
  press,
  ready,
  sees,
  startHost,
  stateOf,
  tapMoves,
} from "../support/browser.js";

const choose = (page, name) => page.getByRole("link", { name, exact: true }).first().click();

async function reload(page) {
  await page.waitForFunction(
    () => location.hash.slice(1) === document.querySelector("hanoi-atlas").link,
  );
  await page.reload();
  await ready(page);
}

async function visit(page, link) {
  await page.evaluate((link) => (location.hash = link), link);
  await ready(page);
}

test("Back and Forward change the chapter, and never roll a game back", async (t) => {
  const page = await openAtlas(t, "chapter=graph");
  await choose(page, "Play");
  await tapMoves(page, "AC AB");
  await page.goBack();
  await sees(page, "Why a triangle");
  await page.goForward();
  await sees(page, "Moves 2");
  await page.goBack();
  await sees(page, "Why a triangle");
  await reload(page);
  await choose(page, "Play");
  await sees(page, "Moves 2");
});

test("an opened link restores everything, and Back leads to what was there before", async (t) => {
  const page = await openAtlas(t, "discs=4&helped=true");
  await tapMoves(page, "AB");
  await visit(page, "discs=2&trail=AC&helped=true");
  await sees(page, "To go 3");
  await tapMoves(page, "CB");
  await page.goBack();
  await sees(page, "To go 14");
  await page.goForward();
  await sees(page, "Moves 2");
});

test("a detour, a paused solution and the settings outlast a reload", async (t) => {
  const page = await openAtlas(t, "discs=9&theme=dark&lang=en");
  await tapMoves(page, "AB");
  await press(page, "Solve");
  const field = page.getByLabel("Move", { exact: true });
  await field.fill("402");
  await page.keyboard.press("Enter");
  await page.getByLabel("Speed").fill("1");
  await press(page, "More options");
  await page.getByLabel("Colour by distance").check();
  await reload(page);
  await sees(page, "130 a second");
  assert.ok(await page.getByLabel("Colour by distance").isChecked());
  await press(page, "Undo");
  await sees(page, "Moves 401");
  assert.equal(await field.inputValue(), "401");
  await page.getByLabel("Discovery mode").check();
  assert.match(
    await page.getByRole("link", { name: "Link for pupils" }).getAttribute("href"),
    /#lang=en&theme=dark&discs=9&discover=locked$/,
  );
});

test("Ctrl+Z takes back a change of size, a shuffle and a jump", async (t) => {
  const page = await openAtlas(t, "trail=AC&options");
  const graph = page.getByRole("application");
  await press(page, "Discs: one more");
  await press(page, "Shuffle");
  await isPainted(graph);
  await graph.focus();
  for (const key of ["Control+z", "Control+z"]) await page.keyboard.press(key);
  assert.equal(await stateOf(page), "3.2||1");
  const { x, y, width } = await graph.boundingBox();
  await page.mouse.click(x + width / 2, y + 40);
  assert.equal(await stateOf(page), "|3.2.1|");
  await peg(page, "A").focus();
  await page.keyboard.press("Control+z");
  await sees(page, "Moves 1");
});

test("a tap a little under peg B reaches the peg", async (t) => {
  const page = await openAtlas(t, "", PHONE);
  await isPainted(page.getByRole("application"));
  const { x, y, width, height } = await page.locator("canvas").first().boundingBox();
  await peg(page, "A").tap();
  await page.touchscreen.tap(x + width / 2, y + height + 20);
  assert.equal(await stateOf(page), "3.2|1|");
});

test("in Edit goal, Shuffle draws the goal, and the key names it", async (t) => {
  const page = await openAtlas(t, "edit=to");
  await press(page, "Shuffle");
  const goal = await page.getByLabel("Goal", { exact: true }).inputValue();
  assert.notEqual(goal, "CCC");
  assert.equal(await page.getByLabel("Start", { exact: true }).inputValue(), "AAA");
  assert.equal((await page.locator(".key .state").textContent()).trim(), goal);
});

test("the headline and the tally say only what is so", async (t) => {
  const page = await openAtlas(t);
  for (const [link, words, untrue] of [
    ["discs=1&trail=AB.BC", "Solved in 2 moves!", /shortest path|closer/],
    ["discs=9&at=C&moves=512", "Solved in 512 moves! It can be done in 511.", /This is the goal/],
    ["preset=cyclic&discs=7&at=C&moves=1223", "Nobody can do better", /This is the goal/],
    ["figure=legend&trail=AC", "billion years", /Reset/],
    ["at=CCC&moves=2", "This is the goal.", /Solved/],
    ["at=CCA&trail=jump:CCB:1,BC,CA.AC&position=3", "Moves 3", /Solved/],
    ["slack=1&from=||3.1.2", "look like the goal", /Move all/],
    ["figure=five-puzzles&task=anyPerfect&discs=1", "over after 0 moves", /Solved/],
    ["figure=recursion&trail=AB.AC", "not the moves that this figure follows", /Press Play/],
    ["figure=pascal&disks=4", "was left out: disks", /cannot be shown/],
  ]) {
    await visit(page, link);
    await sees(page, words);
    assert.doesNotMatch(await page.locator("figure").innerText(), untrue, link);
  }
});

test("a pupil's table shows only what it keeps", async (t) => {
  const page = await openAtlas(t, "discover=locked&best=3:5.");
  const entry = page.getByLabel("My best for 3 discs");
  for (const typed of ["0", "2.5"]) {
    await entry.fill(typed);
    await page.keyboard.press("Enter");
    await sees(page, "a whole number, from 1 up");
    assert.equal(await entry.inputValue(), "5");
  }
  await tapMoves(page, "AC AB CB AC BA BC AC");
  assert.equal(await entry.inputValue(), "7");
});

test("a broken link for pupils stays locked", async (t) => {
  const page = await openAtlas(t, "discs=four&discover=locked");
  await press(page, "Open the classical puzzle");
  await sees(page, "My best");
  assert.equal(await page.locator("nav a").count(), 1);
});

test("a text too long for the address is said to be so, and offered as a file", async (t) => {
  const page = await openAtlas(t, "figure=check");
  const list = "A to B\nB to A\n".repeat(30_000);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open a file"),
  ]);
  await chooser.setFiles({ name: "long.txt", mimeType: "text/plain", buffer: Buffer.from(list) });
  await sees(page, "too long for the address");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save as a file"),
  ]);
  assert.equal(readFileSync(await download.path(), "utf8"), list);
});

test("a chapter that fails to load can be tried again, with the game as it was", async (t) => {
  let isDown = false;
  const host = await startHost({ refuse: () => isDown });
  const page = await newPage(t, { noisy: true });
  await page.goto(`${host.url}#trail=AC&helped=true`);
  await sees(page, "To go 6");
  isDown = true;
  await choose(page, "The graph");
  await sees(page, "could not be loaded");
  isDown = false;
  await press(page, "Try again");
  await sees(page, "Why a triangle");
  await choose(page, "Play");
  await sees(page, "To go 6");
});

test("a long way back through the history, after leaving the site, keeps the game", async (t) => {
  const page = await openAtlas(t, "chapter=graph");
  await choose(page, "Play");
  await tapMoves(page, "AC AB CB");
  await sees(page, "Moves 3");
  await page.goto("about:blank");
  await page.evaluate(() => void setTimeout(() => history.go(-2), 100));
  await sees(page, "Why a triangle");
  await page.goForward();
  await sees(page, "Moves 3");
});

test("Ctrl+Z takes back a value that has just been entered", async (t) => {
  const page = await openAtlas(t, "trail=AC&helped=true");
  await page.getByRole("spinbutton", { name: "Discs" }).fill("6");
  await page.keyboard.press("Enter");
  await sees(page, "To go 63");
  await page.keyboard.press("Control+z");
  await sees(page, "To go 6");
  assert.equal(await page.getByRole("spinbutton", { name: "Discs" }).inputValue(), "3");
  await page.getByText("Move all the discs").first().click();
  await page.keyboard.press("Control+z");
  await sees(page, "Moves 0");
});

test("a refused link or puzzle gives way to the host's next word", async (t) => {
  const page = await openAtlas(t, "discs=3");
  const counts = await page.evaluate(async () => {
    const atlas = document.body.appendChild(document.createElement("hanoi-atlas"));
    const acts = [
      () => (atlas.link = "foo=1"),
      () => (atlas.puzzle = { discs: 2 }),
      () => (atlas.puzzle = { discs: -1 }),
      () => atlas.setAttribute("discs", "4"),
    ];
    const counts = [];
    for (const act of acts) {
      act();
      await atlas.ready;
      counts.push(atlas.state?.flat().length ?? 0);
    }
    return counts;
  });
  assert.deepEqual(counts, [0, 2, 0, 4]);
});

test("a figure with a bad setting can be started afresh", async (t) => {
  const page = await openAtlas(t, "figure=recursion&discs=10");
  await press(page, "Start this figure afresh");
  await page.locator('[data-name="recursion"]').waitFor();
});
