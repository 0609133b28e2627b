// What a host asks of an element, by its link and its attributes, as fields for the store.
import { pick } from "../model/codec/fields.js";
import { gameFieldsOf } from "../model/codec/figure.js";
import { readPastedLink, splitFields, strayField, writePage } from "../model/codec/page.js";
import { modelOf } from "../model/declarations/index.js";
import { mainFigure } from "../model/place.js";

/** @import { Puzzle } from "../api/types.js" */
/** @import { Fields } from "../model/codec/fields.js" */
/** @import { Page } from "../model/store.js" */

/**
 * What has been asked since the element last caught up.
 * @typedef {object} Request
 * @property {Fields} stated All that the host said before. A new game begins from this, and not from what was played since.
 * @property {string} [link]
 * @property {Record<string, string | null>} [attributes] `null` is one that was removed.
 * @property {Puzzle} [puzzle]
 * @property {boolean} [isVisitors] Whether the link only leads on from the host's own.
 */

/** @type {(fields: Fields, request: Request) => Fields} */
export function withAttributes(fields, { attributes }) {
  const all = /** @type {Fields} */ ({ ...fields, ...attributes });
  return pick(all, (name) => all[name] !== null);
}

/**
 * The fields to open in place of a page. A link replaces everything, an attribute of the game begins
 * a new one, and any other changes only itself.
 * @param {Request} request
 * @param {Page} page
 */
export function resolve(request, page) {
  const { link, attributes = {} } = request;
  const linked = link === undefined ? undefined : readPastedLink(link);
  const strays = linked ? splitFields(linked).strays : [];
  // A puzzle with a misspelt rule would be another puzzle.
  const misspelt =
    mainFigure(linked ?? {}) === "play" && strays.find((name) => !name.includes("."));
  if (misspelt) throw strayField(misspelt);

  const stated = withAttributes(linked ?? request.stated, request);
  const base = linked || "figure" in attributes ? stated : withAttributes(writePage(page), request);
  const ofGame = gameFieldsOf(modelOf(mainFigure(base)));
  const isOfGame = (/** @type {string} */ name) => ofGame.includes(name);
  const fields = Object.keys(attributes).some(isOfGame)
    ? { ...pick(base, (name) => !isOfGame(name)), ...pick(stated, isOfGame) }
    : base;
  return { fields, stated, strays };
}
