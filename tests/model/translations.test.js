// A translation has all that the English has: every key, figure, formula, peg and link.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blocksOf, frontMatter } from "../../scripts/markdown/syntax.js";
import { root } from "../../scripts/shell.js";
import { CHAPTERS, DECKS } from "../../www/chapters/index.js";
import english from "../../www/text/en.js";
import { readDoc } from "../support/docs.js";

const LANGUAGES = readdirSync(join(root, "www/text")).flatMap(
  (file) => /^(?!en)(\w\w)\.js$/.exec(file)?.[1] ?? [],
);
const FILES = [...CHAPTERS, ...DECKS.map((deck) => `decks/${deck}`)];

const found = (text, pattern) => (text.match(pattern) ?? []).sort();

/** Formulas, pegs and the addresses of links, in any order. A decimal comma is `{,}` in TeX. */
const fixedParts = (text = "") =>
  found(
    text.replace(/\s+/g, " ").replaceAll("{,}", "."),
    /\$\$.+?\$\$|\$.+?\$|\[\[\w+\]\]|\]\(.+?\)/g,
  );

function outlineOf({ words, source, statement, items, tasks, ...rest }) {
  return {
    ...rest,
    parts: fixedParts(words ?? source ?? statement),
    hasStatement: Boolean(statement),
    items: items?.length,
    tasks: tasks?.map(({ ask, answer, ...task }) => [task, fixedParts(ask), fixedParts(answer)]),
  };
}

const blanksOf = (message) => [...new Set(found(message.other ?? message, /\{\w+\}|\[\[\w+\]\]/g))];

test("the catalogues and the folders of chapters are of the same languages", () => {
  const folders = readdirSync(join(root, "www/chapters")).filter((name) => !name.includes("."));
  assert.deepEqual(folders.sort(), ["en", ...LANGUAGES].sort());
});

for (const language of LANGUAGES) {
  test(`${language} has every message, with the same blanks and the forms of its numbers`, async () => {
    const { default: catalogue } = await import(`../../www/text/${language}.js`);
    assert.deepEqual(Object.keys(catalogue).sort(), Object.keys(english).sort());
    for (const [key, message] of Object.entries(english)) {
      assert.deepEqual(blanksOf(catalogue[key]), blanksOf(message), key);
      if (message.one) assert.ok(catalogue[key].one, `${key} needs a singular`);
    }
  });

  for (const file of FILES) {
    test(`${language}/${file} has all that the English has`, () => {
      const [own, original] = [language, "en"].map((it) =>
        readDoc(`www/chapters/${it}/${file}.md`),
      );
      assert.match(own, /^---\n# .*ranslated/, "say how it was translated");
      assert.deepEqual(frontMatter(own).settings, frontMatter(original).settings);
      const [blocks, originals] = [own, original].map((source) => blocksOf(source).map(outlineOf));
      originals.forEach((block, index) => assert.deepEqual(blocks[index], block));
      assert.equal(blocks.length, originals.length);
    });
  }
}
