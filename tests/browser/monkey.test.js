import assert from "node:assert/strict";
import { test } from "node:test";
import { nextFrames, openAtlas, ready } from "../support/browser.js";
import { dice } from "../support/dice.js";
import { open } from "../support/store.js";

const ACTS = Number(process.env.MONKEY_ACTS ?? 2400);
const KEYS = [
  "a",
  "b",
  "c",
  "z",
  "y",
  "Enter",
  "Escape",
  "Tab",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "+",
  "-",
  "0",
  "7",
  "End",
  "Control+z",
];
const CONTROLS = "figure :is(button, input, summary, [role=button], canvas[tabindex])";

/** The monks would move on between two looks. */
const stopTheCalendar = () => (Date.now = () => 1.8e12);

/** The board's buttons, the graph's key, the element and the address must tell of one state. */
async function assertAgreement(page) {
  await page.keyboard.press("Escape");
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    document.querySelector("hanoi-atlas").shadowRoot.activeElement?.blur();
    document.querySelector("nav a").click();
  });
  const play = page.locator('[data-name="play"]');
  await play.waitFor();
  await ready(page);
  await nextFrames(page, 2);
  await play
    .getByRole("button", { name: /^Edit|the whole figure/, pressed: true })
    .evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  await page.evaluate(() => document.querySelector("hanoi-atlas").pause());
  await page.waitForFunction(
    () => location.hash.slice(1) === document.querySelector("hanoi-atlas").link,
  );
  await ready(page);

  const { game } = await open(new URL(page.url()).hash);
  assert.deepEqual(
    await page.evaluate(() => document.querySelector("hanoi-atlas").state),
    game.state,
  );
  await play.locator(".pegs button").first().waitFor({ state: "attached" });
  const pegs = await play
    .locator(".pegs button")
    .evaluateAll((buttons) =>
      buttons.map((button) => (button.ariaLabel.match(/\d+/g) ?? []).map(Number)),
    );
  assert.deepEqual(pegs, game.state);
  assert.equal(
    (await play.locator(".key .state").textContent()).trim(),
    game.rules.label(game.state),
  );
}

/** What the figures of a chapter say and hold, once each has been seen and has had its answers. */
async function screenOf(page) {
  const screen = [];
  for (const figure of await page.locator("figure").all()) {
    await figure.evaluate((figure) =>
      (figure.querySelector(".pictures") ?? figure).scrollIntoView({ block: "center" }),
    );
    await nextFrames(page, 3);
    await page.waitForFunction(
      (figure) => {
        const { controller } = figure.parentElement;
        // A game searches only on screen, and a figure above it may just have grown.
        const pictures = figure.querySelector(".pictures");
        pictures?.scrollIntoView({ block: "center" });
        return (
          (!pictures || controller.playback.visible) &&
          !controller.guide?.isBusy &&
          !controller.narration?.pending &&
          !/^\s*…|… /.test(figure.querySelector(".headline")?.textContent ?? "")
        );
      },
      await figure.elementHandle(),
    );
    screen.push(
      await figure.evaluate((figure) => {
        const all = (selector) => [...figure.querySelectorAll(selector)];
        return {
          name: figure.dataset.name,
          words: all(".headline, .key .state, .tally > span").map((node) =>
            node.textContent.replace(/\s+/g, " ").trim(),
          ),
          pegs: all(".pegs button, hanoi-atlas-board [role=img]").map(({ ariaLabel }) => ariaLabel),
          pressed: all(".settings [aria-pressed=true]").map(({ textContent }) =>
            textContent.trim(),
          ),
          inputs: all("textarea, .stepper input, .slider input, .toggle input").map(
            ({ value, checked }) => [value, checked],
          ),
        };
      }),
    );
  }
  return screen;
}

async function assertSameAfterReload(page) {
  await page.mouse.move(0, 0);
  // Leaving the chapter ends what need not outlast a reload: playback, a hint, a disc in the hand.
  const name = await page.locator("nav [aria-current=page]").textContent();
  for (const link of [
    page.locator("nav a").last(),
    page.locator("nav").getByText(name, { exact: true }),
  ]) {
    await link.evaluate((link) => (document.activeElement.blur(), link.click()));
    await link.and(page.locator("[aria-current=page]")).waitFor();
  }
  const before = await screenOf(page);
  await page.waitForFunction(
    () => location.hash.slice(1) === document.querySelector("hanoi-atlas").link,
  );
  await page.reload();
  await ready(page);
  assert.deepEqual(await screenOf(page), before, page.url());
}

test("thousands of random acts raise no error, and board, graph, address and a reload agree", async (t) => {
  const { below, pick, unit } = dice(Number(process.env.MONKEY_SEED ?? 1));
  const page = await openAtlas(t, "", { init: stopTheCalendar });
  page.context().on("page", (popup) => popup.close());
  page.on("filechooser", () => {});
  const somewhere = () =>
    page.locator(CONTROLS).evaluateAll(
      (controls, [which, across, down]) => {
        const usable = controls.filter(
          (control) =>
            control.checkVisibility() &&
            !/Full screen|Share/.test(control.ariaLabel) &&
            control.type !== "date",
        );
        const control = usable[Math.floor(which * usable.length)];
        control?.scrollIntoView({ block: "nearest" });
        const { x = 9, y = 300, width = 1, height = 1 } = control?.getBoundingClientRect() ?? {};
        return [x + across * width, y + down * height];
      },
      [unit(), unit(), unit()],
    );

  const acts = [
    ...Array(10).fill(async () => page.mouse.click(...(await somewhere()))),
    ...Array(6).fill(() => page.keyboard.press(pick(KEYS))),
    ...Array(3).fill(async () => {
      const [x, y] = await somewhere();
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(Math.max(1, x + below(500) - 250), Math.max(1, y + below(200) - 100));
      await page.mouse.up();
    }),
    () => page.setViewportSize({ width: 300 + below(1100), height: 500 + below(500) }),
  ];
  for (let act = 1; act <= ACTS; act++) {
    await pick(acts)();
    if (act % 160 === 79) await assertSameAfterReload(page);
    if (act % 200 === 0) await assertAgreement(page);
    else if (act % 40 === 0)
      await page.evaluate(
        (index) => document.querySelectorAll("nav a")[index].click(),
        act % 200 === 160 ? 0 : below(8),
      );
  }
});
