import assert from "node:assert/strict";
import { test } from "node:test";
import { HanoiError } from "../../www/api/errors.js";
import { Game } from "../../www/model/game.js";
import { readLink, writeLink } from "../../www/model/link.js";
import { readPuzzle } from "../../www/model/puzzle-fields.js";
import { Session } from "../../www/model/session.js";
import { dice } from "../support/dice.js";
import { randomPuzzle } from "../support/puzzles.js";

const open = (link) => Session.open(readLink(link));
const essence = ({ game }) => [
  { ...game.puzzle, from: game.start, to: game.goals },
  game.state,
  game.timeline.count,
];

test("a link brings back the puzzle, the position and the count", async () => {
  const draw = dice(3);
  for (let round = 0; round < 300; round++) {
    const session = new Session(new Game(randomPuzzle(draw)));
    const { game } = session;
    game.show(game.rules.wander(game.start, [], draw.pick([0, 3, 40, 400]), round), "hand");
    game.seek(game.timeline.length);
    const link = writeLink(session.fields);
    assert.deepEqual(essence(await open(link)), essence(session), link);
  }
});

test("a position on the solution gets the whole solution back", async () => {
  const session = await open("discs=64");
  await session.game.solve({ play: false });
  session.game.seek(12345678901234567890n);
  const { timeline } = (await open(writeLink(session.fields))).game;
  assert.deepEqual([timeline.position, timeline.length], [12345678901234567890n, 2n ** 64n - 1n]);
});

/** Every later release must open these as they are. */
const STORED = {
  "discs=4&at=AACA&trail=AB.AC.BA": "AACA",
  "discs=3&from=B&to=AAC&at=CAB&moves=17": "CAB",
  "preset=london&trail=CA": "1|3|2",
  "discs=1:red,1:blue,2&pegs=4&capacities=3,1,2,3&arcs=AB,AD&lift=2&slack=1&irregular=true&look=balls&trail=AD2":
    "3|||2.1",
  "discs=2&view=graph+walk&discover=locked&best=1:1,2:3&guess=double+it": "AA",
};

test("stored links open", async () => {
  for (const [link, label] of Object.entries(STORED)) {
    const { game } = await open(link);
    assert.equal(game.rules.label(game.state), label);
  }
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

test("a damaged link is a HanoiError or some other game, never a crash", async () => {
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
    '[{"size":1}]',
    '{"order":[9]}',
  ];
  for (let round = 0; round < rounds; round++) {
    let link = pick(Object.keys(STORED));
    for (let slips = 1 + below(3), at; slips > 0; slips--) {
      at = below(link.length);
      link = link.slice(0, at) + (below(3) ? pick(scraps) : "") + link.slice(at + below(4));
    }
    const session = await open(link).catch((error) =>
      assert.ok(error instanceof HanoiError, `${link}: ${error.stack}`),
    );
    if (session)
      assert.deepEqual(
        (await open(writeLink(session.fields))).game.state,
        session.game.state,
        link,
      );
  }
});

test("a number too long to be written back is refused", async () => {
  await assert.rejects(open(`discs=4&lift=${"1".repeat(36)}`), { field: "lift" });
});
