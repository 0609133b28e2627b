/** @import { Code, ListSummary } from "./generated/hanoi.js" */
/** @typedef {Exclude<Code, "out-of-patience">} ErrorCode */
/** @typedef {Record<string, unknown>} Values */

/**
 * Bad input, or a job past a limit. The message names the field and the mend in English; `reason`
 * and `values` say the same as data.
 */
export class HanoiError extends Error {
  /** @type {ListSummary[] | undefined} The lists that were found in an unreadable text of moves. */
  lists;

  /**
   * @param {ErrorCode} code
   * @param {string} field
   * @param {string} problem
   * @param {{ reason?: string, values?: Values }} [cause]
   */
  constructor(code, field, problem, { reason, values = {} } = {}) {
    super(`${field}: ${problem}`);
    this.name = "HanoiError";
    this.code = code;
    this.field = field;
    /** The cause, as a key. */
    this.reason = reason;
    /** What the message names. */
    this.values = values;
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

// Reasons that JavaScript meets before the core would, with the core's keys and values.

/** @type {(field: string, expected: string, got: unknown, code?: ErrorCode) => HanoiError} */
export function unexpected(field, expected, value, code = "invalid-argument") {
  const got = describe(value);
  const cause = { reason: "unexpected", values: { expected, got } };
  return new HanoiError(code, field, `expected ${expected}, but got ${got}`, cause);
}

/** @type {(field: string, known: readonly string[]) => HanoiError} */
export function noSuchName(field, known) {
  const names = known.join(", ");
  const cause = { reason: "noSuchName", values: { names } };
  return new HanoiError("invalid-argument", field, `no such name; use ${names}`, cause);
}

/** @type {(field: string, most: number, mend: string) => HanoiError} */
export const tooMany = (field, most, mend) =>
  new HanoiError("too-large", field, `use at most ${most} ${mend}`, {
    reason: "tooMany",
    values: { most },
  });

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") return `"${value.slice(0, 40)}"`;
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return Object(value) === value ? "an object" : String(value);
}

/**
 * What a function gives, or nothing if its input is bad.
 * @template T
 * @param {() => T} read
 */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof HanoiError) return undefined;
    throw error;
  }
}

export const abortError = () => new DOMException("The job was cancelled.", "AbortError");

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
