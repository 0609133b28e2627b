import assert from "node:assert/strict";
import { test } from "node:test";
import {
  countWork,
  nextFrames,
  openAtlas,
  press,
  saved,
  sees,
  stateOf,
  tapMoves,
} from "../support/browser.js";

const open = (t, link, options) =>
  openAtlas(t, `figure=${link}`, { viewport: { width: 1280, height: 1300 }, ...options });
const fact = (page, name, value) =>
  page.locator(".facts div", { hasText: name }).getByText(value).first().waitFor();

test("London sets a problem of exactly k moves, and tours its graph", async (t) => {
  const page = await open(t, "london&length=8");
  await press(page, "New problem of 8 moves");
  await sees(page, "To go 8");
  await press(page, "Visit every state once");
  await press(page, "Pause");
  await page.getByLabel("Move", { exact: true }).fill("35");
  await page.keyboard.press("Enter");
  await sees(page, "Moves 35");
});

test("Antwerpen shows its exception", async (t) => {
  const page = await open(t, "antwerpen&discs=1");
  await sees(page, "5 the formula’s one exception");
});

test("switching off an arc gives a task that cannot be done, which stays playable", async (t) => {
  const page = await open(t, "oriented");
  await sees(page, "Strongly connected");
  await press(page, "Peg B");
  await press(page, "Peg C");
  await sees(page, "nothing can get from A to C");
  await page.locator(".pegs button").nth(0).click();
  await page.locator(".pegs button").nth(1).click();
  assert.equal(await stateOf(page), "3.2|1|");
});

