import { webThread } from "./web-thread.js";

export const cores = globalThis.navigator?.hardwareConcurrency ?? 1;

export const loadSmallWasm = () =>
  download(new URL("../generated/hanoi-small_bg.wasm", import.meta.url));

export const loadFullWasm = () => download(new URL("../generated/hanoi_bg.wasm", import.meta.url));

/** @type {(url: URL) => Promise<BufferSource>} */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} could not be loaded (${response.status}).`);
  return response.arrayBuffer();
}

/** @type {import("../runtime/workers.js").StartThread} */
export function startThread(listener) {
  const url = new URL("../generated/worker.js", import.meta.url);
  // A worker must be of the page's own origin, but may then import a script from another.
  const script = url.origin === globalThis.origin ? url : `importScripts(${JSON.stringify(url)})`;
  return webThread(script, listener);
}
