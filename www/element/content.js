// What an element shows for a set of fields: a chapter or a figure.
import { HanoiError } from "../api/errors.js";
import { CHAPTERS } from "../chapters/index.js";

/** @import { FigureProps } from "../figures/frame/figure.js" */
/** @import { Fields } from "../model/puzzle-fields.js" */

/** @type {Record<string, () => Promise<{ default: (props: FigureProps) => unknown }>>} */
const FIGURES = Object.fromEntries(
  Object.entries(import.meta.glob("../figures/*.js")).map(([path, load]) => [
    path.slice("../figures/".length, -3),
    /** @type {any} */ (load),
  ]),
);

/**
 * @template T
 * @param {Record<string, () => Promise<{ default: T }>>} modules
 * @param {string} field
 * @param {string} name
 */
async function load(modules, field, name) {
  if (!Object.hasOwn(modules, name)) {
    throw new HanoiError(
      "invalid-argument",
      field,
      `no such name; use ${Object.keys(modules).join(", ")}`,
    );
  }
  return (await modules[name]()).default;
}

/** @param {Fields} fields */
export const loadContent = ({ figure, chapter }) =>
  figure === undefined && chapter !== undefined
    ? load(CHAPTERS, "chapter", chapter)
    : load(FIGURES, "figure", figure ?? "play");
