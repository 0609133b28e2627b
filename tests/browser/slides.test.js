import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { root } from "../../scripts/shell.js";
import { CHAPTERS, DECKS } from "../../www/chapters/index.js";
import {
  newPage,
  nextFrames,
  openAtlas,
  openHost,
  peg,
  press,
  ready,
  sees,
  site,
  stateOf,
  tapMoves,
} from "../support/browser.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const linkOf = (page) => page.evaluate(() => document.querySelector("hanoi-atlas").link);
const titled = (page, name) => page.getByRole("heading", { name, level: 1 }).waitFor();

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await ready(page);
}

/** Gives what is wrong with each slide in turn. */
async function goThrough(page) {
  const count = await page.evaluate(() => document.querySelector("hanoi-atlas").slideCount);
  const faults = [];
  for (let slide = 1; slide <= count; slide++) {
    await page.locator(".slide-bar .count", { hasText: new RegExp(`^${slide} `) }).waitFor();
    await nextFrames(page, 4);
    const found = await page.locator(".statement, .figure, .table, .problem").evaluateAll((boxes) =>
      boxes.flatMap(({ className, scrollHeight, clientHeight, scrollWidth, clientWidth }) => {
        const excess = Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth);
        return excess > 2 || className === "problem" ? `${className} by ${excess}` : [];
      }),
    );
    faults.push(...found.map((fault) => `${slide}: ${fault}`));
    // The next slide may share the figure, and must not inherit this one's moves.
    await type(page, "p");
    await nextFrames(page, 3);
    await type(page, "PageDown");
    if (await page.getByText("These are not the moves").count()) faults.push(`${slide}: astray`);
  }
  return faults;
}

for (const link of DECKS.flatMap((deck) =>
  ["en", "de", "fr", "es"].map((lang) => `deck=${deck}&lang=${lang}`),
)) {
  test(`every slide of ${link} fits a projector, from the single file`, async (t) => {
    const page = await newPage(t, { ...PROJECTOR, offline: true });
    await page.goto(`${pathToFileURL(join(root, "dist/hanoi-atlas.html"))}#${link}`);
    await ready(page);
    assert.deepEqual(await goThrough(page), []);
  });
}

test("every chapter can be shown as slides that fit", async (t) => {
  for (const chapter of CHAPTERS) {
    const page = await openAtlas(t, `chapter=${chapter}`, PROJECTOR);
    await page.getByRole("link", { name: "Show as slides" }).click();
    await ready(page);
    assert.deepEqual(await goThrough(page), [], chapter);
  }
});

test("a clicker turns and plays, the address keeps the place, and Escape leads to the section", async (t) => {
  const page = await openAtlas(t, "chapter=shortest&slide=1", PROJECTOR);
  await type(page, "PageDown", "ArrowRight", " ", "ArrowDown", "PageUp");
  await titled(page, "The recursive solution");
  assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
  await type(page, ".");
  await page.locator("[aria-current=step]", { hasText: "move disc n" }).waitFor();
  await type(page, "p");
  await page.waitForURL(/slide=4.*recursion\.step=/);
  await page.reload();
  await titled(page, "The recursive solution");
  await type(page, "End", "Home", "ArrowLeft", "PageDown", "PageDown", "PageDown");
  await page.waitForURL(/slide=4/);
  await type(page, "Escape");
  await titled(page, "The shortest way");
  assert.match(await linkOf(page), /^chapter=shortest&section=recursion&recursion\./);
  await page.goBack();
  await titled(page, "The recursive solution");
});

test("arrows turn the slide after a click on the board, but not after Tab or in a field", async (t) => {
  const page = await openAtlas(t, "deck=lecture&slide=2", PROJECTOR);
  await tapMoves(page, "02");
  await type(page, "ArrowRight");
  await titled(page, "The legend");
  await type(page, "ArrowLeft");
  await type(page, "Tab", "ArrowLeft", "Enter", "Escape");
  await titled(page, "The Tower of Hanoi");
  await page.getByRole("spinbutton").click();
  await type(page, "ArrowRight", "End");
  assert.match(await linkOf(page), /slide=2/);
  assert.equal(await stateOf(page), "3.2||1");
});

