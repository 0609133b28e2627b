// Where a job runs: here if it is over within part of a frame, and otherwise in workers.
import { startEngine, wasm } from "./engine.js";
import { abortError, unexpected } from "../errors.js";
import { freeCores, runInPool } from "./pool.js";
import { perform } from "./perform.js";

/** @import { Call, Jobs } from "./perform.js" */
/** @typedef {import("../types.js").Job & { onLayer?: (states: number) => void, [GIVEN]?: ArrayBuffer[] }} Options */

/** The effort, in the core's rough nanoseconds, that a job may spend on the calling thread. */
const PATIENCE = 6_000_000;

/** The option that names buffers which the caller has no more use for. */
export const GIVEN = Symbol("given");

/** Lets the page draw and listen between two parts of a long piece of work. */
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * A copy of a caller's data as it is now, free of proxies, that a worker can be sent.
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function snapshot(value, depth = 5) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  const copy = (/** @type {unknown} */ part) => (depth > 0 ? snapshot(part, depth - 1) : null);
  if (Array.isArray(value)) return /** @type {T} */ (value.map(copy));
  const members = Object.entries(value).map(([key, part]) => [key, copy(part)]);
  return Object.fromEntries(members);
}

/**
 * Checks the options that stay on this thread; the binding checks the others.
 * @param {Options} job
 */
export function checkJob(job) {
  if (typeof job !== "object" || job === null || Array.isArray(job))
    throw unexpected("the options", "an object", job);
  if (job.signal !== undefined && !job.signal?.addEventListener)
    throw unexpected("signal", "an AbortSignal", job.signal);
  for (const key of /** @type {const} */ (["onProgress", "onLayer"])) {
    if (job[key] !== undefined && typeof job[key] !== "function")
      throw unexpected(key, "a function", job[key]);
  }
}

/**
 * Runs a job of the binding.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Options} job
 * @param {Jobs[Name]["args"]} args
 * @returns {Promise<Jobs[Name]["result"]>}
 */
export async function runJob(name, job, ...args) {
  const [result] = await runShares(name, job, 1, () => args);
  return result;
}

/**
 * Runs a job that can be split, in one share or in one for each core.
 * @template {keyof Jobs} Name
 * @param {Name} name
 * @param {Options} job
 * @param {number} mostShares
 * @param {(share: number, shares: number) => Jobs[Name]["args"]} argsOf
 * @returns {Promise<Jobs[Name]["result"][]>}
 */
export async function runShares(name, job, mostShares, argsOf) {
  checkJob(job);
  const { signal, onProgress, onLayer, [GIVEN]: given, ...rest } = job;
  const options = { ...rest, ...(onLayer && { onLayer: true }) };
  const module = await startEngine();
  if (signal?.aborted) throw abortError();

  let results = attemptHere({ name, options, args: argsOf(0, 1) }, onLayer);
  if (!results) {
    const shares = Math.min(mostShares, freeCores());
    const call = (/** @type {number} */ share) => ({
      name,
      options,
      args: argsOf(share, shares),
      given,
    });
    results = await runInWorkers(
      module,
      Array.from({ length: shares }, (_, share) => call(share)),
      job,
    );
  }
  onProgress?.(1);
  return results;
}

/**
 * @template {keyof Jobs} Name
 * @param {WebAssembly.Module} module
 * @param {Call<Name>[]} calls
 * @param {Options} job
 */
async function runInWorkers(module, calls, { signal, onProgress, onLayer }) {
  const [siblings, fractions] = [new AbortController(), calls.map(() => 0)];
  const stopFollowing = signal && follow(signal, siblings);
  const shares = calls.map((call, share) => {
    let [heard, told] = [0, 0];
    /** @param {import("./serve.js").Report} report */
    const hear = ({ progress = 0, layer }) => {
      if (layer !== undefined) {
        if (++heard > told) onLayer?.(layer);
        return;
      }
      fractions[share] = Math.max(progress, fractions[share]);
      onProgress?.(fractions.reduce((sum, fraction) => sum + fraction) / fractions.length);
    };
    return runInPool(module, call, siblings.signal, hear, () => ([heard, told] = [0, heard]));
  });
  try {
    return await Promise.all(shares);
  } finally {
    stopFollowing?.();
    siblings.abort();
  }
}

/** @type {WeakMap<AbortSignal, Set<AbortController>>} */
const followers = new WeakMap();

/**
 * Aborts a controller along with a signal, and gives the way to undo that. All the jobs of one signal
 * share a listener, so that they end together, and none takes the worker that another leaves.
 * @type {(signal: AbortSignal, controller: AbortController) => () => void}
 */
function follow(signal, controller) {
  const controllers = followers.get(signal) ?? new Set();
  if (!followers.has(signal)) {
    followers.set(signal, controllers);
    signal.addEventListener("abort", () => controllers.forEach((each) => each.abort()));
  }
  controllers.add(controller);
  return () => controllers.delete(controller);
}

/**
 * @template {keyof Jobs} Name
 * @param {Call<Name>} call
 * @param {Options["onLayer"]} onLayer
 */
function attemptHere(call, onLayer) {
  /** @type {number[]} */
  const layers = [];
  try {
    const result = perform(wasm, call, {
      patience: PATIENCE,
      progress() {},
      layer: (size) => layers.push(size),
    });
    layers.forEach((size) => onLayer?.(size));
    return [result];
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== "out-of-patience") throw error;
  }
}
