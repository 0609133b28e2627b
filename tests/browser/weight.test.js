// What a visitor downloads, and when.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.js";
import { isPainted, newPage, openHost, press, sees, startHost } from "../support/browser.js";

/** In gzipped bytes. */
const weightOf = ({ requests }) =>
  [...new Set(requests)]
    .filter((path) => !["/favicon.ico", "/host.html"].includes(path))
    .map((path) => readFileSync(join(root, "dist", path.replace(/\/$/, "/index.html"))))
    .reduce((sum, file) => sum + gzipSync(file).length, 0);

async function makeFirstMove(scope) {
  for (const peg of [0, 2]) await scope.locator(".pegs button").nth(peg).click();
  await scope.locator(".tally b", { hasText: /^1$/ }).waitFor();
  assert.ok(await isPainted(scope.getByRole("application")));
}

for (const locale of ["en-GB", "de", "fr", "es"]) {
  test(`the first move costs at most 180 kB, in ${locale}`, async (t) => {
    const [host, page] = [await startHost(), await newPage(t, { locale })];
    await page.goto(host.url);
    await makeFirstMove(page);
    await page.locator(".toolbar .primary").click();
    await page.locator(".transport").waitFor();
    t.diagnostic(`${weightOf(host)} bytes`);
    assert.ok(weightOf(host) <= 180_000, `${weightOf(host)} bytes`);
  });
}

test("in a sandbox without CORS it costs at most 250 kB, and the rest comes when it is wanted", async (t) => {
  const frame =
    '<iframe src="embed.html" sandbox="allow-scripts" width="760" height="600"></iframe>';
  const page = await openHost(t, frame, { script: "" });
  await makeFirstMove(page.frameLocator("iframe"));
  t.diagnostic(`${weightOf(page.server)} bytes`);
  assert.ok(weightOf(page.server) <= 250_000, `${weightOf(page.server)} bytes`);
  await page
    .frames()[1]
    .evaluate(() => (location.hash = "chapter=pegs&lang=fr&preset=row&discs=13"));
  await page.frameLocator("iframe").locator('[data-name="korf"]').waitFor();
  await page.frames()[1].evaluate(() => (location.hash = "preset=row&discs=13"));
  await sees(page.frameLocator("iframe"), "To go 749");
});

test("bad input on the first screen is explained, though the small module cannot", async (t) => {
  const page = await openHost(t, "<hanoi-atlas options></hanoi-atlas>");
  await page.getByLabel("Start", { exact: true }).fill("AAD");
  await page.keyboard.press("Enter");
  await sees(page, "Start: there is no such peg; use A to C");
  await sees(
    await openHost(t, '<hanoi-atlas discs="65"></hanoi-atlas>'),
    /discs: use (1 to|at most) 64/,
  );
});

test("when a later download fails, the page stands, says so, and recovers", async (t) => {
  let isCut = true;
  const host = await startHost({ refuse: (path) => isCut && /hanoi_bg|\/fr-/.test(path) });
  const cases = [
    ["figure=heat-map", /takes [\d,.]+ moves on average/],
    ["figure=check", "1 more than the shortest"],
    ["preset=london", "To go 5"],
  ];
  for (const [link, words] of cases) {
    const page = await newPage(t, { noisy: true });
    isCut = true;
    await page.goto(`${host.url}#${link}`);
    await page.locator(".setback").waitFor();
    isCut = false;
    await press(page, "Try again");
    await sees(page, words);
    assert.equal(await page.locator(".setback, .problem").count(), 0);
  }
  const page = await newPage(t, { noisy: true });
  isCut = true;
  await page.goto(host.url);
  await page.getByLabel("Settings and slides").click();
  await page.getByLabel("Language").selectOption("Français");
  await page.locator(".setback").waitFor();
  await makeFirstMove(page);
});
