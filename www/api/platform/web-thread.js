/**
 * Starts a classic web worker.
 * @param {URL | string} script Its address, or its source.
 * @param {import("../runtime/workers.js").Listener} listener
 * @returns {import("../runtime/workers.js").Thread}
 */
export function webThread(script, listener) {
  const blob = typeof script === "string" && new Blob([script], { type: "text/javascript" });
  const url = blob ? URL.createObjectURL(blob) : String(script);
  const worker = new Worker(url);
  worker.onmessage = (event) => listener.hear(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.fail(event.message ?? "it could not be started");
  };
  return {
    send: (request, transfer) => worker.postMessage(request, transfer),
    setBusy() {},
    stop() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
