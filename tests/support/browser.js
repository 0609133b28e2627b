import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { chromiumFlags, needChromium } from "../../scripts/toolchain.js";
import { serve } from "./server.js";

const browser = await chromium.launch({ executablePath: needChromium(), args: chromiumFlags });
const servers = [];
after(async () => {
  await browser.close();
  servers.forEach((server) => server.close());
});

/** A host that outlives the pages that visit it. */
export const startHost = async (options) => servers[servers.push(await serve(options)) - 1];
export const site = await startHost();

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** A page that fails its test if it logs an error, unless `noisy` says that it may. */
export async function newPage(t, { noisy, init, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on(
    "console",
    (message) => !noisy && message.type() === "error" && errors.push(message.text()),
  );
  if (init) await page.addInitScript(init);
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

export async function ready(frame) {
  await frame.evaluate(async () => {
    await customElements.whenDefined("hanoi-atlas");
    await Promise.all([...document.querySelectorAll("hanoi-atlas")].map((atlas) => atlas.ready));
  });
}

/** The atlas at a link. */
export async function openAtlas(t, link = "", options = {}) {
  const page = await newPage(t, options);
  await page.goto(`${site.url}#${link}`);
  await ready(page);
  return page;
}

/** Someone else's page, beside the built files unless `host` says otherwise. */
export async function openHost(t, body, { host = {}, script = "hanoi-atlas.js", ...options } = {}) {
  const server = await startHost(host);
  const head = script ? `<script type="module" src="${script}"></script>` : "";
  server.pages[`${host.prefix ?? "/"}host.html`] =
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${head}<body>${body}</body></html>`;
  const page = await newPage(t, options);
  await page.goto(`${server.url}host.html`);
  if (script) await ready(page);
  return Object.assign(page, { server });
}

export const press = (scope, name) =>
  scope.getByRole("button", { name, exact: true }).first().click();
export const peg = (scope, letter) =>
  scope.getByRole("button", { name: new RegExp(`^Peg ${letter}`) }).first();
export const stateOf = (page) =>
  page.evaluate(() =>
    document
      .querySelector("hanoi-atlas")
      .state.map((stack) => stack.join("."))
      .join("|"),
  );
export const sees = (scope, text) => scope.getByText(text).first().waitFor();

/** The file that an act hands the reader. */
export async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

export async function tapMoves(page, moves) {
  for (const letter of moves.replaceAll(" ", "")) await peg(page, letter).click();
}

/** Whether anything has been drawn on a canvas. */
export const isPainted = (canvas) =>
  canvas.evaluate(async (element) => {
    const hasInk = () =>
      element
        .getContext("2d")
        .getImageData(0, 0, element.width, element.height)
        .data.some((byte) => byte > 0);
    for (let frame = 0; frame < 120 && !hasInk(); frame++) await new Promise(requestAnimationFrame);
    return hasInk();
  });

/** Counts, in `window.counts`, what a page draws, compiles and starts. */
export function countWork() {
  const counts = (window.counts = { paints: 0, frames: 0, compiled: 0, workers: 0 });
  const spy = (owner, name, key, step = 1) => {
    const original = owner[name];
    owner[name] = function (...args) {
      counts[key] += step;
      return original.apply(this, args);
    };
  };
  spy(CanvasRenderingContext2D.prototype, "clearRect", "paints");
  window.uncountedFrame = requestAnimationFrame.bind(window);
  spy(window, "requestAnimationFrame", "frames");
  spy(WebAssembly, "compile", "compiled");
  spy(Worker.prototype, "terminate", "workers", -1);
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      counts.workers += 1;
    }
  };
}

/** Lets the browser draw so many frames. */
export const nextFrames = (page, count) =>
  page.evaluate(async (count) => {
    const request = window.uncountedFrame ?? requestAnimationFrame;
    for (let frame = 0; frame < count; frame++) await new Promise((resolve) => request(resolve));
  }, count);

/** Checks that the page comes to rest: twenty frames go by in which it does no work. */
export async function assertIdle(page) {
  const counts = () => page.evaluate(() => JSON.stringify(window.counts));
  for (let tries = 0, before; before !== (before = await counts()); tries++) {
    assert.ok(tries < 50, "the page keeps working");
    await nextFrames(page, 20);
  }
}