test("the builder keeps what was entered, names the field, and gives a link", async (t) => {
  const page = await open(t, "builder");
  await page.getByText("More rules").click();
  await page.getByLabel("Peg heights").fill("1, 1, 0");
  await page.keyboard.press("Enter");
  await sees(page, "Peg heights: the pegs hold 2 of the 3 discs");
  assert.equal(await page.getByLabel("Peg heights").inputValue(), "1, 1, 0");
  await page.getByLabel("Peg heights").fill("3 1 3");
  await page.keyboard.press("Enter");
  await sees(page, "This task has no solution.");
  assert.match(await page.locator("a.address").getAttribute("href"), /#discs=3&capacities=3,1,3$/);
});

test("a graph that is too large shows a neighbourhood, and says so", async (t) => {
  const page = await openAtlas(t, "discs=30&pegs=5&from=BACDEBACDEBACDEBACDEBACDEBACDE");
  await sees(page, "Too large to draw whole");
  await sees(page, "To go, at most");
});

test("a crowd closes on the formula, and its walks download", async (t) => {
  const page = await open(t, "five-puzzles", { reducedMotion: "reduce" });
  await fact(page, "Expected moves", "1274/9");
  await press(page, "Release a crowd");
  await sees(page, "Mean of 20,000 walks");
  const walks = String(await saved(page, () => press(page, "Walks as CSV")))
    .trim()
    .split("\r\n")
    .slice(1)
    .map(Number);
  assert.equal(walks.length, 20_000);
  assert.ok(Math.abs(walks.reduce((sum, moves) => sum + moves) / 20_000 - 1274 / 9) < 6);
  await page.getByText("The numbers").first().click();
  assert.match(
    String(await saved(page, () => press(page, "Download as CSV"))),
    /^\ufeff"Moves","Walks","Exact"\r\n8,0\.0\d+,0\.0\d+/,
  );
});

test("both sides of every recurrence in the proof agree", async (t) => {
  const page = await open(t, "proof&discs=5");
  let equations = 0;
  for (let step = 0; step < 6; step++) {
    await page.locator(".equations small", { hasText: "…" }).first().waitFor({ state: "detached" });
    for (const sides of await page.locator(".equations small").allTextContents())
      equations += Number(/^\s*(\S+) = \1\s*$/.test(sides));
    if (step < 5) await press(page, "Next");
  }
  assert.equal(equations, 14);
});

test("the largest disc is still while the proof says that it is stuck", async (t) => {
  for (const discs of [2, 3, 4]) {
    const page = await open(t, `proof&discs=${discs}&step=2`, { reducedMotion: "reduce" });
    await page.getByRole("button", { name: "Play", disabled: false }).waitFor();
    const moved = await page.evaluate(() => {
      const { timeline } = document.querySelector("hanoi-atlas").store.controller("proof").game;
      return [...timeline.atEnd().moves()].map(({ disc }) => disc);
    });
    assert.ok(moved.length > 0 && !moved.includes(discs));
  }
});

test("the resistors, the split and the deadline show the right numbers", async (t) => {
  const formula = async (link, digits) => {
    const page = await open(t, link);
    await page.locator(".formula", { hasText: digits }).waitFor();
    return (await page.locator(".formula mn").allTextContents()).join(" ");
  };
  assert.match(await formula("resistors&step=3", "49"), / 49 27$/);
  assert.match(await formula("resistors&step=4", "1274"), / 39 98 27 1274 9$/);
  await sees(await open(t, "split"), "9 + 15 + 9 = 33 moves");
  await sees(await open(t, "split&split=2"), "3 + 63 + 3 = 69 moves");
  // One disc lands on the goal with chance one half at each move, and its mean is two moves.
  await sees(await open(t, "deadline&discs=1"), "within 2 seconds is 75%");
  await sees(await open(t, "deadline"), /2\.58.*63\.1%/);
});

test("a crowd goes on after it has been scrolled away, and its band is never negative", async (t) => {
  const page = await openAtlas(t, "chapter=random&section=puzzles");
  await page.getByRole("button", { name: "Walks as CSV" }).first().scrollIntoViewIfNeeded();
  await press(page, "Release a crowd");
  await page.getByRole("heading", { name: "Things to try" }).scrollIntoViewIfNeeded();
  await nextFrames(page, 30);
  await page.getByRole("button", { name: "Walks as CSV" }).first().scrollIntoViewIfNeeded();
  await sees(page, "Mean of 20,000 walks");
  const chart = page.locator("hanoi-atlas-crowd .charts > *").nth(1);
  await chart.getByText("The numbers").click();
  await chart.getByRole("table").waitFor();
  const walks = await chart.locator("tbody tr > :first-child").allTextContents();
  assert.ok(walks.length > 0 && walks.every((count) => !count.includes(".")));
  assert.equal(await chart.locator("td", { hasText: /^\s*[-−]/ }).count(), 0);
});

test("Korf's search ends at 588 states, one of which is solved", async (t) => {
  const page = await open(t, "korf");
  await fact(page, "How many of those", "588");
  await fact(page, "another tower", "129");
  await press(page, "Solve one of the farthest states");
  await page.locator('[aria-valuetext$="of 130"]').waitFor();
});

test("Cancel ends the worker at once, and the next search works", async (t) => {
  const page = await open(t, "korf&discs=17", { init: countWork });
  await press(page, "Search all 17.2 billion states");
  await press(page, "Cancel");
  assert.equal(await page.evaluate(() => window.counts.workers), 0);
  await page.getByRole("spinbutton").fill("9");
  await page.keyboard.press("Enter");
  await fact(page, "farthest states", "41");
});

test("a worker that runs out of memory gets a message, and the game goes on", async (t) => {
  const init = () => {
    window.Worker.prototype.postMessage = function () {
      const data = { done: { memory: 0 }, failure: { message: "unreachable" } };
      queueMicrotask(() => this.onmessage({ data }));
    };
  };
  const page = await open(t, "korf", { init });
  await tapMoves(page, "AB");
  await press(page, "Search all 1.07 billion states");
  await sees(page, "run out of memory");
  await tapMoves(page, "AC");
  assert.match(await stateOf(page), /\.3\|1\|2\|$/);
});

test("Lucas's puzzle is solved live, with its goal in the middle", async (t) => {
  const page = await open(t, "lucas");
  await sees(page, "To go 63");
  assert.match(
    await page.locator(".pegs button").nth(2).getAttribute("aria-label"),
    /^Peg A, empty/,
  );
});

test("the monks' day is worked out from the date", async (t) => {
  const page = await open(t, "legend&since=2000-01-01&rate=0", {
    init: () => (Date.now = () => Date.parse("2000-01-08T12:00Z")),
  });
  await sees(page, "Today, 3 of the 64 discs have moved.");
});

test("the further tasks give their verdicts", async (t) => {
  await sees(await open(t, "two-routes"), "should move twice");
  await sees(await open(t, "two-routes&discs=2"), "The two routes tie.");
  await sees(await open(t, "abandoned&from=ABBB"), "on the shortest path, after move 7");
  await sees(await open(t, "olive"), "15 of 15 moves are the same");
});

test("a typed word has its first square marked, and sound is off", async (t) => {
  const page = await open(t, "first-square");
  await page.getByRole("textbox").fill("banana");
  await sees(page, "from place 2, a block of length 2");
  assert.equal((await page.locator("mark").allTextContents()).join(""), "anan");
  for (const word of ["a b a b", "Mama", "a, b, a, b", ".-.-"]) {
    await page.getByRole("textbox").fill("abc");
    await sees(page, "Square-free");
    await page.getByRole("textbox").fill(word);
    await sees(page, "from place 1, a block of length 2");
  }
  const greedy = await open(t, "greedy&at=AABA&moves=4");
  assert.equal(await greedy.getByLabel("Sound").isChecked(), false);
});

test("a pasted list is marked and replayed, and is kept when it cannot be read", async (t) => {
  const page = await open(t, "check");
  await sees(page, "It takes 8 moves, 1 more than the shortest.");
  await press(page, "Show the first detour, move 3");
  assert.equal(await stateOf(page), "3.1|2|");
  const list = page.getByRole("textbox", { name: "Paste the moves" });
  await list.fill("A to C\n<b>A</b> to");
  await sees(page, "Line 2 looks like a move but cannot be read.");
  assert.equal(await page.locator("blockquote").textContent(), "<b>A</b> to");
  assert.equal(await list.inputValue(), "A to C\n<b>A</b> to");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open a file"),
  ]);
  await chooser.setFiles(new URL("../data/moves/table-excel.csv", import.meta.url).pathname);
  await sees(page, "Optimal.");
});

