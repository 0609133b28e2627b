// What an element is asked to show, read from its attributes or its link.
import { HanoiError } from "../api/errors.js";
import { readFlag, unreadable } from "../model/puzzle-fields.js";
import { SESSION_FIELDS } from "../model/session.js";

/** @import { Fields } from "../model/puzzle-fields.js" */

/** The fields that concern the element as a whole. */
export const FRAME_FIELDS = ["chapter", "figure", "autoplay", "locked", "lang", "theme"];

/** @type {(fields: Fields, keep: (field: string) => boolean) => Fields} */
export const pick = (fields, keep) =>
  Object.fromEntries(Object.entries(fields).filter(([field]) => keep(field)));

/**
 * Whether the fields of the puzzle belong to a figure of its own, and not to the Play figure.
 * @param {Fields} fields
 */
export const isOwnFigure = ({ figure = "play" }) => figure !== "play";

/**
 * @param {Fields} fields
 * @param {boolean} isLink In a link an unknown field is an error; among attributes it is the host's.
 */
export function readFrame(fields, isLink) {
  const isKnown = (/** @type {string} */ field) =>
    [...SESSION_FIELDS, ...FRAME_FIELDS].includes(field) || field.includes(".");
  const stranger = Object.keys(fields).find((field) => !isKnown(field));
  if (isLink && !isOwnFigure(fields) && stranger !== undefined) {
    throw new HanoiError("invalid-argument", stranger.slice(0, 40), "a link has no such field");
  }
  if (!/^(light|dark|auto)$/i.test(fields.theme ?? "auto"))
    unreadable("theme", fields.theme, "light, dark or auto");
  const [locked, autoplay] = ["locked", "autoplay"].map(
    (field) => field in fields && readFlag(fields[field], field),
  );
  return { locked, autoplay };
}

/**
 * In a chapter each figure's fields go under its name, as in `builder.pegs=4`.
 * @param {Fields} fields
 */
export function byFigure(fields) {
  /** @type {Record<string, Fields>} */
  const figures = Object.create(null);
  for (const [key, value] of Object.entries(fields)) {
    const [name, field] = key.split(".");
    if (field) figures[name] = { ...figures[name], [field]: value };
  }
  return figures;
}

/**
 * The reverse of `byFigure`.
 * @param {Record<string, Fields>} figures
 * @returns {Fields}
 */
export const underFigures = (figures) =>
  Object.fromEntries(
    Object.entries(figures).flatMap(([name, fields]) =>
      Object.entries(pick(fields, (field) => field !== "figure")).map(([field, value]) => [
        `${name}.${field}`,
        value,
      ]),
    ),
  );
