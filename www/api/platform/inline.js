// For the files that must work with no origin: embed.js in a sandbox, and the single file from disk.
// Neither may fetch, so the build puts the wasm and the worker's source into scripts.
import smallWasm from "../generated/hanoi-small_bg.wasm?base64";
import { webThread } from "./web-thread.js";

export const cores = navigator.hardwareConcurrency;

const script = /** @type {HTMLScriptElement | null} */ (
  document.querySelector("script[src='embed.js']")
)?.src;
/** It comes with the full module, before which there is no job. */
let workerSource = "";

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // Not Uint8Array.from, whose callback would take most of the start-up.
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @returns {Promise<BufferSource>} */
export const loadSmallWasm = async () => decode(smallWasm);

/** @returns {Promise<BufferSource>} */
export async function loadFullWasm() {
  const [wasm, worker] = await Promise.all([
    import("../generated/hanoi_bg.wasm?base64"),
    import("../generated/worker.js?raw"),
  ]);
  workerSource = worker.default;
  return decode(wasm.default);
}

/** @type {import("../runtime/workers.js").StartThread} */
export function startThread(listener) {
  const url = script?.startsWith(`${origin}/`) && new URL("assets/worker.js", script);
  return webThread(url || workerSource, listener);
}
