import english from "./en.js";
import { PegNames } from "./peg-names.js";

/** @typedef {string | { one: string, other: string }} Message The second form is chosen by `count`. */
/** @typedef {Record<string, Message>} Catalogue */
/** @typedef {Record<string, string | number | bigint>} Values */

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
/** A year of 365 days, and the shorter units, in seconds. */
const UNITS = /** @type {const} */ ([
  ["year", 31_536_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);
export const YEAR = UNITS[0][1];
/** From here on a number reads better in words. */
export const HUGE = 1e9;

/** @param {number} exponent */
export const superscript = (exponent) =>
  String(exponent)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

/** Messages and numbers in one language. */
export class Text {
  #catalogue;
  #plurals;
  /** @type {Map<string, Intl.NumberFormat>} */
  #formats = new Map();

  /**
   * @param {string} lang
   * @param {Catalogue} [catalogue] What it lacks is said in English.
   * @param {string} [names] The scheme of the pegs' names.
   */
  constructor(lang = "en", catalogue, names) {
    this.lang = lang;
    this.names = new PegNames(names);
    /** @type {Catalogue} */
    this.#catalogue = { ...english, ...catalogue };
    this.#plurals = new Intl.PluralRules(lang);
  }

  /** @param {string | undefined} names */
  naming(names) {
    return new Text(this.lang, this.#catalogue, names);
  }

  /**
   * A message, with each `{name}` filled in from `values`, and each `[[AAC]]` in the pegs' names.
   * @param {string} key
   * @param {Values} values
   * @returns {string}
   */
  say(key, values = {}) {
    const message = this.#catalogue[key];
    if (message === undefined) throw new Error(`The catalogue has no message "${key}".`);
    const form =
      typeof message === "string"
        ? message
        : message[this.#plurals.select(Number(values.count)) === "one" ? "one" : "other"];
    const named = form.replace(/\[\[(.+?)\]\]/g, (_, pegs) => this.names.spell(pegs));
    return named.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "string" ? value : this.brief(value);
    });
  }

  /**
   * @param {number | bigint} value
   * @param {Intl.NumberFormatOptions} [options]
   */
  number(value, options) {
    const key = JSON.stringify(options) ?? "";
    // Making a format costs far more than using one, and playback formats numbers in every frame.
    const format = this.#formats.get(key) ?? new Intl.NumberFormat(this.lang, options);
    this.#formats.set(key, format);
    return format.format(value);
  }

  /** @type {(value: number, digits?: number) => string} */
  rounded = (value, digits = 4) => this.number(value, { maximumSignificantDigits: digits });

  /** @type {(value: number, digits?: number) => string} */
  percent = (value, digits = 3) =>
    this.number(value, { style: "percent", maximumSignificantDigits: digits });

  /**
   * A number as one would say it: in full, in words, or as a power of ten.
   * @param {number | bigint} value
   */
  brief(value) {
    const size = Number(value);
    if (!Number.isFinite(size) || size === 0) return this.number(value);
    if (Math.abs(size) < HUGE && Math.abs(size) >= 1e-4) {
      return Number.isInteger(size) || size >= 1e5
        ? this.number(Math.round(size))
        : this.rounded(size, 5);
    }
    const [digits, exponent] = size.toExponential(2).split("e").map(Number);
    const word = this.say("number.scales").split(",")[Math.floor(exponent / 3) - 3];
    if (!word) return `${this.rounded(digits, 3)} × 10${superscript(exponent)}`;
    return `${this.rounded(digits * 10 ** (exponent % 3), 3)} ${word}`;
  }

  /** @param {number} seconds */
  duration(seconds) {
    const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? UNITS[4];
    const amount = seconds / length;
    if (amount >= HUGE) return this.say("number.years", { count: amount });
    return this.number(amount, {
      style: "unit",
      unit,
      unitDisplay: "long",
      maximumSignificantDigits: 3,
    });
  }
}
