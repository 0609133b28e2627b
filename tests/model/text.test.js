import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { presetNames } from "../../www/api/presets.js";
import { CHAPTERS, DECKS } from "../../www/chapters/index.js";
import { AIMS } from "../../www/model/challenges.js";
import { FIGURES } from "../../www/model/declarations/index.js";
import de from "../../www/text/de.js";
import en from "../../www/text/en.js";
import es from "../../www/text/es.js";
import fr from "../../www/text/fr.js";
import { Text } from "../../www/text/text.js";
import { sayError } from "../../www/views/controls/problem.js";
import { readDoc } from "../support/docs.js";
import { open } from "../support/store.js";

const [english, german, french, spanish] = Object.entries({ en, de, fr, es }).map(
  ([language, catalogue]) => new Text({ tag: language, language, catalogue }),
);
const lacking = (keys) => keys.filter((key) => !(key in en));

test("every name that comes from data has a message", () => {
  const groups = {
    chapter: CHAPTERS,
    deck: DECKS,
    preset: presetNames,
    figure: Object.keys(FIGURES),
    challenge: Object.keys(AIMS),
  };
  const keys = Object.entries(groups).flatMap(([group, names]) =>
    names.map((name) => `${group}.${name}`),
  );
  assert.deepEqual(lacking(keys), []);
});

test("every reason for an error has a message", () => {
  const variants = readDoc("crates/hanoi-core/src/error.rs").split("pub enum Reason")[1];
  const ofCore = [...variants.matchAll(/^ {4}([A-Z])(\w+)(?:,| \{)/gm)].map(
    ([, first, rest]) => first.toLowerCase() + rest,
  );
  const scripts = readdirSync(join(root, "www"), { recursive: true }).filter((file) =>
    file.endsWith(".js"),
  );
  const ofScripts = scripts.flatMap((file) =>
    [...readFileSync(join(root, "www", file), "utf8").matchAll(/\breason: "(\w+)"/g)].map(
      ([, key]) => key,
    ),
  );
  assert.ok(ofCore.length > 40 && ofScripts.length > 5);
  // These reach only a program.
  const unseen = ["outOfPatience", "refused", "noGame"];
  const reasons = [...ofCore, ...ofScripts].filter((reason) => !unseen.includes(reason));
  assert.deepEqual(lacking(reasons.map((reason) => `reason.${reason}`)), []);
  const kinds = [...readDoc("www/model/codec/fields.js").matchAll(/^ {2}(\w+): "/gm)];
  assert.deepEqual(lacking(kinds.map(([, kind]) => `expected.${kind}`)), []);
});

test("errors are worded in the page's language", async () => {
  const expected = {
    "discs=x": 'discs: erwartet: eine ganze Zahl; erhalten: "x"',
    "figure=pascal&discs=9": 'discs: erwartet: 1 bis 6; erhalten: "9"',
    'discs=[{"size":"a"}]':
      'discs.size: erwartet: eine Anzahl oder Größen wie 1:red,2:blue; erhalten: "a"',
    "from=AAD": "from: diesen Stab gibt es nicht; nimm A bis C",
    "trail=AB.AB":
      "trail: Zug 2 ist regelwidrig. Scheibe 2 ist zu groß, um auf Scheibe 1 zu liegen.",
  };
  for (const [link, words] of Object.entries(expected))
    assert.equal(sayError(german, await open(link).catch((error) => error)), words);
});

test("huge numbers come in words and in years, in each language's grammar", () => {
  assert.equal(english.brief(2n ** 64n - 1n), "18.4 quintillion");
  assert.equal(english.brief(8.1315e44), "8.13 × 10⁴⁴");
  assert.equal(english.brief(999_999_999_999), "1 trillion");
  assert.equal(english.duration(2 ** 64), "585 billion years");
  assert.deepEqual(
    [1e9, 2 ** 30, 2 ** 64].map((count) => german.brief(count)),
    ["1 Milliarde", "1,07 Milliarden", "18,4 Trillionen"],
  );
  assert.deepEqual(
    [2 ** 30, 2 ** 31].map((count) => french.brief(count)),
    ["1,07 milliard", "2,15 milliards"],
  );
  assert.match(french.say("status.solved", { count: 2n ** 64n }), /18,4 trillions de coups/);
  assert.match(spanish.say("status.solved", { count: 1e12 }), /1 billón de movimientos/);
  assert.equal(spanish.duration(2 ** 56), "2280 millones de años");
  assert.equal(french.duration(8.13e44), "2,58 × 10³⁷ ans");
});

test("English words take English plurals, whatever the numbers' language", () => {
  const text = new Text({
    tag: "ru",
    catalogue: en,
    own: { "problems.count": { one: "{count} задача", other: "…" } },
  });
  assert.equal(text.say("status.solved", { count: 21 }), "Solved in 21 moves!");
  assert.equal(text.say("problems.count", { count: 21 }), "21 задача");
});

test("every released key of a message still has its effect", () => {
  const gone = lacking(JSON.parse(readDoc("tests/data/released-message-keys.json")));
  for (const key of gone)
    assert.ok(readDoc("www/element/language.js").includes(`["${key}", `), key);
});
