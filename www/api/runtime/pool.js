// Who gets a worker when. Nobody knows beforehand how long a job will be, so when the usual places are
// taken, one more is kept for the newest job, which may stay there only for a moment.
import { cores } from "#platform";
import { abortError } from "../errors.js";
import { runOnWorker } from "./workers.js";

/** @import { Call, Jobs } from "./perform.js" */
/** @import { Report } from "./serve.js" */
/** @typedef {"usual" | "express"} Place */
/** @typedef {{ mayBeShort: boolean, admit(place: Place): void }} Waiter */

/** How many workers one job is shared among, at most. */
const PARALLELISM = Math.min(cores, 8);
/** The effort, in the core's rough nanoseconds, that a job may spend in the express place. */
const EXPRESS_PATIENCE = 400_000_000;

const PLACES = { usual: PARALLELISM + 4, express: 1 };
const taken = { usual: 0, express: 0 };
/** @type {Set<Waiter>} */
const waiting = new Set();

/** Among how many workers a job is worth sharing now. */
export const freeCores = () => Math.max(PARALLELISM - taken.usual, 1);

/**
 * @template {keyof Jobs} Name
 * @param {WebAssembly.Module} module
 * @param {Call<Name>} call
 * @param {AbortSignal} signal
 * @param {(report: Report) => void} onReport After an attempt that was cut short, it hears the reports anew.
 * @param {() => void} onRestart
 * @returns {Promise<Jobs[Name]["result"]>}
 */
export async function runInPool(module, call, signal, onReport, onRestart) {
  for (let mayBeShort = true; ; mayBeShort = false) {
    const place = await takePlace(mayBeShort, signal);
    try {
      const brief = { ...call, patience: EXPRESS_PATIENCE, given: [] };
      return await runOnWorker(module, place === "express" ? brief : call, signal, onReport);
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error)?.code !== "out-of-patience") throw error;
      onRestart();
    } finally {
      taken[place] -= 1;
      admitWaiters();
    }
  }
}

/** @type {(mayBeShort: boolean, signal: AbortSignal) => Promise<Place>} */
function takePlace(mayBeShort, signal) {
  return new Promise((resolve, reject) => {
    if (signal.aborted) throw abortError();
    const waiter = { mayBeShort, admit: resolve };
    signal.addEventListener("abort", () => waiting.delete(waiter) && reject(abortError()));
    waiting.add(waiter);
    admitWaiters();
  });
}

function admitWaiters() {
  /** @type {(waiter: Waiter, place: Place) => void} */
  const admit = (waiter, place) => {
    waiting.delete(waiter);
    taken[place] += 1;
    waiter.admit(place);
  };
  for (const oldest of waiting) {
    if (taken.usual === PLACES.usual) break;
    admit(oldest, "usual");
  }
  if (taken.express === PLACES.express) return;
  const newest = [...waiting].reverse().find(({ mayBeShort }) => mayBeShort);
  if (newest) admit(newest, "express");
}
