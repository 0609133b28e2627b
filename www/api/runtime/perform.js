// A job as a call of the binding.

/** @import { Binding } from "./engine.js" */
/** @import { Host } from "../generated/hanoi.js" */

/**
 * The jobs by name, with their arguments and results: every function of the binding that takes a host.
 * @typedef {{
 *   [Name in keyof Binding as Binding[Name] extends (...all: infer All) => unknown
 *     ? All extends [Host, ...unknown[]] ? Name : never
 *     : never]: Binding[Name] extends (host: Host, options: unknown, ...args: infer Args) => infer Result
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
 * Runs a job on this thread's instance.
 * @template {keyof Jobs} Name
 * @param {Binding} binding
 * @param {Call<Name>} call
 * @param {Host} host
 * @returns {Jobs[Name]["result"]}
 */
export function perform(binding, { name, options, args }, host) {
  /** @type {{ [N in keyof Jobs]: (host: Host, options: object, ...args: Jobs[N]["args"]) => Jobs[N]["result"] }} */
  const jobs = binding;
  return jobs[name](host, options, ...args);
}
