// Any commands, on every figure: the link holds the value, and Undo takes back the last of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { hamiltonianPath } from "../../www/api/graph.js";
import * as commands from "../../www/model/commands.js";
import { FIGURES } from "../../www/model/declarations/index.js";
import { dice } from "../support/dice.js";
import { randomPuzzle } from "../support/puzzles.js";
import { open } from "../support/store.js";

const RUNS = Number(process.env.FUZZ_ROUNDS ?? 25);

/** The values of fields that have no range and no list of choices. */
const SAMPLES = {
  view: [["board"], ["graph", "walk"]],
  discover: ["false", "true", "locked"],
  best: [{}, { 1: 1, 12: 4095 }],
  arcs: ["", "AB", "AB,BA,BC,CB"],
  list: ["", "A to B\nA to C\n", "AC AB CB AC BA BC AC", "é & ü = #1."],
  since: ["2000-01-01", "no date"],
  way: ["0", "7", "123456789012345678901234567890"],
  found: [[], ["AAB", "3.1|2|"]],
  id: ["", "five"],
  met: [[], ["five", "tour"]],
  speed: [0, 0.25, 1.2e18],
};

function valuesOf(name, field) {
  if (SAMPLES[name]) return fc.constantFrom(...SAMPLES[name]);
  if (field.values) return fc.constantFrom(...field.values);
  if (field.isProse) return fc.string({ unit: "grapheme" });
  if (typeof field.usual === "boolean") return fc.boolean();
  return fc.integer({ min: field.least, max: field.most });
}

/** All that a reader can see of a figure, now or by scrubbing. */
function valueOf({ settings, game }) {
  if (!game) return { settings };
  const { puzzle, start, goals, timeline, isSolved, source } = game;
  const { position, length, count } = timeline;
  const states = [0n, 1n, 2n, 3n, 4n].map((quarter) => timeline.stateAt((length * quarter) / 4n));
  return {
    settings,
    puzzle: { ...puzzle, from: start, to: goals },
    position,
    length,
    count,
    isSolved,
    states,
    state: game.state,
    isWalk: source === "walk",
  };
}

function placeOf({ settings, game, state }) {
  const setup = Object.keys(state.model.setup).map((name) => settings[name]);
  return [setup, game.puzzle, game.state, game.timeline.count];
}

/** An act, as a command of fast-check. One that can be undone is, and is then redone. */
function act(name, arbitrary, perform, { undoable = false, when = () => true } = {}) {
  return arbitrary.map((value) => ({
    toString: () => `${name}(${fc.stringify(value)})`,
    check: ({ controller }) => when(controller),
    async run({ controller }) {
      const [before, game] = [undoable && placeOf(controller), controller.game];
      await perform(controller, value);
      await controller.narrated;
      if (undoable && game !== controller.game) {
        for (const [command, expected] of [
          [commands.undo, before],
          [commands.redo, placeOf(controller)],
        ]) {
          controller.dispatch(command());
          await controller.narrated;
          assert.deepEqual(placeOf(controller), expected);
        }
      }
      assert.deepEqual(
        valueOf(await open(controller.store.link)),
        valueOf(controller),
        controller.store.link,
      );
    },
  }));
}

function settingActs({ fields, setup }) {
  return Object.entries(fields).map(([name, field]) =>
    act(
      `set ${name}`,
      valuesOf(name, field),
      (controller, value) => controller.set({ [name]: value }),
      { undoable: name in setup },
    ),
  );
}

function gameActs({ takesAnyPuzzle, narration }) {
  const [seed, nothing, undoable] = [fc.nat(), fc.constant(null), true];
  const send = (make) => (controller, value) => controller.dispatch(make(value, controller.game));
  const isSmall = ({ game }) => game.rules.orderUpTo(300);
  const watching = [
    act(
      "seek",
      fc.bigInt(0n, 8n),
      send((eighths, { timeline }) => commands.seek((timeline.length * eighths) / 8n)),
    ),
    ...["undo", "redo", "reset"].map((name) => act(name, nothing, send(commands[name]))),
    ...(takesAnyPuzzle
      ? [
          act(
            "load",
            seed,
            send((seed) => commands.load(randomPuzzle(dice(seed)))),
            { undoable },
          ),
        ]
      : []),
  ];
  if (narration) return watching;
  const move = (index, { rules, state }) =>
    commands.move(rules.legalMoves(state).at(index % rules.legalMoves(state).length));
  async function solve(controller) {
    await controller.solve();
    controller.pause();
  }
  async function tour(controller) {
    const route = await hamiltonianPath(controller.game.puzzle);
    if (route?.length) controller.dispatch(commands.tour(route));
  }
  return [
    ...watching,
    ...Array(3).fill(
      act("move", seed, send(move), {
        undoable,
        when: ({ game }) => game.rules.legalMoves(game.state).length > 0,
      }),
    ),
    act(
      "go to",
      seed,
      (controller, seed) => controller.goTo(controller.game.rules.shuffled(seed)),
      { undoable },
    ),
    act(
      "shuffle",
      fc.tuple(fc.constantFrom("from", "to"), seed),
      send(([end, seed]) => commands.shuffle(end, seed)),
      { undoable, when: ({ game }) => game.goal },
    ),
    act("walk", seed, send(commands.walk)),
    act("solve", nothing, solve, {
      when: (controller) => isSmall(controller) || controller.game.rules.solvesAtOnce,
    }),
    act("tour", nothing, tour, { undoable, when: ({ game }) => game.rules.orderUpTo(40) }),
  ];
}

for (const [name, model] of Object.entries(FIGURES)) {
  test(`${name}: the link holds whatever was done, and Undo takes it back`, async (t) => {
    t.mock.method(Date, "now", () => Date.parse("2027-01-01"));
    const acts = [
      ...settingActs(model),
      ...(model.puzzle && !model.isOnlyWatched ? gameActs(model) : []),
    ];
    const run = async (sequence) => {
      const controller = await open(`figure=${name}&lang=de&theme=dark`);
      await fc.asyncModelRun(() => ({ model: { controller }, real: {} }), sequence);
    };
    await fc.assert(fc.asyncProperty(fc.commands(acts, { maxCommands: 14, size: "max" }), run), {
      seed: 1,
      numRuns: RUNS,
    });
  });
}
