import { pegName } from "../api/rules.js";

/** A letter that is no peg under any rules. */
const NO_PEG = "Z";

/** What the pegs are called on the page. Links, files and the core keep to letters. */
export class PegNames {
  /** @type {number | undefined} */
  #first;

  /** @param {string} scheme `0` or `1` numbers the pegs from there, and anything else letters them. */
  constructor(scheme = "letters") {
    this.#first = ["0", "1"].includes(scheme) ? Number(scheme) : undefined;
  }

  /** @type {(peg: number) => string} */
  of = (peg) => (this.#first === undefined ? pegName(peg) : String(peg + this.#first));

  /**
   * A text whose pegs and states, such as `C` or `AAC`, are in these names. Within a state, a name of
   * two digits is in brackets.
   * @type {(text: string) => string}
   */
  spell = (text) =>
    text.replace(/\b[A-J]+\b/g, (word) =>
      [...word]
        .map((letter) => this.of(letter.charCodeAt(0) - 65))
        .map((name) => (name.length > 1 && word.length > 1 ? `(${name})` : name))
        .join(""),
    );

  /**
   * A state that was typed in these names, as the core reads it. To the core, digits count from 0.
   * @param {string} typed
   */
  toLetters(typed) {
    const listsDiscs = /[|[]/.test(typed);
    if (this.#first !== 1 || listsDiscs) return typed;
    return typed
      .replace(/\(10\)|^\s*10\s*$/g, pegName(9))
      .replace(/\d/g, (digit) => (digit === "0" ? NO_PEG : pegName(Number(digit) - 1)));
  }

  /**
   * Whether a key stands for a peg. Its letter always does, and so does a digit.
   * @type {(key: string, peg: number) => boolean}
   */
  isKeyOf(key, peg) {
    return key.toUpperCase() === pegName(peg) || key === String((peg + (this.#first ?? 1)) % 10);
  }
}
