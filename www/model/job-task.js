import { initialState, Task, TaskStatus } from "@lit/task";
import { deepArrayEquals } from "@lit/task/deep-equals.js";
import { isAbort } from "../api/errors.js";
import { MOST_MEMORY } from "./memory.js";

/** @import { Job } from "../api/types.js" */
/** @typedef {{ requestUpdate(): void, addController?(task: any): void, wasSeen?: boolean }} Host */

/**
 * Lit's task, for jobs of the core: they report their progress, and the reader can cancel them.
 * @template Subject, Answer
 * @extends {Task<[Subject | undefined], Answer>}
 */
export class JobTask extends Task {
  /** @type {number | undefined} Set while the job runs in a worker. */
  progress;
  /** @type {AbortSignal | undefined} */
  #signal;
  #host;

  /**
   * @param {Host} host A component, or anything else that wants to hear of changes.
   * @param {object} options
   * @param {(subject: Subject, job: Job) => Promise<Answer>} options.job
   * @param {() => Subject | undefined} [options.subject] Given this, the job runs whenever it changes, from the time that the host has been on screen.
   */
  constructor(host, { job, subject }) {
    super(/** @type {any} */ (host.addController ? host : { ...host, addController() {} }), {
      task: ([subject], { signal }) =>
        subject === undefined ? initialState : this.#perform(job, subject, signal),
      args: subject && (() => [host.wasSeen ? subject() : undefined]),
      argsEqual: deepArrayEquals,
    });
    this.#host = host;
  }

  /** Unlike `value`, this is never the answer about an earlier subject. */
  get answer() {
    return this.status === TaskStatus.COMPLETE ? this.value : undefined;
  }

  get pending() {
    return this.status === TaskStatus.PENDING && !this.#signal?.aborted;
  }

  get problem() {
    const hasFailed = this.status === TaskStatus.ERROR && !isAbort(this.error);
    return hasFailed ? this.error : undefined;
  }

  cancel = () => {
    this.abort();
    this.progress = undefined;
    this.#host.requestUpdate();
  };

  hostDisconnected() {
    if (this.pending) void this.run([undefined]);
  }

  /** @type {(compute: (subject: Subject, job: Job) => Promise<Answer>, subject: Subject, signal: AbortSignal) => Promise<Answer>} */
  async #perform(compute, subject, signal) {
    [this.#signal, this.progress] = [signal, undefined];
    const onProgress = (/** @type {number} */ progress) => {
      if (signal.aborted || progress >= 1) return;
      this.progress = progress;
      this.#host.requestUpdate();
    };
    try {
      const answer = await compute(subject, { signal, onProgress, memory: MOST_MEMORY });
      signal.throwIfAborted();
      return answer;
    } finally {
      if (signal === this.#signal) this.progress = undefined;
    }
  }
}
