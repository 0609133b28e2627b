import { noSuchName } from "../../api/errors.js";
import challenge from "./challenge.js";
import check from "./check.js";
import graph from "./graph.js";
import pegs from "./pegs.js";
import play from "./play.js";
import random from "./random.js";
import sequences from "./sequences.js";
import shortest from "./shortest.js";
import variants from "./variants.js";

/** @import { FigureModel } from "./declare.js" */

const MODELS = {
  ...play,
  ...challenge,
  ...graph,
  ...shortest,
  ...random,
  ...variants,
  ...pegs,
  ...sequences,
  ...check,
};

/** @typedef {typeof MODELS} Models */

/**
 * Every figure, by the name that embeds it.
 * @type {Record<string, FigureModel>}
 */
export const FIGURES = MODELS;

/** @param {string} name */
export function modelOf(name) {
  if (Object.hasOwn(FIGURES, name)) return FIGURES[name];
  throw noSuchName("figure", Object.keys(FIGURES));
}
