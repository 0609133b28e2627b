import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, openAtlas, ready, sees, site, startHost } from "../support/browser.js";

/** What Safari 16.4 lacks, as far as a script can take it away. */
function asSafari16() {
  const lacking = [
    [AbortSignal, "any"],
    [Promise, "withResolvers"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [URL, "canParse"],
    [URL, "parse"],
    [window, "requestIdleCallback"],
    ...["union", "intersection", "difference"].map((name) => [Set.prototype, name]),
  ];
  for (const [owner, name] of lacking) delete owner[name];
  addEventListener("scrollend", (event) => event.stopImmediatePropagation(), true);
}

test("with only what Safari 16.4 has, workers run and Back finds the reader's place", async (t) => {
  const page = await openAtlas(t, "preset=row&discs=13", { init: asSafari16 });
  await sees(page, "To go 749");
  await page.getByRole("link", { name: "Variants", exact: true }).click();
  await page.locator('[data-name="antwerpen"]').scrollIntoViewIfNeeded();
  await sees(page, "as the formula says");
  const top = await page.evaluate(() => scrollY);
  await page.waitForFunction((top) => history.state.top === top, top);
  await page.getByRole("link", { name: "Glossary" }).dispatchEvent("click");
  await page.getByRole("heading", { name: "Glossary" }).waitFor();
  await page.goBack();
  await ready(page);
  await page.waitForFunction((top) => Math.abs(scrollY - top) < 200, top);
  assert.equal(await page.locator(".problem").count(), 0);
});

test("an older browser is told so, in its language", async (t) => {
  const lacks = [() => delete window.WebAssembly, () => (CSS.supports = () => false)];
  for (const [index, file] of ["", "embed.html", "hanoi-atlas.html"].entries()) {
    const page = await newPage(t, { init: lacks[index % 2], locale: "fr" });
    await page.goto(site.url + file);
    await sees(page, /Ce navigateur est trop ancien.*Safari 16\.4/);
  }
});

test("a script that does not arrive is not waited for", async (t) => {
  const host = await startHost({ refuse: (path) => path.includes("stage") });
  const page = await newPage(t, { noisy: true });
  await page.goto(host.url);
  await sees(page, "could not be loaded");
});
