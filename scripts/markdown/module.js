import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";
import { markdown } from "./syntax.js";

/** @typedef {ReturnType<typeof markdown.parse>[number]} Token */

/**
 * A module of Lit templates in the making. What is not plain HTML is an expression, which may use
 * `context`, the environment of the element.
 */
export class Module {
  /** @type {Map<string, string>} The name under which each file is imported. */
  #imports = new Map();
  /** @type {string[]} */
  #expressions = [];

  /** @param {string} body */
  code(body) {
    const imports = [...this.#imports].map(
      ([file, name]) => `import ${name} from ${JSON.stringify(file)};`,
    );
    return ['import { html, nothing } from "lit";', ...imports, body].join("\n");
  }

  /**
   * The name of a file's default export.
   * @param {string} path From `www`.
   */
  imported(path) {
    const file = join(root, "www", path);
    if (!this.#imports.has(file)) this.#imports.set(file, `part${this.#imports.size}`);
    return this.#imports.get(file);
  }

  /**
   * The name of the function that places a figure.
   * @param {string} name
   */
  figure(name) {
    const path = readdirSync(join(root, "www/figures"))
      .map((folder) => join("figures", folder, `${name}.js`))
      .find((path) => existsSync(join(root, "www", path)));
    if (!path) throw new Error(`There is no figure "${name}".`);
    return this.imported(path);
  }

  /**
   * The mark that stands for an expression in markup. Markdown's own text never has a NUL.
   * @param {string} expression
   */
  slot(expression) {
    return `\0${this.#expressions.push(expression) - 1}\0`;
  }

  /**
   * The markup for one of `views/prose`.
   * @type {(name: string, props: object) => string}
   */
  part(name, props) {
    return this.slot(`${this.imported(`views/prose/${name}.js`)}(${JSON.stringify(props)})`);
  }

  /** @param {string} source */
  markup(source, isOneLine = false) {
    const tokens = isOneLine ? markdown.parseInline(source, {}) : markdown.parse(source, {});
    for (const { children } of tokens) children?.forEach(this.#rewrite);
    const markup = markdown.renderer.render(tokens, markdown.options, {});
    // A line may otherwise break between a formula and its full stop.
    return markup.replace(
      /<math(?:(?!<math).)*?<\/math>[.,;:?)]+/g,
      '<span class="unbroken">$&</span>',
    );
  }

  /**
   * The expression for some markup.
   * @param {string} markup
   */
  template(markup) {
    const pieces = markup
      .split("\0")
      .map((piece, index) =>
        index % 2 === 0
          ? piece.replace(/[\\`$]/g, "\\$&")
          : `\${${this.#expressions[Number(piece)]}}`,
      );
    return `html\`${pieces.join("")}\``;
  }

  /** @type {(token: Token, index: number, line: Token[]) => void} */
  #rewrite = (token, index, line) => {
    const address = token.type === "link_open" && token.attrGet("href");
    if (token.type === "pegs") {
      const name = this.slot(`context.text.names.spell("${token.content}")`);
      replace(token, `<span class="peg-name">${name}</span>`);
    } else if (address && !address.startsWith("#")) {
      const href = this.slot(`context.kiosk ? nothing : ${JSON.stringify(address)}`);
      replace(token, `<a href=${href} target="_blank">`);
    } else if (address) {
      const place = Object.fromEntries(new URLSearchParams(address.slice(1)));
      const end = line.findIndex(({ type }, at) => at > index && type === "link_close");
      const rest = line.slice(index + 1, end + 1);
      const words = rest
        .map(({ type, content }) => (type === "softbreak" ? " " : content))
        .join("");
      replace(token, this.part("link", { ...place, words }));
      rest.forEach((token) => replace(token, ""));
    }
  };
}

/** @type {(token: Token, markup: string) => void} */
function replace(token, markup) {
  Object.assign(token, { type: "html_inline", content: markup });
}
