// What runs inside a worker, and the messages that pass to and from it.
import * as wasm from "../generated/hanoi.js";
import { perform } from "./perform.js";

/** @import { Call } from "./perform.js" */

/**
 * @typedef {object} Report
 * @property {number} [progress]
 * @property {number} [layer]
 * @property {{ result?: unknown, memory: number }} [done]
 * @property {Partial<import("../errors.js").HanoiError> & { message: string }} [failure]
 */

/**
 * @param {{ module: WebAssembly.Module, call: Call }} request
 * @param {(report: Report, transfer?: ArrayBuffer[]) => void} send
 */
export function serve({ module, call }, send) {
  /** @type {WebAssembly.Memory | undefined} */
  let heap;
  const memory = () => heap?.buffer.byteLength ?? Infinity;
  try {
    heap = wasm.initSync({ module }).memory;
    const result = perform(wasm, call, {
      patience: call.patience,
      progress: (progress) => send({ progress }),
      layer: (layer) => "onLayer" in call.options && send({ layer }),
    });
    const isRecord = typeof result === "object" && !ArrayBuffer.isView(result);
    const parts = isRecord ? Object.values(result) : [result];
    const buffers = parts.filter(ArrayBuffer.isView).map((view) => view.buffer);
    send({ done: { result, memory: memory() } }, /** @type {ArrayBuffer[]} */ (buffers));
  } catch (error) {
    const failure = /** @type {import("../errors.js").HanoiError} */ (error);
    send({ done: { memory: memory() }, failure: { ...failure, message: failure.message } });
  }
}
