// The Markdown of chapters and decks, as a list of blocks. docs/chapters.md describes it.
import { tex } from "@mdit/plugin-tex";
import MarkdownIt from "markdown-it";
// @ts-expect-error It comes without types.
import definitionLists from "markdown-it-deflist";
import temml from "temml";
import { parse } from "yaml";

/**
 * @typedef {{ kind: "heading", level: number, words: string, name?: string }
 *   | { kind: "figure", name: string, fields: Record<string, string>, statement?: string }
 *   | { kind: "tasks", tasks: import("../../www/model/challenges.js").Task[] }
 *   | { kind: "list", source: string, items: string[] }
 *   | { kind: "prose", source: string }} Block
 */

/** @type {(source: string, displayMode: boolean) => string} */
const mathml = (source, displayMode) =>
  temml
    .renderToString(displayMode ? `\\displaystyle ${source}` : source, { throwOnError: true })
    // A strict content security policy refuses inline styles.
    .replace(/ style="[^"]*"/g, "");

/**
 * Each line of a displayed formula is a piece of its own, so that a narrow screen can wrap them.
 * @param {string} source
 */
function formula(source) {
  const lines = source.trim().split("\n");
  return `<div class="formula">${lines.map((line) => mathml(line, true)).join("")}</div>`;
}

export const markdown = new MarkdownIt().use(definitionLists).use(tex, {
  render: (source, isDisplayed) => (isDisplayed ? formula(source) : mathml(source, false)),
});

markdown.inline.ruler.before("link", "pegs", (state, isSilent) => {
  const [written, letters] = /^\[\[([A-J]+)\]\]/.exec(state.src.slice(state.pos)) ?? [];
  if (!written) return false;
  if (!isSilent) state.push("pegs", "", 0).content = letters;
  state.pos += written.length;
  return true;
});

/**
 * The YAML between two lines of dashes at the top of a file, and the rest.
 * @type {(file: string) => { settings: Record<string, unknown>, source: string }}
 */
export function frontMatter(file) {
  const [head = "", yaml = "{}"] = /^---\r?\n(.*?)\n---\r?\n/s.exec(file) ?? [];
  return { settings: parse(yaml) ?? {}, source: file.slice(head.length) };
}

/** @type {(file: string) => Block[]} */
export function blocksOf(file) {
  const { source } = frontMatter(file);
  const [tokens, lines] = [markdown.parse(source, {}), source.split(/\r?\n/)];
  const linesOf = (/** @type {number[]} */ range) => lines.slice(...range).join("\n");
  /** @type {Block[]} */
  const blocks = [];
  tokens.forEach(({ type, tag, level, map, info, content }, index) => {
    if (level > 0 || !map) return;
    const [source, inner, last] = [linesOf(map), tokens[index + 1]?.content ?? "", blocks.at(-1)];
    if (type === "heading_open") {
      const [, words = inner, name] = /^(.*?) \{#([\w-]+)\}$/.exec(inner) ?? [];
      blocks.push({ kind: "heading", level: Number(tag[1]), words, name });
    } else if (type === "paragraph_open" && inner.startsWith("@figure ")) {
      const [, name, ...fields] = inner.split(/\s+/);
      const entries = fields.map((field) => field.split("="));
      blocks.push({ kind: "figure", name, fields: Object.fromEntries(entries) });
    } else if (type === "blockquote_open" && last?.kind === "figure") {
      last.statement = source.replace(/^> ?/gm, "");
    } else if (type === "fence" && info === "try") {
      blocks.push({ kind: "tasks", tasks: parse(content) });
    } else if (type === "bullet_list_open" || type === "dl_open") {
      const items = source.trim().split(type === "dl_open" ? "\n\n" : /\n(?=- )/);
      blocks.push({ kind: "list", source, items });
    } else blocks.push({ kind: "prose", source });
  });
  return blocks;
}

/**
 * The things to try in a chapter, as they are written.
 * @param {string} source
 */
export const tasksOf = (source) =>
  blocksOf(source).flatMap((block) => (block.kind === "tasks" ? block.tasks : []));
