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

/** What a field can expect, for an error's English message. The page words it by the key. */
const EXPECTED = {
  whole: "a whole number",
  smaller: "a smaller number",
  number: "a number",
  flag: "true or false",
  range: "{least} to {most}",
  least: "{least} or more",
  choice: "one of {names}",
  choices: "any of {names}",
  language: "a language such as en, de, fr or es",
  discs: "a count, or sizes like 1:red,2:blue",
  colour: "a colour such as red or #c00",
  arcs: "pairs of pegs like AB,BC",
  look: "balls, funnels or JSON",
  json: "valid JSON",
  moves: "moves like AC.AB",
  walked: "at most {most} random moves",
  counts: "counts like 1:1,2:3",
};

/** @type {(name: string, text: string, kind: keyof typeof EXPECTED, values?: Record<string, string | number>) => never} */
export function unreadable(name, text, kind, values = {}) {
  const expected = EXPECTED[kind].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
  const error = unexpected(name, expected, text);
  Object.assign(error.values, values, { kind });
  throw error;
}

/** @type {(text: string, name: string) => number} */
export function readWhole(text, name) {
  if (!/^\s*\d+\s*$/.test(text)) unreadable(name, text, "whole");
  return Number.isSafeInteger(+text) ? +text : unreadable(name, text, "smaller");
}

/** @type {(text: string, name: string) => bigint} */
export const readCount = (text, name) =>
  /^\d{1,400}$/.test(text) ? BigInt(text) : unreadable(name, text, "whole");

/**
 * An attribute that is present and empty is true, as in HTML.
 * @type {(text: string, name: string) => boolean}
 */
export function readFlag(text, name) {
  const word = text.trim().toLowerCase();
  if (["", "true", "1", name].includes(word)) return true;
  return ["false", "0"].includes(word) ? false : unreadable(name, text, "flag");
}

/** @type {(parse: (text: string, name: string) => number) => (usual: number, least: number, most: number) => Range} */
const range = (parse) => (usual, least, most) => ({
  usual,
  least,
  most,
  write: String,
  read(text, name) {
    const value = parse(text, name);
    if (Number.isNaN(value)) unreadable(name, text, "number");
    if (value < least) unreadable(name, text, most > 1e15 ? "least" : "range", { least, most });
    return value <= most ? value : unreadable(name, text, "range", { least, most });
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
    unreadable(name, text, "choice", { names: values.join(", ") }),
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
