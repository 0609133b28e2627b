// A sandboxed iframe has no origin, so without CORS headers it can load neither modules nor files, but
// only classic scripts. This makes one of each chunk of a CommonJS build, to be loaded when it is wanted.

/**
 * Runs in the page, at the top of the entry's script.
 * @param {Record<string, string[]>} needs The chunks that each one requires.
 */
function installLoader(needs) {
  const home = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Record<string, { run?: Function, exports?: object, loading?: Promise<unknown> }>} */
  const chunks = Object.fromEntries(Object.keys(needs).map((name) => [name, {}]));
  const nameOf = (/** @type {string} */ path) => path.replace(/.*\//, "");

  /** @param {string} path */
  function require(path) {
    const chunk = chunks[nameOf(path)];
    if (!chunk.exports) chunk.run?.(require, (chunk.exports = {}), load);
    return chunk.exports;
  }

  /** @param {string} name */
  const download = (name) =>
    (chunks[name].loading ??= new Promise((onload, reject) => {
      const onerror = () => {
        chunks[name].loading = undefined;
        reject(new Error(`${name} could not be loaded.`));
      };
      const src = new URL(`embed/${name}`, home).href;
      document.head.append(
        Object.assign(document.createElement("script"), { src, onload, onerror }),
      );
    }));

  /** @param {string} path */
  async function load(path) {
    const wanted = new Set([nameOf(path)]);
    for (const name of wanted) needs[name].forEach((other) => wanted.add(other));
    await Promise.all([...wanted].filter((name) => !chunks[name].run).map(download));
    return require(path);
  }

  /** @type {(name: string, run: Function, isEntry: boolean) => void} */
  const hanoiChunk = (name, run, isEntry) => {
    chunks[name].run = run;
    if (isEntry) void load(name);
  };
  Object.assign(globalThis, { hanoiChunk });
}

/** How the bundler writes `import()` in CommonJS. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)(?<rest>\.then\(\(\)=>require\((?<path>"[^"]+")\))/g;

/** @type {import("vite").Plugin} The entry is beside the folder `embed`, which has the other chunks. */
export const classicScripts = {
  name: "classic-scripts",
  enforce: "post",
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const nameOf = (/** @type {string} */ path) => path.replace(/.*\//, "");
    const needs = chunks.map(({ fileName, imports }) => [nameOf(fileName), imports.map(nameOf)]);
    for (const chunk of chunks) {
      const body = chunk.code.replace(DYNAMIC_IMPORT, "hanoiLoad($<path>)$<rest>");
      const loader = chunk.isEntry
        ? `(${installLoader})(${JSON.stringify(Object.fromEntries(needs))});\n`
        : "";
      chunk.code = `${loader}hanoiChunk("${nameOf(chunk.fileName)}", function (require, exports, hanoiLoad) {"use strict";${body}\n}, ${chunk.isEntry});`;
    }
  },
};
