/** @typedef {"invalid-puzzle" | "invalid-state" | "invalid-argument" | "unreadable-moves" | "too-large"} ErrorCode */

/** Bad input, or a job past a limit. The message names the field and the mend. */
export class HanoiError extends Error {
  /** @type {string | undefined} Why a text of moves is unreadable, as a key. */
  reason;
  /** @type {Record<string, string | number> | undefined} What the message about that names. */
  values;
  /** @type {import("./check.js").ListSummary[] | undefined} The lists that were found in the text. */
  lists;

  /**
   * @param {ErrorCode} code
   * @param {string} field
   * @param {string} problem
   */
  constructor(code, field, problem) {
    super(`${field}: ${problem}`);
    this.name = "HanoiError";
    this.code = code;
    this.field = field;
  }

  /**
   * The wasm throws these too, and so may another copy of the package on the same page.
   * @param {unknown} value
   * @returns {value is HanoiError}
   */
  static [Symbol.hasInstance](value) {
    return value instanceof Error && value.name === "HanoiError";
  }
}

export const abortError = () => new DOMException("The job was cancelled.", "AbortError");

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
