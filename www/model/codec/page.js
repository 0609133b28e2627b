// A page's value as fields. The main figure's go by their own names, and any other's under that
// figure's, as in `builder.pegs=4`.
import { HanoiError } from "../../api/errors.js";
import { FIGURES, modelOf } from "../declarations/index.js";
import { mainFigure, movedTo } from "../place.js";
import { flag, oneOf, pick, unreadable, whole, writeFields } from "./fields.js";
import { fieldsOf, writeFigure } from "./figure.js";
import { PUNCTUATION, readLink } from "./link.js";

/** @import { Page } from "../store.js" */
/** @import { Field, Fields, ValuesOf } from "./fields.js" */
/** @typedef {ValuesOf<typeof FRAME>} Frame */

/** @type {Field<string | undefined>} */
const optionalName = { usual: undefined, read: String, write: (name) => name ?? "" };

/**
 * A language tag in its standard form, if it is one.
 * @param {string} tag
 */
export function standardTag(tag) {
  try {
    return new Intl.Locale(tag.trim().replace("_", "-")).baseName;
  } catch {
    return undefined;
  }
}

/** @type {Field<string>} */
const language = {
  usual: "",
  write: String,
  read: (text, name) => text.trim() && (standardTag(text) ?? unreadable(name, text, "language")),
};

/** The fields that concern the page as a whole. */
export const FRAME = {
  chapter: optionalName,
  section: optionalName,
  figure: optionalName,
  deck: optionalName,
  /** From 1. A chapter is shown as slides unless this is 0. */
  slide: whole(0, 0, 10_000),
  lang: language,
  names: oneOf("auto", "letters", "0", "1"),
  theme: oneOf("auto", "light", "dark"),
  locked: flag(),
  autoplay: flag(),
  kiosk: flag(),
};

/** Every name that an attribute can have. */
export const ATTRIBUTES = [
  ...new Set([...Object.keys(FRAME), ...Object.values(FIGURES).flatMap(fieldsOf)]),
];

/**
 * @param {Page} page
 * @returns {Fields}
 */
export function writePage({ frame, figures }) {
  const written = Object.keys(FIGURES).flatMap((name) => {
    const prefix = name === mainFigure(frame) ? "" : `${name}.`;
    const fields = figures[name] ? writeFigure(figures[name]) : {};
    return Object.entries(fields).map(([field, value]) => [prefix + field, value]);
  });
  return { ...writeFields(FRAME, frame), ...Object.fromEntries(written) };
}

/**
 * The fields of a link to one figure alone, in the page's language and theme.
 * @param {Page} page
 * @param {string} name
 */
export function writeOneFigure({ frame, figures }, name, state = figures[name]) {
  const figure = name === "play" ? undefined : name;
  const alone = { ...movedTo(frame, { figure }), autoplay: false };
  return writePage({ frame: alone, figures: { [name]: state } });
}

/**
 * Sorts fields by their figures. `strays` are those that belong to none.
 * @param {Fields} fields
 */
export function splitFields(fields) {
  const main = mainFigure(fields);
  modelOf(main);
  /** @type {Record<string, Fields>} */
  const figures = { [main]: {} };
  const strays = [];
  for (const [key, value] of Object.entries(pick(fields, (key) => !Object.hasOwn(FRAME, key)))) {
    const [name, field] = key.includes(".") ? key.split(/\.(.*)/s) : [main, key];
    if (Object.hasOwn(FIGURES, name) && fieldsOf(modelOf(name)).includes(field)) {
      figures[name] = { ...figures[name], [field]: value };
    } else strays.push(key.slice(0, 40));
  }
  return { figures, strays };
}

/** @param {string} name */
export const strayField = (name) =>
  new HanoiError("invalid-argument", name, "a link has no such field", { reason: "noSuchField" });

/**
 * The fields of a link, without the full stop of a sentence that it may have ended.
 * @param {string} link
 */
export function readPastedLink(link) {
  const last = /([^.&#]*)=[^&]*$/.exec(link)?.[1] ?? "";
  const isProse = Object.values(FIGURES).some(({ fields }) => fields[last]?.isProse);
  const hasOwnBracket = /\([^&)]*\)$/.test(link);
  return readLink(isProse || hasOwnBracket ? link : link.replace(PUNCTUATION, ""));
}

/**
 * What to open in place of a link that cannot be read: its figure or else the classical puzzle, in the
 * same language and theme, and with no more help than the link gave.
 * @param {string} link
 * @returns {Fields}
 */
export function salvage(link) {
  const fields = Object.fromEntries(new URLSearchParams(link.replace(/^#/, "")));
  /** @type {Record<string, Field<any>>} */
  const schema = { ...FRAME, ...FIGURES.play.fields };
  const { figure = "play" } = fields;
  const isOther = figure !== "play" && Object.hasOwn(FIGURES, figure);
  const kept = [
    "lang",
    "names",
    "theme",
    "locked",
    "kiosk",
    ...(isOther ? [] : ["view", "discover"]),
  ].flatMap((name) => {
    const { read, write } = schema[name];
    try {
      return name in fields ? [[name, write(read(fields[name], name))]] : [];
    } catch {
      return ["discover", "locked"].includes(name) ? [[name, "locked"]] : [];
    }
  });
  const place = isOther ? { figure } : "chapter" in fields && { chapter: "play" };
  return { ...place, ...Object.fromEntries(kept) };
}
