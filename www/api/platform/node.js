import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

export const cores = availableParallelism();

/** @returns {Promise<BufferSource>} */
export const loadSmallWasm = () =>
  readFile(new URL("../generated/hanoi-small_bg.wasm", import.meta.url));

/** @returns {Promise<BufferSource>} */
export const loadFullWasm = () => readFile(new URL("../generated/hanoi_bg.wasm", import.meta.url));

/** @type {import("../runtime/workers.js").StartThread} */
export function startThread(listener) {
  // The parent's flags, such as --input-type, may not suit a worker.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", listener.hear);
  worker.on("error", (error) => listener.fail(error.message));
  worker.on("exit", () => listener.fail("it stopped"));
  return {
    send: (request, transfer) => worker.postMessage(request, transfer),
    // An idle worker must not keep the process alive.
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}
