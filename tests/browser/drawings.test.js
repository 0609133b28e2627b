import assert from "node:assert/strict";
import { test } from "node:test";
import { openAtlas, openHost, press, ready, saved, sees, stateOf } from "../support/browser.js";

const still = { reducedMotion: "reduce" };
const drawn = (page) => page.locator('.viewport[aria-busy="false"]').waitFor();

async function fileOf(page, row, format) {
  if (!(await page.getByRole("dialog").count())) await press(page, "Share or save");
  return String(
    await saved(page, () => press(page.getByRole("group", { name: row, exact: true }), format)),
  );
}

test("a way that is stepped to is played, and outlasts a reload", async (t) => {
  const page = await openAtlas(t, "figure=all-ways", still);
  await sees(page, "Ways: 22");
  await press(page, "The way before");
  await sees(page, "Way 22 of 22");
  await page.waitForFunction(() => location.hash.includes("way=22"));
  await page.reload();
  await ready(page);
  await sees(page, "Way 22 of 22");
  await page.getByLabel("Move", { exact: true }).fill("9");
  await page.keyboard.press("Enter");
  assert.equal(await stateOf(page), "|||4.3.2.1");
});

test("Hint and Solve keep to the way that was chosen", async (t) => {
  const trails = [];
  for (const way of [1, 22]) {
    const page = await openAtlas(t, `figure=all-ways&way=${way}&speed=50`, still);
    await press(page, "Hint");
    await sees(page, "Try disc 1");
    await press(page, "Solve");
    await sees(page, "Solved in 9 moves");
    await sees(page, `Way ${way} of 22`);
    const link = await page.evaluate(() => document.querySelector("hanoi-atlas").link);
    trails.push(new URLSearchParams(link).get("trail"));
  }
  assert.notEqual(trails[0], trails[1]);
});

test("London's problems are filtered, played and saved", async (t) => {
  const page = await openAtlas(t, "figure=london-problems", still);
  await sees(page, "1,260 problems");
  await page.getByRole("combobox", { name: "Shortest ways" }).selectOption("8");
  await sees(page, "6 problems");
  await page
    .getByRole("button", { name: /8 ways/ })
    .last()
    .click();
  await sees(page, "Ways: 8");
  const lines = String(await saved(page, () => press(page, "Download as CSV"))).split("\r\n");
  assert.equal(lines[0], '\ufeff"Start","Goal","Moves","Shortest ways"');
  assert.ok(lines[6].startsWith(`"${await stateOf(page)}",`) && lines[6].endsWith(",8"));
});

test("graph files hold the drawing that is on show", async (t) => {
  const page = await openAtlas(t, "figure=london-family", still);
  for (const [choice, nodes] of [
    ["With colours", 264],
    ["Without colours", 11],
  ]) {
    await press(page, choice);
    await drawn(page);
    assert.equal((await fileOf(page, "Graph data", "GraphML")).match(/<node /g).length, nodes);
    await press(page, "Close");
  }
  assert.match(await fileOf(page, "Graph data", "DOT"), /layout=neato;\s+inputscale=72;/);
});

test("a picture has its host's background, its scale, or its key", async (t) => {
  const colours = "--hanoi-panel: transparent; --hanoi-ink: #fff";
  const body = `<div style="background: rgb(1, 2, 3)"><hanoi-atlas distance style="${colours}"></hanoi-atlas></div>`;
  const host = await openHost(t, body, still);
  await drawn(host);
  assert.match(
    await fileOf(host, "Graph", "SVG"),
    /^<svg[^>]*><path [^>]*fill="rgb\(1, 2, 3\)"[^]*>0<\/text>.*>7<\/text>/,
  );

  const page = await openAtlas(t, "figure=frame-stewart", still);
  await sees(page, "Conjectured");
  assert.match(await fileOf(page, "The Frame–Stewart numbers", "SVG"), />Moves<[^]*>Conjectured</);
});

test("the graph takes the whole figure, and gives it back", async (t) => {
  const page = await openAtlas(t, "", still);
  const width = async () => (await page.getByRole("application").boundingBox()).width;
  const usual = await width();
  await press(page, "Give the graph the whole figure");
  await sees(page, "Find a way to the flag");
  assert.ok((await width()) > 1.9 * usual);
  await press(page, "Give the graph the whole figure");
  await sees(page, "Drag the discs");
  assert.equal(await width(), usual);
});
