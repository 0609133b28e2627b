// A puzzle as named strings: the attributes of the element, and the parameters of a link.
import { preset } from "../../api/presets.js";
import { pegName } from "../../api/rules.js";
import { pick, readFlag, readWhole, unreadable } from "./fields.js";

/** @import { Goal, Puzzle, State } from "../../api/types.js" */
/** @import { Fields } from "./fields.js" */

/** Commas, semicolons and spaces separate items, except within a colour's brackets. */
const items = (/** @type {string} */ text) => text.match(/(?:\([^()]*\)|[^\s,;])+/g) ?? [];

/** @param {string} symbol A letter or a digit. */
export const readPeg = (symbol) => (/\d/.test(symbol) ? Number(symbol) : parseInt(symbol, 36) - 10);

/** @type {(text: string, field: string) => Puzzle["discs"]} */
function readDiscs(text, field) {
  if (!/[\s,;:]/.test(text)) return readWhole(text, field);
  const joined = text.replace(/(\d)(?:\s*:\s*|\s+(?=[a-z#]))/gi, "$1:");
  return items(joined).map((item) => {
    const [, size, color] = /^(\d+)(?::(.*))?$/s.exec(item) ?? unreadable(field, item, "discs");
    return { size: Number(size), ...(color && { color }) };
  });
}

/** @param {Puzzle["discs"]} discs */
function writeDiscs(discs) {
  if (typeof discs !== "object") return String(discs);
  const isSimple = discs.length > 1 && discs.every(({ color = "-" }) => /^[\w#-]+$/.test(color));
  return isSimple
    ? discs.map(({ size, color }) => (color ? `${size}:${color}` : size)).join()
    : JSON.stringify(discs);
}

/** @type {(text: string, field: string) => number[][]} */
const readArcs = (text, field) =>
  items(text.replace(/\s*(?:->|[-→>])\s*/g, "")).map((item) =>
    /^[a-z\d]{2}$/i.test(item) ? [...item].map(readPeg) : unreadable(field, item, "arcs"),
  );

/** @type {(text: string, field: string) => object} */
const readLook = (text, field) =>
  ["balls", "funnels"].includes(text.toLowerCase())
    ? { [text.toLowerCase()]: true }
    : unreadable(field, text, "look");

/** @param {object} look */
const writeLook = (look) =>
  /^\{"(balls|funnels)":true\}$/.exec(JSON.stringify(look))?.[1] ?? JSON.stringify(look);

/** @param {State} state */
const writeState = (state) =>
  typeof state === "number"
    ? pegName(state)
    : typeof state === "string"
      ? state
      : state.map((stack) => stack.join(".")).join("|");

/**
 * Slashes part the states of a set, and so does "or".
 * @type {(text: string) => Goal}
 */
function readGoal(text) {
  const states = text.split(/\/|\bor\b/i).map((state) => state.trim());
  return states.length > 1 ? { anyOf: states } : text;
}

/** @type {(goal: Goal) => string} */
const writeGoal = (goal) =>
  typeof goal === "object" && "anyOf" in goal
    ? goal.anyOf.map(writeState).join("/")
    : writeState(goal);

/** @type {Record<string, [(text: string, field: string) => unknown, (value: any) => string]>} */
const CODECS = {
  discs: [readDiscs, writeDiscs],
  pegs: [readWhole, String],
  capacities: [(text, field) => items(text).map((item) => readWhole(item, field)), String],
  arcs: [
    readArcs,
    (/** @type {number[][]} */ arcs) => arcs.map((arc) => arc.map(pegName).join("")).join(),
  ],
  lift: [readWhole, String],
  slack: [readWhole, String],
  irregular: [readFlag, String],
  from: [String, writeState],
  to: [readGoal, writeGoal],
  look: [readLook, writeLook],
};

export const PUZZLE_FIELDS = ["preset", ...Object.keys(CODECS)];

/** @type {(text: string, field: string) => unknown} */
function readJson(text, field) {
  try {
    return JSON.parse(text);
  } catch {
    return unreadable(field, text, "json");
  }
}

/** @type {(text: string, field: string) => unknown} */
function readField(text, field) {
  try {
    return /^[[{]/.test(text) ? readJson(text, field) : CODECS[field][0](text, field);
  } catch (error) {
    throw Object.assign(/** @type {Error} */ (error), { code: "invalid-puzzle" });
  }
}

/**
 * The start and the goal among some fields.
 * @type {(fields: Fields) => Pick<Puzzle, "from" | "to">}
 */
export function readEnds(fields) {
  const ends = pick(fields, (name) => ["from", "to"].includes(name) && fields[name] !== "");
  return Object.fromEntries(
    Object.keys(ends).map((end) => [end, readField(ends[end].trim(), end)]),
  );
}

/**
 * The puzzle that some fields state. Only their spelling is checked; the rules check the rest.
 * @param {Fields} fields
 * @returns {Puzzle}
 */
export function readPuzzle(fields) {
  const stated = Object.keys(CODECS).filter((field) => fields[field] !== undefined);
  const { discs, ...rest } = Object.fromEntries(
    stated.map((field) => [field, readField(fields[field].trim(), field)]),
  );
  const isCount = typeof discs === "number";
  const base = preset(fields.preset ?? "classic", isCount ? discs : undefined);
  return {
    ...base,
    ...rest,
    ...(discs !== undefined && !isCount && { discs: /** @type {any} */ (discs) }),
  };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Fields}
 */
export function writePuzzle(puzzle) {
  const stated = Object.entries(puzzle).filter(([, value]) => value !== undefined);
  return Object.fromEntries(stated.map(([field, value]) => [field, CODECS[field][1](value)]));
}
