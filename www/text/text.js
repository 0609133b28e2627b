import essentials from "./essentials.js";
import { PegNames } from "./peg-names.js";

/** @typedef {keyof typeof import("./en.js").default} Key */
/**
 * @template {string} Whole
 * @typedef {Whole extends `${infer Head}.${infer Rest}` ? Head | `${Head}.${Beginnings<Rest>}` : never} Beginnings
 */
/** @typedef {Beginnings<Key>} Group What some keys begin with, such as `preset`. */
/**
 * The form is chosen by `count`. `huge` is for one that is given in words, as in "2 milliards de coups".
 * @typedef {string | { one: string, other: string, huge?: string }} Message
 */
/** @typedef {Record<Key, Message>} Catalogue */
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
/** And from here on, where the words end, as a power of ten. */
const PAST_WORDS = 1e33;

/** @param {number} exponent */
export const superscript = (exponent) =>
  String(exponent)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

/** @param {string} words */
export const capitalised = (words) => words.replace(/^./, (first) => first.toUpperCase());

/** Messages and numbers in one language. */
export class Text {
  #source;
  /** @type {Map<string, Intl.NumberFormat>} */
  #formats = new Map();
  #plurals;

  /**
   * @param {object} [source]
   * @param {string} [source.tag] The language and the region of the numbers.
   * @param {string} [source.language] That of the catalogue.
   * @param {Partial<Catalogue>} [source.catalogue]
   * @param {Partial<Catalogue>} [source.own] A host's messages, in the language of the tag.
   * @param {string} [source.names] The scheme of the pegs' names.
   */
  constructor({ tag = "en", language = "en", catalogue = essentials, own = {}, names } = {}) {
    this.#source = { tag, language, catalogue, own };
    this.#plurals = { catalogue: new Intl.PluralRules(language), own: new Intl.PluralRules(tag) };
    this.tag = tag;
    this.language = language;
    this.isTranslated = language !== "en";
    /** The language that the words are in. */
    this.lang = Object.keys(own).length > 0 ? tag : language;
    this.names = new PegNames(names);
  }

  /** @param {string | undefined} names */
  naming(names) {
    return new Text({ ...this.#source, names });
  }

  /**
   * @param {string | undefined} key
   * @returns {key is Key}
   */
  has(key = "") {
    return Object.hasOwn(this.#source.catalogue, key);
  }

  /**
   * A message, with each `{name}` filled in from `values`, and each `[[AAC]]` in the pegs' names.
   * @param {Key} key
   * @param {Values} values
   * @returns {string}
   */
  say(key, values = {}) {
    const form = this.#form(key, Number(values.count));
    const named = form.replace(/\[\[(.+?)\]\]/g, (_, pegs) => this.names.spell(pegs));
    return named.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "string" ? value : this.brief(value);
    });
  }

  /**
   * The message `group.name`, for a name that comes from data. The tests of the catalogues cover those.
   * @type {(group: Group, name: string, values?: Values) => string}
   */
  sayOf(group, name, values) {
    return this.say(/** @type {Key} */ (`${group}.${name}`), values);
  }

  /** @type {(key: Key, count: number) => string} */
  #form(key, count) {
    const owner = this.#source.own[key] === undefined ? "catalogue" : "own";
    const message = this.#source[owner][key];
    if (message === undefined) throw new Error(`The catalogue has no message "${key}".`);
    if (typeof message === "string") return message;
    if (count >= HUGE) return (count < PAST_WORDS && message.huge) || message.other;
    return this.#plurals[owner].select(count) === "one" ? message.one : message.other;
  }

  /**
   * @param {number | bigint} value
   * @param {Intl.NumberFormatOptions} [options]
   */
  number(value, options) {
    const key = JSON.stringify(options) ?? "";
    // Making a format costs far more than using one, and playback formats numbers in every frame.
    const format = this.#formats.get(key) ?? new Intl.NumberFormat(this.tag, options);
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
    const count = Number((digits * 10 ** (exponent % 3)).toPrecision(3));
    const word = this.say("number.scales", { count }).split(",")[Math.floor(exponent / 3) - 3];
    if (!word) return `${this.rounded(digits, 3)} × 10${superscript(exponent)}`;
    // Spanish counts a billion as "1000 millones".
    const [, factor = "1", name] = /^(?:(\d+) )?(.*)/.exec(word) ?? [];
    return `${this.rounded(count * Number(factor), 3)} ${name}`;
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
