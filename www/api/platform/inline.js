// For the files that must work with no origin: embed.js in a sandbox, and the single file from disk.
// Neither may fetch, so the build puts the wasm and the worker's source into the script.
import wasm from "../generated/hanoi_bg.wasm?base64";
import workerSource from "../generated/worker.js?raw";
import { webThread } from "./web-thread.js";

export const cores = navigator.hardwareConcurrency;

const script = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** @returns {Promise<BufferSource>} */
export async function loadWasm() {
  const text = atob(wasm);
  const bytes = new Uint8Array(text.length);
  // Not Uint8Array.from, whose callback would take most of the start-up.
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @type {import("../runtime/workers.js").StartThread} */
export function startThread(listener) {
  const url = script?.startsWith(`${origin}/`) && new URL("assets/worker.js", script);
  return webThread(url || workerSource, listener);
}
