import { engineNews, startEngine } from "../api/runtime/engine.js";

/** Notices when the full module cannot be fetched, and tries again on request or once the network is back. */
export class Connection {
  hasFailed = false;
  #listening = new AbortController();
  #host;
  #onRecovery;

  /**
   * @param {import("lit").ReactiveControllerHost} host
   * @param {() => void} onRecovery
   */
  constructor(host, onRecovery) {
    this.#host = host;
    this.#onRecovery = onRecovery;
    host.addController(this);
  }

  hostConnected() {
    const { signal } = (this.#listening = new AbortController());
    const fail = () => {
      this.hasFailed = true;
      this.#host.requestUpdate();
    };
    const recover = () => {
      if (!this.hasFailed) return;
      this.hasFailed = false;
      this.#onRecovery();
    };
    engineNews.addEventListener("failed", fail, { signal });
    engineNews.addEventListener("started", recover, { signal });
    addEventListener("online", () => this.retry(), { signal });
  }

  hostDisconnected() {
    this.#listening.abort();
  }

  retry() {
    if (this.hasFailed) startEngine().catch(() => {});
  }
}
