// What runs inside a worker, and the messages that pass to and from it.
import * as wasm from "./generated/hanoi.js";

/**
 * @typedef {object} Call
 * @property {keyof typeof wasm} name A job of the binding.
 * @property {object} options
 * @property {unknown[]} args
 * @property {ArrayBuffer[]} [given] Buffers among the arguments that a worker may take without a copy.
 */

/**
 * @typedef {object} Report
 * @property {number} [progress]
 * @property {number} [layer]
 * @property {{ result: unknown, memory: number }} [done]
 * @property {Partial<import("./errors.js").HanoiError> & { message: string }} [failure]
 */

/**
 * Runs a job on this thread's instance.
 * @param {Call} call
 * @param {{ patience?: number, progress(fraction: number): void, layer(states: number): void }} host
 * @returns {unknown}
 */
export function perform({ name, options, args }, host) {
  return /** @type {Function} */ (wasm[name])(host, options, ...args);
}

/**
 * @param {{ module: WebAssembly.Module, call: Call }} request
 * @param {(report: Report, transfer?: ArrayBuffer[]) => void} send
 */
export function serve({ module, call }, send) {
  try {
    const { memory } = wasm.initSync({ module });
    const result = perform(call, {
      progress: (progress) => send({ progress }),
      layer: (layer) => "onLayer" in call.options && send({ layer }),
    });
    const parts = ArrayBuffer.isView(result) ? [result] : Object.values(result ?? {});
    const buffers = parts.filter(ArrayBuffer.isView).map((view) => view.buffer);
    send(
      { done: { result, memory: memory.buffer.byteLength } },
      /** @type {ArrayBuffer[]} */ (buffers),
    );
  } catch (error) {
    const failure = /** @type {import("./errors.js").HanoiError} */ (error);
    send({ failure: { ...failure, message: failure.message } });
  }
}
