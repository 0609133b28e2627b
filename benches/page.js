// The built page in Chromium: its download, its frames, and each chapter's heaviest action.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { formatMoves, solve } from "hanoi-atlas";
import { root } from "../scripts/shell.js";
import { chromiumFlags, needChromium } from "../scripts/toolchain.js";
import { dice } from "../tests/support/dice.js";
import { serve } from "../tests/support/server.js";

/** Records each long task, and the script of each frame with the drawing that it sets off. */
function instrument() {
  const watch = (window.watch = { longest: 0, frames: new Map() });
  new PerformanceObserver((list) =>
    list
      .getEntries()
      .forEach(({ duration }) => (watch.longest = Math.max(watch.longest, duration))),
  ).observe({ type: "longtask" });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request(async (time) => {
      const began = performance.now();
      callback(time);
      for (let turn = 0; turn < 40; turn++) await null;
      watch.frames.set(time, (watch.frames.get(time) ?? 0) + performance.now() - began);
    });
}

const press = (page, name) => page.getByRole("button", { name }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const fullSpeed = (page, fraction = "1") => page.getByLabel("Speed").fill(fraction);
const FOLLOW = "Zoom in on the current state";

const DRAWINGS = [
  "london",
  "london-family",
  "antwerpen",
  "irregular",
  "relaxed",
  "lifting",
  "all-ways",
];

/** In the page: opens a figure, and gives the time from its graph's coming on screen to the frame that shows it. */
async function draw(figure) {
  location.hash = `figure=${figure}`;
  const { shadowRoot } = document.querySelector("hanoi-atlas");
  let began = performance.now();
  for (let isDrawn = false; !isDrawn;) {
    await new Promise(requestAnimationFrame);
    const graph = shadowRoot.querySelector("hanoi-atlas-graph");
    if (!graph?.showing) began = performance.now();
    else isDrawn = graph.querySelector("[aria-busy=false]");
  }
  return { ms: performance.now() - began };
}

function cases(seed) {
  const { state } = dice(seed);
  const pair = (discs, pegs = 3) =>
    `discs=${discs}&pegs=${pegs}&from=0${state(discs - 1, pegs)}&to=1${state(discs - 1, pegs)}`;
  const playing = (before) => async (page) => {
    await press(page, "Solve");
    await before?.(page);
    await page.waitForTimeout(2500);
  };
  return {
    frames: {
      idle: ["discs=64", (page) => page.waitForTimeout(1000)],
      "3 discs playing": ["discs=3", playing()],
      "7 discs at top speed": [pair(7), playing(fullSpeed)],
      "64 discs at top speed": [pair(64), playing(fullSpeed)],
      "64 discs, linear, at top speed": ["preset=linear&discs=64", playing(fullSpeed)],
      "64 discs, diving through every zoom": [
        pair(64),
        playing((page) => press(page, FOLLOW).then(() => page.waitForTimeout(4500))),
      ],
      "64 discs, diving, coloured by distance": [
        "figure=gasket&distance=true",
        playing((page) => press(page, FOLLOW).then(() => page.waitForTimeout(4500))),
      ],
      "64 discs, random moves at top speed": [
        pair(64),
        (page) =>
          press(page, "More options")
            .then(() => press(page, "Random moves"))
            .then(() => fullSpeed(page))
            .then(() => page.waitForTimeout(2500)),
      ],
      "four pegs, 6 discs, diving": [pair(6, 4), playing((page) => press(page, FOLLOW))],
      ...Object.fromEntries(
        DRAWINGS.map((figure) => [
          `${figure}, diving`,
          [`figure=${figure}`, playing((page) => press(page, FOLLOW))],
        ]),
      ),
      "london-family, unfolding": [
        "figure=london-family",
        (page) => press(page, "With colours").then(() => page.waitForTimeout(1000)),
      ],
    },
    actions: {
      ...Object.fromEntries(
        DRAWINGS.map((figure) => [
          `the drawing of ${figure}`,
          ["figure=first-square", (page) => page.evaluate(draw, figure)],
        ]),
      ),
      "Play: solving four pegs, 15 discs": [
        "",
        (page) =>
          page
            .evaluate((link) => (location.hash = link), pair(15, 4))
            .then(() => sees(page, /To go(, at most)? \d\d/)),
      ],
      "The graph: Pascal's triangle, 6 discs": [
        "figure=pascal&discs=5",
        (page) => press(page, "one more").then(() => sees(page, "6 discs have 729")),
      ],
      "The shortest way: the monks at the top rate": [
        "figure=legend",
        (page) => fullSpeed(page, "9").then(() => sees(page, "64 of the 64")),
      ],
      "Random moves: a crowd of 20,000, 7 discs": [
        "figure=five-puzzles&discs=7",
        (page) => press(page, "Release a crowd").then(() => sees(page, "Mean of 20,000")),
      ],
      "Random moves: the curve for 64 discs": [
        "figure=deadline&discs=63",
        (page) =>
          page
            .getByLabel("Discs")
            .fill("64")
            .then(() => sees(page, /2\.58.*63\.1%/)),
      ],
      "Variants: Antwerpen, 21 a tower": [
        "figure=antwerpen&discs=20",
        (page) => press(page, "one more").then(() => sees(page, "To go 25,165,646")),
      ],
      "More pegs: Korf's search": [
        "figure=korf&discs=14",
        (page) => press(page, "one more").then(() => sees(page, /^588$/)),
      ],
      "More pegs: Lucas, mixed": [
        "figure=lucas&task=sorted",
        (page) => press(page, "Mixed").then(() => sees(page, "To go 63")),
      ],
      "More pegs: the Frame–Stewart table": [
        "figure=ionah",
        (page) =>
          page
            .evaluate(() => (location.hash = "figure=frame-stewart"))
            .then(() => sees(page, "18,433")),
      ],
      "Sequences: the greedy word, 6 discs": [
        "figure=greedy&discs=5",
        (page) => press(page, "one more").then(() => sees(page, "To go 63")),
      ],
      "Check: a file of a million moves": [
        "figure=check&discs=20",
        async (page, path) => {
          const [chooser] = await Promise.all([
            page.waitForEvent("filechooser"),
            press(page, "Open a file"),
          ]);
          await chooser.setFiles(path);
          await sees(page, "Optimal.");
        },
        async () => {
          const path = join(root, "target/bench/moves.txt");
          writeFileSync(path, await formatMoves(await solve({ discs: 20 })));
          return path;
        },
      ],
    },
  };
}

export async function* benchPage(seed, wanted) {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: needChromium(), args: chromiumFlags });
  async function open(prepare) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(instrument);
    const session = await page.context().newCDPSession(page);
    await prepare?.(session);
    return { page, session };
  }

  try {
    for (const path of ["index.html", "embed.html"].filter((path) =>
      wanted.test(`page: ${path}`),
    )) {
      const { page } = await open((session) =>
        session.send("Emulation.setCPUThrottlingRate", { rate: 4 }),
      );
      site.requests.length = 0;
      await page.goto(site.url + path, { waitUntil: "commit" });
      const playable = await page.waitForFunction(
        () =>
          document.querySelector("hanoi-atlas")?.shadowRoot?.querySelector(".pegs button") &&
          performance.now(),
      );
      const bytes = [...new Set(site.requests)].reduce(
        (sum, file) => sum + gzipSync(readFileSync(join(root, "dist", file))).length,
        0,
      );
      yield {
        name: `page: ${path} until playable, processor slowed 4×`,
        ms: await playable.jsonValue(),
        answer: `${Math.round(bytes / 1000)} kB gzipped`,
      };
      await page.close();
    }

    for (const [kind, group] of Object.entries(cases(seed))) {
      for (const [title, [link, act, makeInput]] of Object.entries(group)) {
        const name = kind === "frames" ? `frame: ${title}` : `page, ${title}`;
        if (!wanted.test(name)) continue;
        const [{ page, session }, input] = [await open(), await makeInput?.()];
        await page.goto(`${site.url}#${link}`);
        await page.waitForTimeout(1200);
        await page.evaluate(() => Object.assign(window.watch, { longest: 0, frames: new Map() }));
        const began = performance.now();
        const elapsed = (await act(page, input))?.ms ?? performance.now() - began;
        await page.waitForTimeout(200);
        const { longest, frames } = await page.evaluate(() => ({
          ...window.watch,
          frames: [...window.watch.frames.values()].sort((a, b) => a - b),
        }));
        const mb = (await session.send("Runtime.getHeapUsage")).totalSize / 1e6;
        const task = longest ? `longest task ${longest} ms` : "no task over 50 ms";
        const worst = `${frames.length} frames, worst ${(frames.at(-1) ?? 0).toFixed(1)} ms; ${task}`;
        yield {
          name,
          mb,
          ...(kind === "frames"
            ? { ms: frames[Math.floor(frames.length * 0.95)] ?? 0, answer: worst }
            : { ms: elapsed, answer: task }),
        };
        await page.close();
      }
    }
  } finally {
    site.close();
    await browser.close();
  }
}
