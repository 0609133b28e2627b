import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { CHAPTERS } from "../../www/chapters/index.js";
import {
  assertIdle,
  countWork,
  isPainted,
  newPage,
  nextFrames,
  openAtlas,
  openHost,
  peg,
  press,
  ready,
  sees,
  startHost,
  stateOf,
  tapMoves,
} from "../support/browser.js";
import { examples, readDoc } from "../support/docs.js";

const PLAIN = "<hanoi-atlas></hanoi-atlas>";
/** Its optimum is too much for the main thread. */
const NEEDS_WORKER = '<hanoi-atlas preset="row" discs="13"></hanoi-atlas>';
const FROM_WORKER = "To go 749";
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

test("attributes, properties, methods and events", async (t) => {
  const page = await openHost(t, '<hanoi-atlas discs="2" view="board"></hanoi-atlas>');
  const log = await page.evaluate(async () => {
    const [atlas, log] = [document.querySelector("hanoi-atlas"), []];
    for (const type of ["hanoi-move", "hanoi-solved"])
      document.addEventListener(type, ({ detail }) => log.push(`${type} ${detail.moves}`));
    await atlas.move(0, "B");
    log.push(atlas.state, await atlas.move(0, 1).catch((error) => error.code));
    await atlas.play();
    await new Promise((resolve) => atlas.addEventListener("hanoi-solved", resolve));
    await atlas.reset();
    log.push(atlas.state);
    atlas.setAttribute("discs", "1");
    await atlas.ready;
    log.push(atlas.puzzle);
    atlas.puzzle = { discs: 2, pegs: 4, from: "AB" };
    await atlas.move(1, 3);
    atlas.setAttribute("theme", "dark");
    await atlas.ready;
    return [...log, atlas.state];
  });
  assert.deepEqual(log, [
    "hanoi-move 1",
    [[2], [1], []],
    "invalid-argument",
    "hanoi-move 2",
    "hanoi-move 3",
    "hanoi-solved 3",
    [[2, 1], [], []],
    { discs: 1 },
    "hanoi-move 1",
    [[2], [], [], [1]],
  ]);
  assert.equal(await page.getByRole("application").count(), 0);
});

test("hanoi-solved says who solved it, and Redo is no new solution", async (t) => {
  const init = () =>
    addEventListener("hanoi-solved", ({ detail }) => (window.heard ??= []).push(detail.by));
  const page = await openHost(t, '<hanoi-atlas discs="2" speed="30"></hanoi-atlas>', { init });
  await tapMoves(page, "AB AC BC");
  for (const name of ["Undo", "Redo", "Undo", "Solve"]) await press(page, name);
  await sees(page, "Solved in 3 moves");
  for (const name of ["Undo", "Redo", "Reset"]) await press(page, name);
  await tapMoves(page, "AB AC BC");
  assert.deepEqual(await page.evaluate(() => window.heard), ["reader", "solver", "reader"]);
});

test("autoplay, locked and the walk view", async (t) => {
  await sees(
    await openHost(t, '<hanoi-atlas discs="2" autoplay></hanoi-atlas>'),
    "Solved in 3 moves",
  );
  const page = await openHost(t, '<hanoi-atlas view="walk" locked></hanoi-atlas>');
  await sees(page, "1274/9");
  assert.equal(await page.getByRole("spinbutton").count(), 0);
});

test("the script comes from another origin, under a sub-path, with the wrong type for wasm", async (t) => {
  const other = await startHost({
    prefix: "/a/b/",
    headers: { "access-control-allow-origin": "*" },
    types: { ".wasm": "text/plain" },
  });
  await sees(
    await openHost(t, NEEDS_WORKER, { script: `${other.url}hanoi-atlas.js` }),
    FROM_WORKER,
  );
  const page = await newPage(t);
  await page.goto(`${other.url}#chapter=graph`);
  await sees(page, "Why a triangle");
});

test("a strict policy is enough for the element, the atlas and embed.html", async (t) => {
  const page = await openHost(t, NEEDS_WORKER, {
    host: { headers: { "content-security-policy": STRICT } },
  });
  await sees(page, FROM_WORKER);
  await press(page, "Share or save");
  await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
  await page.goto(`${page.server.url}embed.html#preset=row&discs=13`);
  await sees(page, FROM_WORKER);
  await page.goto(`${page.server.url}#figure=endings`);
  await sees(page, "40/49");
});

test("where no worker can start, small jobs run and large ones say why not", async (t) => {
  const host = { headers: { "content-security-policy": `${STRICT}; worker-src 'none'` } };
  const page = await openHost(t, `${PLAIN}<hanoi-atlas figure="korf"></hanoi-atlas>`, {
    host,
    noisy: true,
  });
  await sees(page, "To go 7");
  await press(page, "Search all 1.07 billion states");
  await sees(page, "This job needs a worker");
});

