// Every figure lays itself out to the iframe that it is given.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FIGURES } from "../../www/model/declarations/index.js";
import { newPage, nextFrames, ready, site } from "../support/browser.js";

const FRAMES = [
  [760, 720],
  [560, 560],
  [640, 380],
  [320, 600],
];

/** In the page: what is wrong with the figure's layout. */
function faultsOf(figure) {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const box = figure.getBoundingClientRect();
  const isHit = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(figure.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  };
  const nameOf = (control) => control.ariaLabel ?? control.textContent.trim();
  // The checker opens on its list and its verdict, and has the replay beneath them.
  const main = figure.matches('[data-name="check"]') ? "textarea" : ".toolbar button";
  const outOfSight = [...figure.querySelectorAll(`${main}, figcaption button`)].filter(
    (control) => !isHit(control),
  );
  const outOfReach = [...figure.querySelectorAll(".button, input, summary")].filter((control) => {
    control.scrollIntoView({ block: "center", inline: "center" });
    return control.checkVisibility() && !isHit(control);
  });
  const flat = [...figure.querySelectorAll("canvas, .plot")].filter(
    (picture) => picture.checkVisibility() && picture.clientHeight < 80,
  );
  return [
    (scrollWidth > innerWidth || scrollHeight > innerHeight) && "the page scrolls",
    figure.scrollWidth > figure.clientWidth + 1 && "it scrolls sideways",
    Math.abs(box.height - innerHeight) > 1 && "it does not fill the frame",
    flat.length > 0 && "a picture is flat",
    ...outOfSight.map((control) => `${nameOf(control)} is out of sight`),
    ...outOfReach.map((control) => `${nameOf(control)} is out of reach`),
  ].filter(Boolean);
}

for (const [width, height] of FRAMES) {
  test(`every figure fills a frame of ${width} × ${height}, with its controls in reach`, async (t) => {
    const page = await newPage(t, { viewport: { width, height } });
    await page.goto(`${site.url}embed.html`);
    const faults = [];
    for (const name of Object.keys(FIGURES)) {
      await page.evaluate((name) => (location.hash = `figure=${name}`), name);
      const figure = page.locator(`[data-name="${name}"]`);
      await figure.waitFor();
      await ready(page);
      await nextFrames(page, 5);
      faults.push(...(await figure.evaluate(faultsOf)).map((fault) => `${name}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}
