// Compiles a chapter's Markdown into a module that exports its template. docs/chapters.md has the syntax.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { tex } from "@mdit/plugin-tex";
import MarkdownIt from "markdown-it";
// @ts-expect-error It comes without types.
import definitionLists from "markdown-it-deflist";
import temml from "temml";
import { parse } from "yaml";
import { CHAPTERS } from "../www/chapters/index.js";
import { root } from "./shell.js";

/** @typedef {ReturnType<MarkdownIt["parse"]>[number]} Token */

/** A chapter with so many sections gets a list of them. */
const MANY_SECTIONS = 4;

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

const markdown = new MarkdownIt().use(definitionLists).use(tex, {
  render: (source, isDisplayed) => (isDisplayed ? formula(source) : mathml(source, false)),
});

/** @param {string} name */
function fileOfFigure(name) {
  const figures = join(root, "www/figures");
  const file = readdirSync(figures)
    .map((folder) => join(figures, folder, `${name}.js`))
    .find(existsSync);
  if (!file) throw new Error(`There is no figure "${name}".`);
  return file;
}

/** @param {Token | undefined} token */
const figureOf = (token) =>
  token?.type === "inline" ? /^@figure (\S+)$/.exec(token.content)?.[1] : undefined;

/**
 * The things to try in a chapter, as they are written.
 * @param {string} source
 * @returns {import("../www/model/challenges.js").Task[]}
 */
export const tasksOf = (source) =>
  markdown
    .parse(source, {})
    .flatMap(({ type, info, content }) =>
      type === "fence" && info === "try" ? parse(content) : [],
    );

/** One chapter on its way to a module. The parts that are not plain HTML are expressions in its template. */
class Compilation {
  /** @type {Map<string, string>} The name under which each file is imported. */
  #imports = new Map();
  /** @type {string[]} */
  #expressions = [];
  /** @type {{ section: string, title: string }[]} */
  #sections = [];
  #chapter;

  /** @param {string} chapter */
  constructor(chapter) {
    this.#chapter = chapter;
  }

  /** @param {string} source */
  module(source) {
    const tokens = markdown.parse(source, {});
    tokens.forEach((_, index) => this.#rewrite(tokens, index));
    const lead = tokens.findIndex((token) => token.attrGet("class") === "lead");
    if (lead >= 0 && this.#sections.length >= MANY_SECTIONS)
      tokens[lead + 2] = this.#raw(
        tokens[lead + 2],
        `</p>${this.#part("contents", { sections: this.#sections })}`,
      );
    const next = CHAPTERS[CHAPTERS.indexOf(this.#chapter) + 1];
    const onward = next ? this.#part("onward", { chapter: next }) : "";
    const body = this.#template(markdown.renderer.render(tokens, markdown.options, {}) + onward);
    const imports = [...this.#imports].map(
      ([file, name]) => `import ${name} from ${JSON.stringify(file)};`,
    );
    return `import { html } from "lit";\n${imports.join("\n")}\nexport default () => ${body};`;
  }

  /** @type {(tokens: Token[], index: number) => void} */
  #rewrite(tokens, index) {
    const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
    const figure = figureOf(token);
    if (figure) {
      before.hidden = after.hidden = true;
      this.#raw(token, this.#slot(`${this.#imported(fileOfFigure(figure))}()`));
    } else if (token.type === "fence" && token.info === "try") {
      this.#raw(token, this.#tasks(token.content));
    } else if (token.type === "heading_close" && token.tag === "h1") {
      // A chapter that opens on a figure leaves the first screen to it.
      if (figureOf(tokens[index + 2])) tokens[index - 2].attrSet("class", "unseen");
      else if (after.type === "paragraph_open") after.attrSet("class", "lead");
    } else if (before?.type === "heading_open" && before.tag === "h2") {
      const [, title, section] = /^(.*?) \{#([\w-]+)\}$/.exec(token.content) ?? [];
      if (!section) throw new Error(`The heading "${token.content}" needs a name, as in {#name}.`);
      this.#sections.push({ section, title });
      before.attrSet("data-section", section);
      this.#raw(token, this.#part("link", { section, words: title }));
    } else if (token.children) this.#rewriteLinks(token.children);
  }

  /** @param {Token[]} tokens Those of a line. */
  #rewriteLinks(tokens) {
    tokens.forEach((token, index) => {
      const address = token.type === "link_open" ? token.attrGet("href") : null;
      if (!address) return;
      if (!address.startsWith("#")) return token.attrSet("target", "_blank");
      const place = Object.fromEntries(new URLSearchParams(address.slice(1)));
      const end = tokens.findIndex(({ type }, at) => at > index && type === "link_close");
      const [, ...rest] = tokens.slice(index, end + 1);
      const words = rest.map(({ content }) => content).join("");
      this.#raw(token, this.#part("link", { ...place, words }));
      rest.forEach((token) => this.#raw(token, ""));
    });
  }

  /** @param {string} yaml */
  #tasks(yaml) {
    const line = (/** @type {string} */ source) => this.#template(markdown.renderInline(source));
    const tasks = parse(yaml).map(
      (/** @type {{ ask: string, answer: string }} */ { ask, answer, ...task }) =>
        `{ task: ${JSON.stringify(task)}, ask: ${line(ask)}, answer: ${line(answer)} }`,
    );
    const list = this.#imported(join(root, "www/figures/play/parts/tasks.js"));
    return this.#slot(`${list}({ tasks: [${tasks}] })`);
  }

  /** @type {(name: string, props: object) => string} */
  #part(name, props) {
    const place = this.#imported(join(root, `www/views/prose/${name}.js`));
    return this.#slot(`${place}(${JSON.stringify({ chapter: this.#chapter, ...props })})`);
  }

  /** @param {string} file */
  #imported(file) {
    if (!this.#imports.has(file)) this.#imports.set(file, `part${this.#imports.size}`);
    return this.#imports.get(file);
  }

  /**
   * A mark for an expression. Markdown's own text never has a NUL.
   * @param {string} expression
   */
  #slot(expression) {
    return `\0${this.#expressions.push(expression) - 1}\0`;
  }

  /** @type {(token: Token, content: string) => Token} */
  #raw(token, content) {
    return Object.assign(token, { type: "html_inline", content, children: null });
  }

  /** @param {string} markup */
  #template(markup) {
    const pieces = markup
      .split("\0")
      .map((piece, index) =>
        index % 2 === 0
          ? piece.replace(/[\\`$]/g, "\\$&")
          : `\${${this.#expressions[Number(piece)]}}`,
      );
    return `html\`${pieces.join("")}\``;
  }
}

/** @type {(source: string, chapter: string) => string} */
export const compileChapter = (source, chapter) => new Compilation(chapter).module(source);

/** @type {import("vite").Plugin} */
export const chapters = {
  name: "chapters",
  transform: (source, id) =>
    id.endsWith(".md") ? { code: compileChapter(source, basename(id, ".md")), map: null } : null,
};
