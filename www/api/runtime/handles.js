// Objects inside the wasm are invisible to the garbage collector, so a loop of calls could fill its
// memory. Results therefore keep only plain data, and borrow an object from this small cache.
import { wasm } from "./engine.js";

/** @import { Binding } from "./engine.js" */

const MAX_HANDLES = 48;

/** @type {Map<Binding, Map<object, { free(): void }>>} An object is of no use to the other module. */
const caches = new Map();

/**
 * The wasm object that belongs to `owner`, made anew if it has been dropped. Use it at once.
 * @template {{ free(): void }} T
 * @param {object} owner
 * @param {() => T} create
 */
export function borrow(owner, create, binding = wasm) {
  const handles = caches.get(binding) ?? new Map();
  caches.set(binding, handles);
  const handle = /** @type {T | undefined} */ (handles.get(owner)) ?? create();
  handles.delete(owner);
  handles.set(owner, handle);
  if (handles.size > MAX_HANDLES) {
    const [[oldestOwner, oldest]] = handles;
    handles.delete(oldestOwner);
    oldest.free();
  }
  return handle;
}
