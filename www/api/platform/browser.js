import { webThread } from "./web-thread.js";

export const cores = globalThis.navigator?.hardwareConcurrency ?? 1;

/** @returns {Promise<BufferSource>} */
export async function loadWasm() {
  const response = await fetch(new URL("../generated/hanoi_bg.wasm", import.meta.url));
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