test("twenty elements share one module, and rest while off screen", async (t) => {
  const page = await openHost(
    t,
    `<div style="height: 900px"></div>${'<hanoi-atlas discs="9" autoplay></hanoi-atlas>'.repeat(20)}`,
    { init: countWork },
  );
  await assertIdle(page);
  assert.deepEqual(
    await page.evaluate(() => [window.counts.compiled, window.counts.paints]),
    [1, 0],
  );
  assert.equal(page.server.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  const last = page.locator("hanoi-atlas").last();
  await last.scrollIntoViewIfNeeded();
  await sees(last, "Moves 2");
});

test("cancelling in one element disturbs no other", async (t) => {
  const page = await openHost(
    t,
    '<hanoi-atlas figure="korf" discs="17"></hanoi-atlas><hanoi-atlas figure="korf" discs="13"></hanoi-atlas>',
    { viewport: { width: 1000, height: 1600 } },
  );
  await press(page, "Search all 17.2 billion states");
  await press(page, "Search all 67,108,864 states");
  await press(page, "Cancel");
  await sees(page, "Moves to the farthest states");
});

test("adding and removing an element 200 times leaks nothing", async (t) => {
  const init = () => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => (window.instance = await instantiate(...args));
  };
  const page = await openHost(t, "", { init });
  const session = await page.context().newCDPSession(page);
  async function churn(times) {
    const wasm = await page.evaluate(async (times) => {
      for (let round = 0; round < times; round++) {
        const atlas = document.body.appendChild(document.createElement("hanoi-atlas"));
        atlas.setAttribute("discs", "40");
        await atlas.play();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        atlas.remove();
      }
      return window.instance.exports.memory.buffer.byteLength;
    }, times);
    await nextFrames(page, 3);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    return { wasm, ...(await session.send("Memory.getDOMCounters")) };
  }
  const [before, after] = [await churn(60), await churn(200)];
  assert.ok(
    after.nodes < before.nodes + 400 &&
      after.jsEventListeners < before.jsEventListeners + 100 &&
      after.wasm < before.wasm + 1e6,
    JSON.stringify([before, after]),
  );
});

test("loading the script twice is harmless", async (t) => {
  const other = await startHost({ headers: { "access-control-allow-origin": "*" } });
  const page = await openHost(
    t,
    `<script type="module" src="${other.url}hanoi-atlas.js"></script>${PLAIN}`,
  );
  await tapMoves(page, "AC");
  await sees(page, "To go 6");
});

const PLACES = {
  "someone's shadow root": `<div><template shadowrootmode="open">${PLAIN}</template></div>`,
  "a tab that is shown later": `<div hidden>${PLAIN}</div><script type="module">document.querySelector("hanoi-atlas").ready.then(() => (document.querySelector("div").hidden = false))</script>`,
  "a 280-pixel column": `<div style="width: 280px">${PLAIN}</div>`,
  "a flex row": `<div style="display: flex">${PLAIN}</div>`,
  "aggressive CSS": `<style>* { font: italic 40px/3 fantasy !important; color: red !important; letter-spacing: 9px; text-transform: uppercase; direction: rtl } canvas, button, div { display: none !important }</style>${PLAIN}`,
  "a scaled slide": `<div style="transform: translate(90px, 40px) scale(0.55)">${PLAIN}</div>`,
};

for (const [place, body] of Object.entries(PLACES)) {
  test(`it works in ${place}`, async (t) => {
    const page = await openHost(t, body);
    await tapMoves(page, "AC AB");
    await sees(page, "To go 5");
    assert.ok(await isPainted(page.getByRole("application")));
    const look = await page
      .locator(".tally")
      .evaluate((tally) => [
        getComputedStyle(tally).fontSize,
        getComputedStyle(tally).textTransform,
      ]);
    assert.deepEqual(look, ["16px", "none"]);
    assert.ok(
      await page
        .locator("figure")
        .evaluate((figure) => figure.scrollWidth <= figure.clientWidth && figure.clientWidth > 270),
    );
  });
}

test("canvases follow the pixel ratio and the host's colours", async (t) => {
  const page = await openHost(t, PLAIN);
  const canvas = await page.locator("canvas").first().elementHandle();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 1280,
    height: 801,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await page.waitForFunction(
    (canvas) => Math.abs(canvas.width - 2 * canvas.clientWidth) <= 1,
    canvas,
  );
  await page.evaluate(() => document.body.style.setProperty("--hanoi-peg-b", "#010203"));
  await page.waitForFunction(
    (canvas) =>
      new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      ).includes(0xff030201),
    canvas,
  );
});

