import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import {
  nextFrames,
  openAtlas,
  peg,
  PHONE,
  press,
  ready,
  sees,
  stateOf,
  tapMoves,
} from "../support/browser.js";

const still = { reducedMotion: "reduce" };
const givesAway = async (page) => (await page.getByText(/To go \d|^shortest way$/).count()) > 0;
const puzzleOf = async (page) =>
  (await page.locator("a.address").getAttribute("href")).split("#")[1];
async function reload(page) {
  await page.waitForFunction(
    () => location.hash.slice(1) === document.querySelector("hanoi-atlas").link,
  );
  await page.reload();
  await ready(page);
}

test("the first screen keeps the way back until Hint or a first solution", async (t) => {
  for (const act of [(page) => press(page, "Hint"), (page) => tapMoves(page, "AB CA BC AC")]) {
    const page = await openAtlas(t, "discs=2&trail=AB.BC", still);
    await sees(page, "never a larger onto a smaller");
    await nextFrames(page, 5);
    assert.equal(await givesAway(page), false);
    await act(page);
    await reload(page);
    await sees(page, "To go");
  }
});

test("only what has been found can be gone to", async (t) => {
  const page = await openAtlas(t, "figure=explore", still);
  await sees(page, "1 of 27 found");
  await page.getByRole("application").focus();
  for (const key of [...Array(5).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  await sees(page, "2 of 27 found");
  await press(page, "Reset");
  await reload(page);
  await sees(page, "2 of 27 found");
  await press(page, "Begin again");
  await sees(page, "1 of 27 found");
});

test("a pupil's task is on the first screen of a phone", async (t) => {
  const page = await openAtlas(t, "discover=locked", PHONE);
  const { y, height } = await page.getByText("What is the pattern?").boundingBox();
  assert.ok(y + height < PHONE.viewport.height / 2);
  await sees(page, "1 of 27 found");
});

test("a thing to try sets up its board, and says when it is met", async (t) => {
  const page = await openAtlas(t, "chapter=play", still);
  const task = page.getByRole("listitem").filter({ hasText: "Reach this one in 5" });
  await press(task, "Try it");
  await tapMoves(task, "AB AC BC AB");
  await reload(page);
  await tapMoves(task, "CA");
  await sees(task, "You did it!");
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  await press(task, "Try it");
  await sees(task, "✓ Done");
  assert.equal(await stateOf(page), "3.2.1||");
});

test("a heading has a link of its own", async (t) => {
  const page = await openAtlas(t, "chapter=graph");
  await page.getByRole("list", { name: "Contents" }).getByText("Pascal’s triangle").click();
  await page.waitForFunction(() => location.hash.includes("section=pascal"));
  const other = await openAtlas(t, new URL(page.url()).hash.slice(1));
  for (const one of [page, other]) {
    await one.waitForFunction(() => scrollY > 0);
    const { y } = await one.getByRole("heading", { name: "Pascal’s triangle" }).boundingBox();
    assert.ok(y >= 0 && y < 100);
  }
});

test("the builder is worked on its board, and keeps the start and the goal", async (t) => {
  const ends = "from=ABC&to=CBA";
  const page = await openAtlas(t, `figure=builder&discs=3&${ends}`, still);
  await page.getByRole("slider", { name: "Height of peg B" }).hover();
  const { x, y } = await page.getByRole("slider", { name: "Height of peg B" }).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y + 150, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.press("ArrowUp");
  await press(page, "Arrows from peg A");
  await press(page, "Allow A→C");
  await press(page, "Arrows from peg A");
  await press(page, "Red");
  await press(page, "Paint disc 2");
  const fields = Object.fromEntries(new URLSearchParams(await puzzleOf(page)));
  assert.deepEqual(fields, {
    discs: "1,2:crimson,3",
    capacities: "3,2,3",
    arcs: "AB,BA,BC,CA,CB",
    from: "ABC",
    to: "CBA",
  });
  await press(page, "Red");
  await press(page, "Add a disc");
  await press(page, "Add a peg");
  assert.equal(await stateOf(page), "4.3|2|1|");
  await press(page, "London");
  assert.equal(await stateOf(page), "|3|2.1");
});

test("the builder's form takes what is meant, and refuses a misspelt colour", async (t) => {
  const page = await openAtlas(t, "figure=builder", still);
  const enter = async (label, value) => {
    await page.getByRole("textbox", { name: label }).fill(value);
    await page.keyboard.press("Enter");
  };
  await page.getByText("More rules").click();
  await enter("Discs (4", "4");
  assert.equal(await stateOf(page), "4.3.2.1||");
  await enter("Peg heights", "4,2,3,4");
  assert.match(await puzzleOf(page), /capacities=4,2,3,4/);
  await enter("Discs (4", "1: red, 2: blu");
  await sees(page, /Discs: .*a colour.*blu/);
});

test("a disc that is dropped far off the board stays where it was", async (t) => {
  const page = await openAtlas(t);
  const [from, to] = [await peg(page, "A").boundingBox(), await peg(page, "C").boundingBox()];
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width + 300, to.y + 100, { steps: 3 });
  await page.mouse.up();
  assert.equal(await stateOf(page), "3.2.1||");
});

test("any move of 64 discs can be typed before Solve", async (t) => {
  const page = await openAtlas(t, "discs=64");
  await page.getByLabel("Move", { exact: true }).fill("9223372036854775808");
  await page.keyboard.press("Enter");
  await sees(page, "To go");
  assert.match(await stateOf(page), /^\|63\..*\|64$/);
});
