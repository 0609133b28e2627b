import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAPTERS } from "../../www/chapters/index.js";
import { openAtlas, openHost, PHONE, ready, sees, tapMoves } from "../support/browser.js";

const htmlLang = (page) => page.locator("html").getAttribute("lang");

test("the site follows the browser, until its menu is used", async (t) => {
  const page = await openAtlas(t, "discs=12&helped=true", { locale: "de-AT" });
  await sees(page, /^Spielen$/);
  assert.equal(await htmlLang(page), "de");
  await page.getByLabel("Einstellungen und Folien").click();
  await page.getByLabel("Farbschema").selectOption("Dunkel");
  await page.getByLabel("Sprache").selectOption("English");
  await sees(page, "To go 4,095");
  await tapMoves(page, "AB");
  await page.reload();
  await sees(page, "To go 4,094");
  assert.deepEqual([await htmlLang(page), await page.locator(".atlas.dark").count()], ["en", 1]);
  assert.equal(await htmlLang(await openAtlas(t, "", { locale: "ja" })), "en");
});

test("the element follows the language around it, unless it has its own", async (t) => {
  const page = await openHost(
    t,
    `<div lang="fr-CA"><div><template shadowrootmode="open"><hanoi-atlas></hanoi-atlas></template></div></div>
    <div lang="fr"><hanoi-atlas lang="es"></hanoi-atlas></div>
    <div lang="ar"><hanoi-atlas discs="4"></hanoi-atlas></div>
    <hanoi-atlas from="X"></hanoi-atlas>`,
    { locale: "de", viewport: { width: 1280, height: 3000 } },
  );
  for (const words of ["Résoudre", "Resolver", "To go 15", "from: "]) await sees(page, words);
  await page.evaluate(() => (document.documentElement.lang = "de"));
  await sees(page, "Dieses Rätsel lässt sich nicht anzeigen.");
});

test("a host's messages work under their released keys", async (t) => {
  const page = await openHost(t, '<hanoi-atlas figure="london"></hanoi-atlas>');
  await page.evaluate(
    () => (document.querySelector("hanoi-atlas").messages = { "london.drawing.shape": "Forme" }),
  );
  await sees(page, "Forme");
});

for (const lang of ["de", "fr", "es"]) {
  test(`every chapter opens in ${lang}, says that it is translated, and fits a phone`, async (t) => {
    const page = await openAtlas(t, `lang=${lang}`, PHONE);
    for (const chapter of CHAPTERS) {
      await page.evaluate(
        (chapter) => document.querySelector("hanoi-atlas").goTo({ chapter }),
        chapter,
      );
      await ready(page);
      assert.match(await page.locator(".onward small").innerText(), /[Mm]aschinell|autom[aá]ti/);
      assert.doesNotMatch(
        await page.locator(".chapter > p").allInnerTexts().then(String),
        /\b(discs|which|with)\b/,
      );
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        chapter,
      );
    }
  });
}
