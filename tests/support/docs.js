import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

export const readDoc = (path) => readFileSync(join(root, path), "utf8");

/** The fenced blocks of one language in a page of the docs. */
export const examples = (path, language) =>
  [...readDoc(path).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(
    ([, code]) => code,
  );
