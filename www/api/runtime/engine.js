// The core comes as two modules of wasm. The small one has what playing needs, and the full one has
// everything. Once the full one has started, it does all the work.
import { loadFullWasm, loadSmallWasm } from "#platform";
import { HanoiError } from "../errors.js";

/** @typedef {typeof import("../generated/hanoi.js")} Binding */

/** @type {Binding} That of the best module which has been started. The small one lacks the jobs. */
export let wasm;

/** @type {WebAssembly.Module | undefined} */
let fullModule;

/**
 * A loader that runs once, unless it fails.
 * @template T
 * @param {() => Promise<T>} load
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/** @type {(glue: Promise<Binding>, bytes: Promise<BufferSource>) => Promise<[Binding, WebAssembly.Module]>} */
async function start(glue, bytes) {
  // Not the streaming form, which fails where a host sends the file with the wrong type.
  const [binding, module] = await Promise.all([glue, bytes.then(WebAssembly.compile)]);
  await binding.default({ module_or_path: module });
  return [binding, module];
}

/** Announces that the full module has `started`, or has `failed` to. */
export const engineNews = new EventTarget();

/** Starts the full module on this thread, and gives it for the workers. */
export const startEngine = once(async () => {
  try {
    [wasm, fullModule] = await start(import("../generated/hanoi.js"), loadFullWasm());
    return fullModule;
  } finally {
    engineNews.dispatchEvent(new Event(fullModule ? "started" : "failed"));
  }
});

/** Starts as much as a game needs: rules, routes and the gasket. */
export const startSmallEngine = once(async () => {
  if (fullModule) return;
  const glue = /** @type {Promise<Binding>} */ (import("../generated/hanoi-small.js"));
  const [small] = await start(glue, loadSmallWasm());
  if (!fullModule) wasm = small;
});

/**
 * Whether an error is from the small module, which has no room for the reasons.
 * @param {unknown} error
 */
export const lacksReason = (error) =>
  error instanceof HanoiError && !Object.hasOwn(error, "reason");

/**
 * Does something that bad input may thwart, and that changes nothing then. If the small module refuses,
 * the full one is asked why.
 * @template T
 * @param {() => T | Promise<T>} act
 */
export async function withReasons(act) {
  try {
    return await act();
  } catch (error) {
    if (!lacksReason(error)) throw error;
    await startEngine();
    return act();
  }
}