test("it leaves the host its wheel, keys, address and Tab order", async (t) => {
  const page = await openHost(
    t,
    `<input id="before"><hanoi-atlas chapter="play"></hanoi-atlas><input id="after"><div style="height: 2000px"></div>`,
  );
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await page.locator("#before").pressSequentially("ac");
  assert.equal(await stateOf(page), "3.2.1||");
  for (let stops = 0; (await page.evaluate(() => document.activeElement.id)) !== "after"; stops++) {
    assert.ok(stops < 40);
    await page.keyboard.press("Tab");
  }
  await page.getByRole("application").hover();
  const top = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 50);
  await page.waitForFunction((top) => scrollY > top, top);
  await tapMoves(page, "AC");
  await page.getByRole("link", { name: "Why is it a triangle?" }).click();
  await sees(page, "Why a triangle");
  assert.equal(page.url(), `${page.server.url}host.html`);
});

test("a bad attribute is shown in place and fires hanoi-error, until it is mended", async (t) => {
  const init = () =>
    addEventListener("hanoi-error", ({ detail }) => (window.heard ??= []).push(detail.field));
  const page = await openHost(
    t,
    '<hanoi-atlas discs="<b>"></hanoi-atlas><hanoi-atlas figure="pascal" discs="99"></hanoi-atlas>',
    { init },
  );
  await sees(page, 'discs: expected a whole number, but got "<b>"');
  await sees(page, "discs: expected 1 to 6");
  assert.deepEqual(await page.evaluate(() => window.heard), ["discs", "discs"]);
  await page.evaluate(() =>
    document.querySelectorAll("hanoi-atlas").forEach((atlas) => atlas.setAttribute("discs", "2")),
  );
  await sees(page, "To go 3");
  await sees(page, "4 rows have 9 odd numbers");
});

test("if the wasm cannot load, the element's children stay", async (t) => {
  const host = { refuse: (path) => path.endsWith(".wasm") };
  const page = await openHost(t, "<hanoi-atlas><p>A picture instead</p></hanoi-atlas>", {
    host,
    noisy: true,
  });
  await sees(page, "could not be loaded");
  assert.ok(await page.getByText("A picture instead").isVisible());
});

test("lang picks the words and the numbers, and a host's messages come first", async (t) => {
  const page = await openHost(t, '<hanoi-atlas discs="12" lang="de-DE"></hanoi-atlas>');
  await sees(page, "4.095");
  await page.evaluate(
    () => (document.querySelector("hanoi-atlas").messages = { "control.hint": "Psst" }),
  );
  await press(page, "Psst");
  await sees(page, /Scheibe 1/);
});

test("the single file works from disk with no network, every chapter included", async (t) => {
  const page = await newPage(t, { offline: true });
  const file = pathToFileURL(join(root, "dist/hanoi-atlas.html"));
  page.on("request", (request) =>
    assert.match(request.url(), /^(blob:|data:|file:.*hanoi-atlas\.html)/),
  );
  await page.goto(`${file}#preset=row&discs=13`);
  await sees(page, FROM_WORKER);
  for (const [index, chapter] of CHAPTERS.entries()) {
    await page.locator("nav a").nth(index).click();
    await page.waitForFunction(
      (chapter) => document.querySelector("hanoi-atlas").link.includes(`chapter=${chapter}`),
      chapter,
    );
    await ready(page);
    assert.equal(await page.locator("h1").count(), 1);
  }
});

test("printing draws the figures that were never on screen", async (t) => {
  const page = await openAtlas(t, "chapter=graph", { colorScheme: "dark" });
  const pdf = await page.pdf();
  assert.ok(pdf.length > 50_000);
  assert.ok(await isPainted(page.locator('[data-name="pascal"] canvas')));
});

test("the snippets in the docs work", async (t) => {
  const blocks = ["README.md", "docs/embedding.md"].flatMap((path) => examples(path, "html"));
  assert.ok(blocks.length > 3);
  for (const block of blocks) {
    const page = await openHost(t, block, { script: block.includes("<iframe") ? "" : undefined });
    const scope = block.includes("<iframe") ? page.frameLocator("iframe") : page;
    await (block.includes("lang=") ? scope.locator(".pegs").first() : peg(scope, "A")).waitFor();
  }
});

test("the docs name every figure and every custom property", () => {
  const page = readDoc("docs/embedding.md");
  const styles = ["theme", "stage", "figures", "prose", "fitted"]
    .map((name) => readDoc(`www/styles/${name}.css`))
    .join("");
  for (const [property] of styles.matchAll(/--hanoi-(?!peg-[b-i])[\w-]+/g))
    assert.ok(page.includes(`\`${property}\``), property);
  for (const [, name] of readDoc("www/text/en.js").matchAll(/"figure\.([\w-]+)"/g))
    assert.ok(page.includes(`\`${name}\``), name);
});
