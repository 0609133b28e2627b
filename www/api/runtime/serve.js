// What runs inside a worker, and the messages that pass to and from it.
import * as wasm from "../generated/hanoi.js";

/** @typedef {typeof wasm} Binding */

/**
 * The jobs by name, with their arguments and results: every function of the binding that takes a host.
 * @typedef {{
 *   [Name in keyof Binding as Binding[Name] extends (...all: infer All) => unknown
 *     ? All extends [wasm.Host, ...unknown[]] ? Name : never
 *     : never]: Binding[Name] extends (host: wasm.Host, options: unknown, ...args: infer Args) => infer Result
 *     ? { args: Args, result: Result }
 *     : never
 * }} Jobs
 */

/**
 * @template {keyof Jobs} [Name=keyof Jobs]
 * @typedef {object} Call
 * @property {Name} name
 * @property {object} options
 * @property {Jobs[Name]["args"]} args
 * @property {number} [patience] The effort after which it gives up.
 * @property {ArrayBuffer[]} [given] Buffers among the arguments that a worker may take without a copy.
 */

/**
 * @typedef {object} Report
 * @property {number} [progress]
 * @property {number} [layer]
 * @property {{ result?: unknown, memory: number }} [done]
 * @property {Partial<import("../errors.js").HanoiError> & { message: string }} [failure]
 */

/**
 * Runs a job on this thread's instance.
 * @template {keyof Jobs} Name
 * @param {Call<Name>} call
 * @param {wasm.Host} host
 * @returns {Jobs[Name]["result"]}
 */
export function perform({ name, options, args }, host) {
  /** @type {{ [N in keyof Jobs]: (host: wasm.Host, options: object, ...args: Jobs[N]["args"]) => Jobs[N]["result"] }} */
  const jobs = wasm;
  return jobs[name](host, options, ...args);
}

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
    const result = perform(call, {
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
