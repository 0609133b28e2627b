// Writes dist/: the atlas and the element as modules, embed.html, and everything in one file.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { chapters } from "./markdown/plugin.js";
import { root } from "./shell.js";

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");

/** @type {import("vite").InlineConfig} */
const common = { root, configFile: false, logLevel: "warn", base: "./", publicDir: false };

function buildModules() {
  return build({
    ...common,
    plugins: [chapters],
    build: {
      assetsInlineLimit: 0,
      // Preloading by script names files that are gone once a user's bundler has been over it.
      modulePreload: {
        polyfill: false,
        resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
      },
      rolldownOptions: {
        input: {
          atlas: join(root, "index.html"),
          "hanoi-atlas": join(root, "www/element/index.js"),
        },
        output: {
          entryFileNames: ({ name }) =>
            name === "hanoi-atlas" ? "[name].js" : "assets/[name]-[hash].js",
          // embed.html refers to these two by name.
          assetFileNames: ({ names }) =>
            ["worker.js", "icon.svg"].includes(names[0])
              ? "assets/[name][extname]"
              : "assets/[name]-[hash][extname]",
        },
      },
    },
  });
}

/**
 * One classic script that carries every chapter, the wasm and the worker.
 * @param {string} entry
 */
async function selfContained(entry) {
  /** @type {import("vite").Plugin} */
  const base64 = {
    name: "base64",
    enforce: "pre",
    load: (id) =>
      id.endsWith("?base64")
        ? `export default "${readFileSync(id.split("?")[0], "base64")}"`
        : null,
  };
  const bundles = await build({
    ...common,
    plugins: [chapters, base64],
    resolve: { alias: { "#platform": join(root, "www/api/platform/inline.js") } },
    build: {
      write: false,
      minify: true,
      lib: { entry: join(root, entry), formats: ["iife"], name: "hanoiAtlas" },
    },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput[]} */ (bundles)[0].output[0].code;
}

async function singleFile() {
  const script = (await selfContained("www/site/main.js")).replace(/<(?=\/script|!--)/gi, "\\x3C");
  const icon = `data:image/svg+xml,${encodeURIComponent(read("www/site/icon.svg"))}`;
  return read("index.html")
    .replaceAll("www/site/icon.svg", icon)
    .replace(/<link rel="stylesheet".*>/, () => `<style>${read("www/site/site.css")}</style>`)
    .replace(/<script.*<\/script>/, "")
    .replace("</body>", () => `<script>${script}</script></body>`);
}

export async function buildDist() {
  await buildModules();
  copyFileSync(join(root, "www/site/embed.html"), join(root, "dist/embed.html"));
  writeFileSync(join(root, "dist/embed.js"), await selfContained("www/site/embed.js"));
  writeFileSync(join(root, "dist/hanoi-atlas.html"), await singleFile());
}
