import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HanoiError } from "../../www/api/errors.js";
import { MAX_PROSE } from "../../www/model/codec/fields.js";
import { isWholeInLink } from "../../www/model/codec/figure.js";
import { MAX_SPELLED } from "../../www/model/codec/history.js";
import { readLink, writeLink } from "../../www/model/codec/link.js";
import { salvage, splitFields } from "../../www/model/codec/page.js";
import { readPuzzle } from "../../www/model/codec/puzzle.js";
import { lay, load, seek, shuffle, undo } from "../../www/model/commands.js";
import { whole } from "../../www/model/game/timeline.js";
import { dice } from "../support/dice.js";
import { randomPuzzle } from "../support/puzzles.js";
import { label, open, play } from "../support/store.js";

const essence = ({ game: { puzzle, start, goals, state, timeline } }) => [
  { ...puzzle, from: start, to: goals },
  [state, timeline.count, timeline.position, timeline.length],
];

/** Every later release must open these as they are. */
const RELEASED = JSON.parse(readFileSync(new URL("../data/released-links.json", import.meta.url)));

test("released links open", async () => {
  for (const { link, state, moves } of RELEASED) {
    const { game, store } = await open(link);
    assert.deepEqual(splitFields(readLink(link)).strays, [], link);
    assert.deepEqual((await open(store.link)).game?.state, game?.state, link);
    if (state) assert.deepEqual(game.state, state, link);
    if (moves !== undefined) assert.equal(game.timeline.count, BigInt(moves), link);
  }
});

test("a link brings back any puzzle with its history", async () => {
  const draw = dice(3);
  for (let round = 0; round < 300; round++) {
    const player = await open("");
    player.dispatch(load(randomPuzzle(draw)));
    const { rules, start } = player.game;
    player.dispatch(
      lay(whole(rules.wander(start, [], draw.pick([0, 3, 40, 2500]), round)), "hand"),
    );
    player.dispatch(seek(BigInt(draw.below(60))));
    assert.deepEqual(essence(await open(player.store.link)), essence(player), player.store.link);
  }
});

test("a move by hand after a quintillion of the solver's is one Undo away", async () => {
  const player = await open("discs=64&trail=AC");
  await player.solve();
  player.dispatch(seek(10n ** 18n));
  const { from, to } = player.game.rules.legalMoves(player.game.state)[0];
  player.move(from, to);
  const again = await open(player.store.link);
  assert.deepEqual(essence(again), essence(player));
  assert.ok(player.store.link.length < 300);
  for (const one of [player, again]) one.dispatch(undo());
  assert.deepEqual(essence(again), essence(player));
});

test("a state and a count on the solution get the whole solution back", async () => {
  const { timeline } = (await open("discs=4&at=CBBB&moves=8")).game;
  assert.deepEqual([timeline.position, timeline.length], [8n, 15n]);
});

test("where the solver takes another way than a link says, the state and the count remain", async () => {
  const player = await open("at=BAC&moves=5&trail=solver:A:0:7&position=5");
  assert.deepEqual([label(player), player.game.timeline.count], ["BAC", 5n]);
  await assert.rejects(open("at=BAC&trail=AC.AB"), { field: "trail" });
});

test("a link holds a list of 2,000 wordy moves, and says when it cannot hold something", async () => {
  const line = (_, move) =>
    `Step ${move + 1}: move the top disc from ${move % 2 ? "B to A" : "A to B"}. Now A: [3, 2${move % 2 ? ", 1" : ""}]\n`;
  const list = Array.from({ length: 2000 }, line).join("");
  const checker = await open("figure=check");
  checker.set({ list });
  assert.ok(isWholeInLink(checker.state) && checker.store.link.length < 10_000);
  assert.equal((await open(checker.store.link)).settings.list, list);
  await assert.rejects(open(checker.store.link.slice(0, 900)), { field: "list" });
  checker.set({ list: " ".repeat(MAX_PROSE + 1) });
  assert.equal(isWholeInLink(checker.state), false);

  const player = await open("discs=20");
  const route = player.game.rules.wander(player.game.start, [], Number(MAX_SPELLED) + 1, 1);
  player.dispatch(lay(whole(route), "hand"));
  player.dispatch(seek(route.length));
  assert.equal(isWholeInLink(player.state), false);
  const again = await open(player.store.link);
  assert.deepEqual([label(again), again.game.timeline.count], [label(player), route.length]);
});

