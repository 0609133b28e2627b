// Share's snippets, wherever the atlas is served from and wherever they are pasted.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import {
  newPage,
  openAtlas,
  openHost,
  press,
  ready,
  sees,
  site,
  startHost,
} from "../support/browser.js";

async function snippetsOf(page) {
  await press(page, "Share or save");
  await page.getByRole("button", { name: "Copy", disabled: false }).nth(2).waitFor();
  return Promise.all(
    ["allows scripts", "only iframes"].map((label) => page.getByLabel(label).inputValue()),
  );
}

test("without CORS the element's snippet says so and leaves a link, and the iframe works", async (t) => {
  const atlas = await openAtlas(t, "preset=row&discs=13&trail=AB");
  const [element, iframe] = await snippetsOf(atlas);
  await sees(atlas, "Access-Control-Allow-Origin");
  await atlas.locator(".preview").scrollIntoViewIfNeeded();
  await atlas.locator(".preview").getByText("To go 748").waitFor();
  await sees(await openHost(t, element.replace(site.url, "/"), { script: "" }), "To go 748");
  const elsewhere = await openHost(t, element, { script: "", noisy: true });
  await elsewhere.getByRole("link", { name: "The puzzle and its state graph" }).click();
  await sees(elsewhere, "To go 748");

  const host = await openHost(t, iframe, { script: "", permissions: ["clipboard-read"] });
  const frame = host.frameLocator("iframe");
  await sees(frame, "To go 748");
  assert.deepEqual(await host.frames()[1].evaluate(() => [origin, document.fullscreenEnabled]), [
    "null",
    true,
  ]);
  await press(frame, "Share or save");
  await press(frame, "Copy");
  await sees(frame, "Copied");
  assert.match(await host.evaluate(() => navigator.clipboard.readText()), /index\.html#.*trail=AB/);
});

test("a host that follows the reported height gets a frame in which nothing scrolls", async (t) => {
  const follow = `addEventListener("message", ({ data }) => (document.querySelector("iframe").height = data.height))`;
  for (const [figure, width] of [
    ["check", 340],
    ["first-square", 760],
    ["five-puzzles", 560],
  ]) {
    const frame = `<iframe src="embed.html#figure=${figure}" width="${width}" height="400" sandbox="allow-scripts"></iframe>`;
    const page = await openHost(t, `<script>${follow}</script>${frame}`, { script: "" });
    await page.frameLocator("iframe").locator("figure").waitFor();
    await page.frames()[1].waitForFunction(() => {
      const atlas = document.querySelector("hanoi-atlas");
      const { scrollHeight, clientHeight } = atlas.shadowRoot.querySelector("figure");
      return innerHeight !== 400 && scrollHeight <= clientHeight;
    });
  }
});

test("the single file offers no snippet, from disk or alone on a host", async (t) => {
  const alone = await startHost({ refuse: (path) => !path.endsWith("hanoi-atlas.html") });
  for (const address of [
    pathToFileURL(join(root, "dist/hanoi-atlas.html")).href,
    `${alone.url}hanoi-atlas.html`,
  ]) {
    const page = await newPage(t, { noisy: true });
    await page.goto(address);
    await press(page, "Share or save");
    await sees(page, "put the whole dist folder on a web host");
    assert.equal(await page.locator(".copyable").count(), 1);
  }
});

test(
  "both snippets of the development server work on another site",
  { timeout: 300_000 },
  async (t) => {
    const server = spawn(process.execPath, ["scripts/start.js"], {
      cwd: root,
      stdio: ["ignore", "pipe", "ignore"],
    });
    t.after(() => server.kill());
    let address;
    for await (const line of server.stdout) if ((address = /http\S+/.exec(line)?.[0])) break;
    const page = await newPage(t);
    await page.goto(`${address}#preset=row&discs=13`);
    await ready(page);
    const [element, iframe] = await snippetsOf(page);
    assert.equal(await page.getByText("Access-Control-Allow-Origin").count(), 0);
    await sees(await openHost(t, element, { script: "" }), "To go 749");
    await sees((await openHost(t, iframe, { script: "" })).frameLocator("iframe"), "To go 749");
    const source = await fetch(`${address}www/api/index.js`, {
      headers: { origin: "http://127.0.0.1:1" },
    });
    assert.equal(source.headers.get("access-control-allow-origin"), null);
  },
);

test("a host's own ground or ink chooses the scheme", async (t) => {
  const cases = [
    ["dark", "--hanoi-panel: #fff", "light"],
    ["light", "--hanoi-panel: oklch(0.2 0.05 250)", "dark"],
    ["dark", "--hanoi-ink: navy", "light"],
    ["dark", "--hanoi-panel: light-dark(white, black)", "dark"],
    ["dark", "--hanoi-panel: transparent", "dark"],
  ];
  for (const [colorScheme, style, scheme] of cases) {
    const page = await openHost(t, `<hanoi-atlas style="${style}"></hanoi-atlas>`, { colorScheme });
    await page.locator(`.atlas.${scheme}`).waitFor();
    await page.evaluate(() => document.querySelector("hanoi-atlas").removeAttribute("style"));
    await page.locator(`.atlas.${colorScheme}`).waitFor();
  }
});

test("the site has a description and a picture for a posted link", async (t) => {
  const page = await openAtlas(t);
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await content("description"), /Tower of Hanoi/);
  assert.ok((await fetch(new URL(await content("image"), site.url))).ok);
});