test("the lines that were read are marked, and another list or size can be chosen", async (t) => {
  const page = await open(t, "check&discs=1");
  const marked = (kind) => page.locator(`.lines .${kind}`).allTextContents();
  const text = "Draft:\r\n1 A B\r\n1 A C\r\nAnswer:\r\n1 A B\r\n2 A C\r\n1 B C\r\n";
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open a file"),
  ]);
  const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
  await chooser.setFiles({ name: "powershell.txt", mimeType: "text/plain", buffer });
  await press(page, "Check it with 2 discs");
  await sees(page, "Optimal.");
  assert.deepEqual(await marked("read"), ["5", "6", "7"]);
  await page.getByText("The numbers").click();
  await page.getByRole("table").waitFor();
  assert.deepEqual(await page.locator("tbody td:last-child").allTextContents(), [..."3210"]);
  await press(page, "Lines 2–3: 2 moves");
  await sees(page, "Move 2, on line 3: Disc 1 is on peg B, not on peg A.");
  assert.deepEqual([await marked("read"), await marked("flagged")], [["2"], ["3"]]);
});

test("pictures, graphs and moves are saved, and a colour stays text", async (t) => {
  const discs = JSON.stringify([
    { size: 1, color: '"/><script>alert(1)</script>' },
    { size: 2, color: "teal" },
  ]);
  const page = await openAtlas(t, `discs=${encodeURIComponent(discs)}&trail=AB`, {
    colorScheme: "dark",
  });
  await press(page, "Share or save");
  const save = (group, name) =>
    saved(page, () =>
      press(page.getByRole("dialog").getByRole("group", { name: group, exact: true }), name),
    );
  const board = String(await save("Board", "SVG"));
  assert.match(board, /^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  assert.ok(board.includes("#008080") && !board.includes("script"));
  assert.match(String(await save("Graph", "SVG")), />AB<\/text>/);
  await page.getByLabel("Pictures with labels").uncheck();
  assert.doesNotMatch(String(await save("Graph", "SVG")), /<text/);
  assert.equal(String((await save("Graph", "PNG")).subarray(1, 4)), "PNG");
  assert.equal(String(await save("Graph data", "GraphML")).match(/<edge /g).length, 12);
  assert.equal(String(await save("Moves", "TXT")), "Move disc 1 from A to B\n");
  assert.doesNotMatch(await page.getByLabel("allows scripts").inputValue(), /<script>alert/);
});

test("a solution too long to write asks for a range", async (t) => {
  const page = await openAtlas(t, "discs=64&helped=true");
  await sees(page, "18.4 quintillion");
  await press(page, "Share or save");
  await press(page, "The solution from here");
  await page.getByLabel("From move").fill("9223372036854775808");
  await press(page, "CSV");
  await sees(page, "Choose up to 100,000 moves");
  await page.getByLabel("To move").fill("9223372036854775808");
  assert.equal(
    String(await saved(page, () => press(page, "CSV"))),
    "disc,from,to,count\r\n64,A,C,1\r\n",
  );
});