test("a slide sets its figure up, and a reload keeps what the lecturer changed", async (t) => {
  const page = await openAtlas(t, "deck=paper&slide=5", PROJECTOR);
  await sees(page, "From a random state to a tower on any peg.");
  await type(page, "PageDown");
  await sees(page, "From the tower on 1 to the tower on 3.");
  await press(page, "½→a");
  await page.waitForURL(/task=half/);
  await page.reload();
  await sees(page, "From the half-way state");
});

test("slides that share a figure do not share its moves, and Escape leads to its chapter", async (t) => {
  const link =
    "deck=paper&slide=5&five-puzzles.task=anyPerfect&five-puzzles.from=BCC&five-puzzles.trail=CA";
  const page = await openAtlas(t, link, PROJECTOR);
  await type(page, "PageDown");
  assert.equal(await linkOf(page), "chapter=play&deck=paper&slide=6");
  await type(page, "Escape");
  assert.equal(await linkOf(page), "chapter=random&section=puzzles");
});

test("on a host's page the keys are the host's until the slides have the focus", async (t) => {
  const page = await openHost(t, '<hanoi-atlas deck="graph"></hanoi-atlas>');
  await type(page, "PageDown");
  assert.equal(await linkOf(page), "deck=graph");
  await page.getByRole("heading").click();
  await type(page, "PageDown", "PageDown");
  await titled(page, "Three copies");
});

test("with numbered pegs no chapter shows a letter for one, and states are typed in numbers", async (t) => {
  const page = await openAtlas(t, "names=1", { viewport: { width: 1280, height: 6000 } });
  for (const chapter of CHAPTERS.slice(0, -1)) {
    await page.evaluate(
      (chapter) => document.querySelector("hanoi-atlas").goTo({ chapter }),
      chapter,
    );
    await nextFrames(page, 10);
    const words = await page.locator(".chapter").evaluate((chapter) => {
      chapter.querySelectorAll("p > code, .address").forEach((code) => (code.hidden = true));
      const labels = [...chapter.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel);
      return [chapter.innerText, ...labels].join("\n");
    });
    assert.equal(/.*\b([BC]|[A-D]{2,}|[Pp]eg A)\b.*/.exec(words)?.[0], undefined, chapter);
  }
  await page.goto(`${site.url}#names=1&options=true`);
  await page.getByLabel("Start", { exact: true }).fill("123");
  await type(page, "Enter");
  assert.equal(await stateOf(page), "3|2|1");
  await page.getByLabel("Settings and slides").click();
  await page.getByLabel("Peg names").selectOption("0 1 2");
  await peg(page, "0").focus();
  await type(page, "2", "0");
  assert.equal(await stateOf(page), "3.1|2|");
});

test("both rules run disc by disc on a typed state", async (t) => {
  const page = await openAtlas(t, "figure=on-path");
  await page.getByLabel("State", { exact: true }).fill("cbbbca");
  await type(page, "Enter");
  await sees(page, "Disc 2 is on its spare peg");
  await press(page, "Run it disc by disc");
  await sees(page, "Disc 6 is on its target, so add 32 moves.");

  await page.goto(`${site.url}#figure=automaton`);
  for (const [label, state] of Object.entries({ Start: "AB", Goal: "BA" })) {
    await page.getByRole("textbox", { name: label }).fill(state);
    await type(page, "Enter");
  }
  await sees(page, "disc 2 may move once or twice");
});

test("a kiosk leads nowhere, and left alone it starts afresh and plays", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await page.goto(`${site.url}#discs=2&kiosk`);
  await tapMoves(page, "AC");
  assert.equal(await page.getByRole("button", { name: "Share or save" }).count(), 0);
  await page.getByRole("link", { name: "References" }).click();
  await titled(page, "References");
  assert.equal(await page.locator('a[href^="https:"]').count(), 0);
  await page.clock.fastForward(110_000);
  assert.match(await linkOf(page), /references/);
  await page.clock.fastForward(11_000);
  await sees(page, "Solved in 3 moves");
  await page.keyboard.press("Shift");
  await ready(page);
  assert.equal(await linkOf(page), "chapter=play&kiosk=true&discs=2");

  await page.goto(`${site.url}#deck=paper&slide=24&kiosk`);
  await type(page, "PageUp", "Escape");
  for (const [wait, slide] of [
    [121_000, 24],
    [20_000, 25],
    [20_000, 24],
  ]) {
    await page.clock.fastForward(wait);
    await sees(page, `${slide} of 25`);
  }
});
