// One page that tests itself and posts the outcome, so that any browser can run it with no driver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { wantFirefox, wantWebKit } from "../../scripts/toolchain.js";
import { newPage } from "../support/browser.js";
import { serve } from "../support/server.js";

async function smoke() {
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  const atlas = document.querySelector("hanoi-atlas");
  const all = (selector) => [...atlas.shadowRoot.querySelectorAll(selector)];
  const until = async (what, holds) => {
    for (let tries = 0; !holds(); tries++) {
      if (tries > 300) throw new Error(`Never saw ${what}.`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  };
  const sees = (text) =>
    until(text, () => atlas.shadowRoot.textContent.replace(/\s+/g, " ").includes(text));
  const hasInk = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  try {
    await import("/hanoi-atlas.js");
    await sees("To go 7");
    await until("both pictures", () => all("canvas").every(hasInk));
    [0, 2].forEach((peg) => all(".pegs button")[peg].click());
    await atlas.play();
    await sees("Solved in 7 moves");
    atlas.link = "preset=row&discs=13";
    await sees("To go 749");
    atlas.link = "figure=five-puzzles";
    await until("a formula", () => all("mfrac")[0]?.getBoundingClientRect().height > 25);
    for (const chapter of [
      "graph",
      "shortest",
      "random",
      "variants",
      "pegs",
      "sequences",
      "check",
    ]) {
      atlas.link = `chapter=${chapter}`;
      await atlas.ready;
      await until(chapter, () => all("figure").length > 0);
    }
    await sees("1 more than the shortest");
    atlas.link = "deck=lecture&slide=16&lang=de";
    await until(
      "a slide's graph",
      () => all(".slide canvas").length > 1 && all("canvas").every(hasInk),
    );
    await until("a slide that fits", () =>
      all(".figure").every((box) => box.scrollHeight < box.clientHeight + 3),
    );
    const frame = Object.assign(document.createElement("iframe"), {
      src: "/embed.html#figure=london",
      sandbox: "allow-scripts",
      width: 700,
    });
    let height = 0;
    addEventListener("message", ({ data }) => (height = data.height));
    document.body.prepend(frame);
    await until("the sandboxed figure", () => height > 350);
  } catch (error) {
    errors.push(String(error));
  }
  await fetch("/outcome", { method: "POST", body: JSON.stringify(errors) });
}

async function runSmoke(t, visit) {
  let onPost;
  const outcome = new Promise((resolve) => (onPost = resolve));
  const page = `<!doctype html><meta charset="utf-8"><hanoi-atlas></hanoi-atlas><script>(${smoke})()</script>`;
  const server = await serve({ pages: { "/smoke.html": page, "/outcome": "" }, onPost });
  t.after(server.close);
  await visit(`${server.url}smoke.html`);
  assert.deepEqual(JSON.parse(await outcome), []);
}

test("smoke, in Chromium", { timeout: 180_000 }, (t) =>
  runSmoke(t, async (url) => (await newPage(t)).goto(url)),
);

/** A proxy that refuses everything keeps Firefox from calling home; the loopback address is exempt. */
const OFFLINE = {
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
};

const firefox = wantFirefox();
test(
  "smoke, in Firefox",
  { timeout: 180_000, skip: !firefox && "install Firefox, or set FIREFOX to its path" },
  (t) =>
    runSmoke(t, async (url) => {
      const proxy = await serve({ refuse: () => true, onPost() {} });
      const port = Number(new URL(proxy.url).port);
      const preferences = {
        ...OFFLINE,
        "network.proxy.http_port": port,
        "network.proxy.ssl_port": port,
      };
      const profile = mkdtempSync(join(tmpdir(), "hanoi-firefox-"));
      writeFileSync(
        join(profile, "user.js"),
        Object.entries(preferences)
          .map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`)
          .join(""),
      );
      const browser = spawn(firefox, ["--headless", "--no-remote", "--profile", profile, url], {
        stdio: "ignore",
      });
      t.after(async () => {
        browser.kill();
        await once(browser, "exit");
        proxy.close();
        rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
      });
    }),
);

const webKit = wantWebKit();
test(
  "smoke, in WebKit",
  { timeout: 180_000, skip: !webKit && "on Linux, install webkit2gtk-driver and xvfb" },
  (t) =>
    runSmoke(t, async (url) => {
      const spare = await serve();
      const { port } = new URL(spare.url);
      spare.close();
      // A group of its own, so that the display and the browser end with the driver.
      const driver = spawn(webKit.display, ["--auto-servernum", webKit.driver, `--port=${port}`], {
        stdio: "ignore",
        detached: true,
      });
      t.after(() => process.kill(-driver.pid));
      const post = async (path, body) => {
        const request = { method: "POST", body: JSON.stringify(body) };
        return (await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json()).value;
      };
      const options = { binary: webKit.browser, args: ["--automation"] };
      const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
      let session;
      while (!(session = await post("session", { capabilities }).catch(() => undefined)))
        await pause(200, undefined, { signal: t.signal });
      assert.ok(session.sessionId, session.message);
      await post(`session/${session.sessionId}/window/rect`, { width: 1300, height: 900 });
      await post(`session/${session.sessionId}/url`, { url });
    }),
);
