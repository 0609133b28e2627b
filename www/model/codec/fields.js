// The kinds of field that a link or an attribute can hold. Each reads and writes its own values.
import { unexpected } from "../../api/errors.js";

/** @typedef {Record<string, string>} Fields Values as they are written, by name. */

/**
 * @template T
 * @typedef {object} Field
 * @property {T} usual The value that is left out of a link.
 * @property {(text: string, name: string) => T} read
 * @property {(value: T) => string} write
 * @property {boolean} [isProse] Whether it holds whatever a reader types.
 */

/** @typedef {Field<number> & { least: number, most: number }} Range */

/** The longest text that a link holds: 200 characters for each of 2,000 moves. */
export const MAX_PROSE = 400_000;

/** @type {(name: string, text: string, expected: string, code?: import("../../api/errors.js").ErrorCode) => never} */
export function unreadable(name, text, expected, code = "invalid-argument") {
  throw unexpected(name, expected, text, code);
}

/** @type {(text: string, name: string) => number} */
export function readWhole(text, name) {
  if (!/^\s*\d+\s*$/.test(text)) unreadable(name, text, "a whole number");
  return Number.isSafeInteger(+text) ? +text : unreadable(name, text, "a smaller number");
}

/** @type {(text: string, name: string) => bigint} */
export const readCount = (text, name) =>
  /^\d{1,400}$/.test(text) ? BigInt(text) : unreadable(name, text, "a whole number");

/**
 * An attribute that is present and empty is true, as in HTML.
 * @type {(text: string, name: string) => boolean}
 */
export function readFlag(text, name) {
  const word = text.trim().toLowerCase();
  if (["", "true", "1", name].includes(word)) return true;
  return ["false", "0"].includes(word) ? false : unreadable(name, text, "true or false");
}

/** @type {(parse: (text: string, name: string) => number) => (usual: number, least: number, most: number) => Range} */
const range = (parse) => (usual, least, most) => ({
  usual,
  least,
  most,
  write: String,
  read(text, name) {
    const value = parse(text, name);
    if (Number.isNaN(value)) unreadable(name, text, "a number");
    if (value < least)
      unreadable(name, text, most > 1e15 ? `${least} or more` : `${least} to ${most}`);
    return value <= most ? value : unreadable(name, text, `${least} to ${most}`);
  },
});

export const whole = range(readWhole);
export const real = range(Number);

/**
 * @template {string} T
 * @param {T[]} values The first is the usual one.
 * @returns {Field<T> & { values: T[] }}
 */
export const oneOf = (...values) => ({
  usual: values[0],
  values,
  write: String,
  read: (text, name) =>
    values.find((value) => value.toLowerCase() === text.toLowerCase()) ??
    unreadable(name, text, new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values)),
});

/** @type {(usual?: string) => Field<string>} */
export const prose = (usual = "") => ({ usual, read: String, write: String, isProse: true });

/** @type {() => Field<string>} */
export const word = () => ({ usual: "", read: String, write: String });

/** @type {() => Field<string[]>} */
export const list = () => ({
  usual: [],
  read: (text) => text.split(",").filter(Boolean),
  write: String,
});

/** @type {(usual?: boolean) => Field<boolean>} */
export const flag = (usual = false) => ({ usual, read: readFlag, write: String });

/**
 * @template {Record<string, Field<any>>} Schema
 * @typedef {{ [Name in keyof Schema]: Schema[Name]["usual"] }} ValuesOf
 */

/**
 * @template {Record<string, Field<any>>} Schema
 * @param {Schema} schema
 * @param {Fields} fields
 * @returns {ValuesOf<Schema>}
 */
export function readFields(schema, fields) {
  const values = Object.entries(schema).map(([name, { usual, read }]) => [
    name,
    fields[name] === undefined ? usual : read(fields[name], name),
  ]);
  return Object.fromEntries(values);
}

/**
 * @param {Record<string, Field<any>>} schema
 * @param {Record<string, unknown>} values
 * @returns {Fields}
 */
export function writeFields(schema, values) {
  const unusual = Object.entries(schema).filter(
    ([name, { usual, write }]) => write(values[name]) !== write(usual),
  );
  return Object.fromEntries(unusual.map(([name, { write }]) => [name, write(values[name])]));
}

/** @type {(fields: Fields, keep: (name: string) => boolean) => Fields} */
export const pick = (fields, keep) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => keep(name)));
