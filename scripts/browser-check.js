// The script that tells a visitor of too old a browser, with its words in every language.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.js";

export async function browserCheck() {
  const folder = join(root, "www/text");
  const messages = readdirSync(folder)
    .filter((file) => /^\w\w\.js$/.test(file))
    .map(async (file) => {
      const { default: words } = await import(pathToFileURL(join(folder, file)).href);
      const failed = `${words["error.engine"]} ${words["error.needs"]}`;
      return [
        file.slice(0, 2),
        { loading: words["site.loading"], tooOld: words["site.tooOld"], failed },
      ];
    });
  const source = readFileSync(join(root, "www/site/browser-check.js"), "utf8");
  const json = JSON.stringify(Object.fromEntries(await Promise.all(messages)));
  return `(function (MESSAGES) {${source.replace(/^\s*(\/[/*].*)?/gm, "")}})(${json});`;
}
