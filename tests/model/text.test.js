import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import de from "../../www/text/de.js";
import en from "../../www/text/en.js";
import es from "../../www/text/es.js";
import fr from "../../www/text/fr.js";
import { Text } from "../../www/text/text.js";

const blanks = (message) => [...new Set((message.other ?? message).match(/\{\w+\}/g))].sort();

test("every language has every message, with the same blanks", () => {
  const outline = (catalogue) =>
    Object.fromEntries(Object.entries(catalogue).map(([key, message]) => [key, blanks(message)]));
  for (const catalogue of [de, es, fr]) assert.deepEqual(outline(catalogue), outline(en));
});

test("every message that the code names is in the catalogue", () => {
  const files = readdirSync(join(root, "www"), { recursive: true }).filter((file) =>
    file.endsWith(".js"),
  );
  const named = files.flatMap((file) => [
    ...readFileSync(join(root, "www", file), "utf8").matchAll(/\bsay\(\s*"([^"]+)"/g),
  ]);
  assert.ok(named.length > 100);
  assert.deepEqual(
    named.map(([, key]) => key).filter((key) => !(key in en)),
    [],
  );
});

test("huge numbers come in words and in years", () => {
  const [english, german] = [new Text(), new Text("de", de)];
  assert.equal(english.brief(2n ** 64n - 1n), "18.4 quintillion");
  assert.equal(german.brief(2n ** 64n - 1n), "18,4 Trillionen");
  assert.equal(english.brief(8.1315e44), "8.13 × 10⁴⁴");
  assert.equal(english.brief(999_999_999_999), "1 trillion");
  assert.equal(english.duration(2 ** 64), "585 billion years");
});
