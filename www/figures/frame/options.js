// The settings of a figure. Each has a name in the figure's link, and knows how to read itself.
import { readFlag, readWhole, unreadable } from "../../model/puzzle-fields.js";

/**
 * @template T
 * @typedef {{ value: T, usual: T, read(text: string, field: string): T }} Option
 */

/** @typedef {Option<number> & { least: number, most: number }} Whole */

/** @type {(usual: number, least: number, most: number) => Whole} */
export const whole = (usual, least, most) => ({
  value: usual,
  usual,
  least,
  most,
  read(text, field) {
    const value = readWhole(text, field);
    return value >= least && value <= most ? value : unreadable(field, text, `${least} to ${most}`);
  },
});

/**
 * @template {string} T
 * @param {T[]} values The first is the usual one.
 * @returns {Option<T> & { values: T[] }}
 */
export const oneOf = (...values) => ({
  value: values[0],
  usual: values[0],
  values,
  read: (text, field) =>
    values.find((value) => value.toLowerCase() === text.toLowerCase()) ??
    unreadable(field, text, values.join(" or ")),
});

/** @type {(usual?: string) => Option<string>} */
export const words = (usual = "") => ({ value: usual, usual, read: String });

/** @type {(usual?: boolean) => Option<boolean>} */
export const flag = (usual = false) => ({ value: usual, usual, read: readFlag });
