// Workers for long jobs. Running wasm hears no message and never gives memory back, so a worker is
// terminated to cancel its job, and after a large one.
import { cores, startThread } from "#platform";
import { abortError, HanoiError, messageOf } from "../errors.js";

/** @import { Call, Jobs } from "./perform.js" */
/** @import { Report } from "./serve.js" */
/** @typedef {{ hear(report: Report): void, fail(reason: string): void }} Listener */
/** @typedef {{ send(request: object, transfer: ArrayBuffer[]): void, setBusy(busy: boolean): void, stop(): void }} Thread */
/** @typedef {(listener: Listener) => Thread} StartThread */
/** @typedef {{ thread: Thread, listener?: Listener }} Helper */

/** The most memory, in bytes, that an idle worker may keep. */
const MAX_KEPT_MEMORY = 32_000_000;

/** @type {Helper[]} */
const idle = [];

function hire() {
  const rested = idle.pop();
  if (rested) return rested;
  /** @type {Helper} */
  const helper = {
    thread: startThread({
      hear: (report) => helper.listener?.hear(report),
      fail(reason) {
        if (idle.includes(helper)) idle.splice(idle.indexOf(helper), 1);
        helper.listener?.fail(reason);
      },
    }),
  };
  return helper;
}

/**
 * @param {Helper} helper
 * @param {boolean} keep
 */
function release(helper, keep) {
  helper.listener = undefined;
  helper.thread.setBusy(false);
  if (keep && idle.length < Math.min(cores, 8)) idle.push(helper);
  else helper.thread.stop();
}

/** @param {string} reason */
const workerFailed = (reason) =>
  new HanoiError(
    "too-large",
    "worker",
    `this job needs a worker, which failed (${reason}); try a smaller one`,
    { reason: "workerFailed" },
  );

/** @param {NonNullable<Report["failure"]>} failure */
function revive({ code, field = "", message, ...details }) {
  // Wasm that cannot allocate stops at an "unreachable" instruction.
  if (!code) return workerFailed(`${message}; the device may have run out of memory`);
  return Object.assign(new HanoiError(code, field, message.slice(`${field}: `.length)), details);
}

/**
 * @template {keyof Jobs} Name
 * @param {WebAssembly.Module} module
 * @param {Call<Name>} call
 * @param {AbortSignal} signal
 * @param {(report: Report) => void} onReport
 * @returns {Promise<Jobs[Name]["result"]>}
 */
export function runOnWorker(module, call, signal, onReport) {
  return new Promise((resolve, reject) => {
    /** @type {Helper | undefined} */
    let helper;
    const finish = (keep = false) => {
      signal.removeEventListener("abort", cancel);
      if (helper) release(helper, keep);
      helper = undefined;
    };
    const fail = (/** @type {unknown} */ error) => {
      finish();
      reject(error);
    };
    const cancel = () => fail(abortError());

    /** @param {Report} report */
    function hear(report) {
      const { done, failure } = report;
      if (done) {
        // A failure without a code is a trap, after which the instance is not to be trusted.
        finish(done.memory <= MAX_KEPT_MEMORY && (!failure || Boolean(failure.code)));
        if (failure) return reject(revive(failure));
        return resolve(/** @type {Jobs[Name]["result"]} */ (done.result));
      }
      try {
        onReport(report);
      } catch (error) {
        fail(error);
      }
    }

    if (signal.aborted) return cancel();
    signal.addEventListener("abort", cancel);
    try {
      helper = hire();
      helper.listener = { hear, fail: (reason) => fail(workerFailed(reason)) };
      helper.thread.setBusy(true);
      helper.thread.send({ module, call }, call.given ?? []);
    } catch (error) {
      fail(workerFailed(messageOf(error)));
    }
  });
}
