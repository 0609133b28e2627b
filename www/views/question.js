import { isAbort, messageOf } from "../api/errors.js";

/** @import { Job } from "../api/types.js" */

const keyOf = (/** @type {unknown} */ subject) =>
  JSON.stringify([subject], (_, value) => (typeof value === "bigint" ? String(value) : value));

/**
 * A computation whose answer a part shows. A late answer to an old question is dropped.
 * @template Subject, Answer
 */
export class Question {
  /** @type {Answer | undefined} */
  answer;
  /** @type {string | undefined} */
  problem;
  /** @type {number | undefined} Set while the computation runs in a worker. */
  progress;
  pending = false;
  #host;
  #compute;
  /** @type {string | undefined} */
  #key;
  /** @type {AbortController | undefined} */
  #running;

  /**
   * @param {import("./part.js").Part<any>} host
   * @param {(subject: Subject, job: Job) => Promise<Answer>} compute
   */
  constructor(host, compute) {
    this.#host = host;
    this.#compute = compute;
    host.addController(this);
  }

  /**
   * The answer about a subject, once it is in. Call it at each update.
   * @param {Subject} subject
   */
  about(subject) {
    const key = keyOf(subject);
    if (key !== this.#key) this.ask(subject);
    this.#key = key;
    return this.answer;
  }

  /**
   * The same, but nothing is computed while the part is off screen.
   * @param {Subject} subject
   */
  onceSeen(subject) {
    return this.#host.seen || keyOf(subject) === this.#key ? this.about(subject) : undefined;
  }

  /**
   * Asks now, whatever was asked before.
   * @param {Subject} subject
   */
  async ask(subject) {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    /** @param {Partial<Pick<Question<Subject, Answer>, "answer" | "problem" | "progress" | "pending">>} news */
    const hear = (news) => {
      if (signal.aborted) return;
      Object.assign(this, news);
      this.#host.requestUpdate();
    };
    hear({ answer: undefined, problem: undefined, progress: undefined, pending: true });
    const done = { pending: false, progress: undefined };
    try {
      const onProgress = (/** @type {number} */ progress) => progress < 1 && hear({ progress });
      hear({ ...done, answer: await this.#compute(subject, { signal, onProgress }) });
    } catch (error) {
      hear({ ...done, problem: isAbort(error) ? undefined : messageOf(error) });
    }
  }

  cancel = () => {
    this.#running?.abort();
    [this.pending, this.progress] = [false, undefined];
    this.#host.requestUpdate();
  };

  hostDisconnected() {
    if (this.pending) this.#key = undefined;
    this.cancel();
  }
}
