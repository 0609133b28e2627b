import assert from "node:assert/strict";
import { test } from "node:test";
import { compileChapter } from "../../scripts/markdown/chapter.js";
import { slidesOfChapter, slidesOfDeck } from "../../scripts/markdown/slides.js";
import { CHAPTERS, DECKS } from "../../www/chapters/index.js";
import { readDoc } from "../support/docs.js";
import { open } from "../support/store.js";

const sources = CHAPTERS.map((name) => readDoc(`www/chapters/en/${name}.md`));
const ofChapters = CHAPTERS.flatMap((name, index) => slidesOfChapter(sources[index], name));
const deck = (name) => slidesOfDeck(readDoc(`www/chapters/en/decks/${name}.md`), ofChapters);

test("a slip in a chapter is named, and its text stays text", () => {
  const compile = (body) => compileChapter(`# Title\n\n${body}`, "play");
  assert.throws(() => compile("@figure nonesuch\n\n> **A.** B"), /no figure "nonesuch"/);
  assert.throws(() => compile("@figure pascal"), /"pascal" needs a statement/);
  assert.throws(() => compile("## Part"), /"Part" needs a name/);
  assert.throws(() => compile("$\\fract12$"), /fract/);
  assert.ok(compile("\\`\\${x} <b>").includes("\\`\\${x} &lt;b&gt;"));
  assert.throws(
    () => slidesOfDeck("@figure pascal\n\nLoose words.", ofChapters),
    /text goes under/,
  );
});

test("every chapter has slides, and a deck's statement is its chapter's unless it has its own", () => {
  for (const source of sources) assert.ok(slidesOfChapter(source).length > 1);
  const wordsOf = (slides, name) =>
    slides.filter(({ figure }) => figure?.name === name).map(({ words }) => words);
  const [inChapter] = wordsOf(ofChapters, "four-pegs");
  const [first, second] = wordsOf(deck("lecture"), "four-pegs");
  assert.equal(first, inChapter);
  assert.match(second, /Four copies/);
});

test("every slide's settings are ones that its figure takes", async () => {
  for (const { figure } of DECKS.flatMap(deck).filter(({ figure }) => figure)) {
    const { settings } = await open(`figure=${figure.name}&${new URLSearchParams(figure.fields)}`);
    for (const [name, value] of Object.entries(figure.fields))
      assert.equal(String(settings[name]), value, figure.name);
  }
});

test("the prose leaves the pegs' names to the reader", () => {
  const bare = /(?<![[\w])([BC]|[A-D]{2,})(?![\w\]])/;
  for (const source of sources.slice(0, -1))
    assert.doesNotMatch(source.replace(/`[^`\n]+`|board: .*/g, ""), bare);
});
