import { loadWasm } from "#platform";
import initialise from "../generated/hanoi.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;

/** Compiles the wasm once, and starts this thread's instance. After a failure it tries again. */
export function startEngine() {
  loading ??= compile().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function compile() {
  // Not the streaming form, which fails where a host sends the file with the wrong type.
  const module = await WebAssembly.compile(await loadWasm());
  await initialise({ module_or_path: module });
  return module;
}
