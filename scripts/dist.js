// Writes dist/: the atlas and the element as modules, embed.html, and everything in one file.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { browserCheck } from "./browser-check.js";
import { classicScripts } from "./classic-scripts.js";
import { chapters } from "./markdown/plugin.js";
import { root } from "./shell.js";

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");

/** @type {import("vite").InlineConfig} */
const common = { root, configFile: false, logLevel: "warn", base: "./", publicDir: false };

/** @type {string[]} As in `safari16.4`. */
const target = JSON.parse(read("package.json")).browserslist.map((/** @type {string} */ query) =>
  query.replace(/(_saf)? >= /, ""),
);

/** Sites that show a preview of a link want its picture's whole address. */
const withSiteAddress = (/** @type {string} */ page) =>
  page.replace('"preview.png"', `"${process.env.SITE_URL?.replace(/\/*$/, "/") ?? ""}preview.png"`);

/** What every figure with a game needs compresses better as one file than as twenty. */
const STAGE = {
  name: "stage",
  test: /www[\\/](figures[\\/]base[\\/]game-figure|element[\\/]define)\.js$/,
};

function buildModules() {
  return build({
    ...common,
    plugins: [chapters, { name: "site-address", transformIndexHtml: withSiteAddress }],
    build: {
      target,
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
          codeSplitting: { groups: [STAGE] },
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

/** @type {import("vite").Plugin} */
const base64 = {
  name: "base64",
  enforce: "pre",
  load: (id) =>
    id.endsWith("?base64") ? `export default "${readFileSync(id.split("?")[0], "base64")}"` : null,
};

/**
 * A build in which the wasm and the worker are scripts too, so that nothing is fetched.
 * @type {(options: import("vite").BuildOptions, ...plugins: import("vite").Plugin[]) => ReturnType<typeof build>}
 */
const buildInline = (options, ...plugins) =>
  build({
    ...common,
    plugins: [chapters, base64, ...plugins],
    resolve: { alias: { "#platform": join(root, "www/api/platform/inline.js") } },
    build: { target, minify: true, emptyOutDir: false, ...options },
  });

async function buildEmbed() {
  copyFileSync(join(root, "www/site/embed.html"), join(root, "dist/embed.html"));
  const output = { chunkFileNames: "embed/[name]-[hash].js", codeSplitting: { groups: [STAGE] } };
  const entry = join(root, "www/site/embed.js");
  await buildInline(
    { lib: { entry, formats: ["cjs"], fileName: () => "embed.js" }, rolldownOptions: { output } },
    classicScripts,
  );
}

/** @param {string} check The script that checks the browser. */
async function singleFile(check) {
  const entry = join(root, "www/site/main.js");
  const bundles = await buildInline({
    write: false,
    lib: { entry, formats: ["iife"], name: "hanoiAtlas" },
  });
  const { code } = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (bundles)[0].output[0];
  const script = (/** @type {string} */ source) =>
    `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
  const icon = `data:image/svg+xml,${encodeURIComponent(read("www/site/icon.svg"))}`;
  return withSiteAddress(read("index.html"))
    .replaceAll("www/site/icon.svg", icon)
    .replace(/<link rel="stylesheet".*>/, () => `<style>${read("www/site/site.css")}</style>`)
    .replace(/<script.*<\/script>/g, "")
    .replace("</body>", () => `${script(check)}${script(code)}</body>`);
}

export async function buildDist() {
  const check = await browserCheck();
  await buildModules();
  await buildEmbed();
  writeFileSync(join(root, "dist/browser-check.js"), check);
  copyFileSync(join(root, "docs/atlas.png"), join(root, "dist/preview.png"));
  writeFileSync(join(root, "dist/hanoi-atlas.html"), await singleFile(check));
}
