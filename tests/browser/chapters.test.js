import assert from "node:assert/strict";
import { test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { CHAPTERS } from "../../www/chapters/index.js";
import { FIGURES } from "../../www/model/declarations/index.js";
import { assertIdle, countWork, nextFrames, openAtlas, PHONE, ready } from "../support/browser.js";

/** Figures compute only once they are seen. */
async function readThrough(page) {
  for (const figure of await page.locator("figure").all()) {
    for (const block of ["start", "end"]) {
      await figure.evaluate((element, block) => element.scrollIntoView({ block }), block);
      await nextFrames(page, 3);
    }
    await figure
      .locator("dd, td, .headline", { hasText: "…" })
      .first()
      .waitFor({ state: "detached" });
  }
}

for (const chapter of CHAPTERS) {
  for (const [name, options] of Object.entries({
    "light, on a desk": {},
    "dark, on a phone": { ...PHONE, colorScheme: "dark" },
  })) {
    test(`${chapter} is whole and accessible, ${name}`, async (t) => {
      const page = await openAtlas(t, `chapter=${chapter}`, options);
      await readThrough(page);
      const { violations } = await new AxeBuilder({ page }).analyze();
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.locator(".problem").count(), 0);
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        "it scrolls sideways",
      );
      const small = await page
        .locator(
          ".button, .pegs button, summary, select, input:not([type=checkbox]), .toggle, nav a",
        )
        .evaluateAll((controls) =>
          controls
            .filter(
              (control) =>
                control.checkVisibility() &&
                Math.min(control.offsetWidth, control.offsetHeight) < 44,
            )
            .map((control) => control.outerHTML),
        );
      assert.deepEqual(small, []);
    });
  }
}

test("every figure is in a chapter, but for the one that its things to try open", async (t) => {
  const [page, shown] = [await openAtlas(t), ["challenge"]];
  for (const chapter of CHAPTERS) {
    await page.evaluate(
      (chapter) => (document.querySelector("hanoi-atlas").link = `chapter=${chapter}`),
      chapter,
    );
    await ready(page);
    shown.push(
      ...(await page
        .locator("figure")
        .evaluateAll((figures) => figures.map(({ dataset }) => dataset.name))),
    );
  }
  assert.deepEqual([...new Set(shown)].sort(), Object.keys(FIGURES).sort());
});

test("every figure stands alone, fits 280 pixels, and survives its own link", async (t) => {
  const page = await openAtlas(t, "", { viewport: { width: 296, height: 1600 }, init: countWork });
  const link = () => page.evaluate(() => document.querySelector("hanoi-atlas").link);
  for (const name of Object.keys(FIGURES)) {
    await page.evaluate((name) => (location.hash = `figure=${name}&lang=de`), name);
    await page.locator(`[data-name="${name}"]`).waitFor();
    const more = page.getByRole("button", { name: /^Scheiben/, disabled: false }).last();
    if (await more.count()) await more.click();
    await ready(page);
    const before = await link();
    await page.goto("about:blank");
    await page.goBack();
    await page.evaluate((link) => (location.hash = link), before);
    await ready(page);
    assert.equal(await link(), before);
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      `${name} scrolls sideways`,
    );
  }
  await assertIdle(page);
});