test("a link means the same wherever it is opened", async () => {
  const link = "chapter=shortest&two-routes.at=BAA&two-routes.trail=AC.BC.BA.CA.CB";
  const { store } = await open("chapter=shortest&discs=5&gasket.discs=3");
  store.controller("two-routes").dispatch(shuffle("from", 1));
  await open(link, store);
  assert.equal(store.link, (await open(link)).store.link);
  assert.equal(store.page.figures["two-routes"].unreadable, undefined);
});

test("a link that describes a game as it is leaves its Undo alone", async () => {
  const player = await open("");
  play(player, "AC");
  player.dispatch(load({ discs: 4 }));
  await open(`${player.store.link}&chapter=graph&view=board`, player.store);
  player.dispatch(undo());
  assert.deepEqual([label(player), player.settings.view], ["AAC", ["board"]]);
});

test("a fault in one figure's fields stays in that figure, and in the link", async () => {
  const { store } = await open("chapter=graph&pascal.discs=99&gasket.discs=3");
  assert.equal(store.page.figures.pascal.unreadable.error.field, "discs");
  assert.equal(store.link, "chapter=graph&gasket.discs=3&pascal.discs=99");
  assert.deepEqual(
    splitFields(readLink("figure=pascal&disks=4&bulder.pegs=4&builder.pges=4")).strays,
    ["disks", "bulder.pegs", "builder.pges"],
  );
});

test("the sentence around a link is no part of it, and a broken one unlocks nothing", async () => {
  for (const end of [".", ",", ").", "!"])
    assert.equal((await open(`discover=locked${end}`)).settings.discover, "locked");
  assert.equal((await open("guess=double+it.")).settings.guess, "double it.");
  assert.doesNotMatch(writeLink({ guess: "double it." }), /\.$/);
  assert.deepEqual(salvage("discs=x&lang=de&theme=blue&discover=lock"), {
    lang: "de",
    discover: "locked",
  });
});

test("fields are read as people type them", () => {
  for (const arcs of ["AB,BC", "ab bc", "0>1; 1>2", "A -> B, B → C", "0-1 1-2", "[[0,1],[1,2]]"]) {
    assert.deepEqual(readPuzzle({ arcs }).arcs, [
      [0, 1],
      [1, 2],
    ]);
  }
  assert.deepEqual(readPuzzle({ discs: " 1:rgb(1, 2, 3), 2 ", irregular: "" }), {
    discs: [{ size: 1, color: "rgb(1, 2, 3)" }, { size: 2 }],
    irregular: true,
  });
});

test("a damaged link is a HanoiError or some other page, never a crash", async () => {
  const { below, pick } = dice(4);
  const rounds = Number(process.env.FUZZ_ROUNDS ?? 3000);
  const scraps = [
    ...'&=,.:|[]{}"%-0129ABKz ',
    "null",
    "99999999999999999999",
    "%00",
    "__proto__",
    "any",
    "random",
    "-zip",
    '[{"size":1}]',
    '{"order":[9]}',
  ];
  for (let round = 0; round < rounds; round++) {
    let { link } = pick(below(2) ? RELEASED : RELEASED.slice(-7));
    for (let slips = 1 + below(3), at; slips > 0; slips--) {
      at = below(link.length);
      link = link.slice(0, at) + (below(3) ? pick(scraps) : "") + link.slice(at + below(4));
    }
    const opened = await open(link).catch((error) =>
      assert.ok(error instanceof HanoiError, `${link}: ${error.stack}`),
    );
    if (opened)
      assert.deepEqual((await open(opened.store.link)).game?.state, opened.game?.state, link);
  }
});

test("a number too long to be written back is refused", async () => {
  await assert.rejects(open(`discs=4&lift=${"1".repeat(36)}`), { field: "lift" });
});
