import { createContext } from "@lit/context";

/**
 * What all the components of one element share. A change makes a new one.
 * @typedef {object} Environment
 * @property {import("../../model/store.js").Store} store
 * @property {import("../../text/text.js").Text} text
 * @property {boolean} locked Whether the puzzle may not be changed.
 * @property {boolean} kiosk Whether nothing may lead away from the atlas.
 * @property {boolean} ownsWindow Whether the element is all that its window is for.
 * @property {boolean} reducedMotion
 * @property {boolean} printing Then even what is off screen must be drawn.
 * @property {string} home The address of the folder that holds the built files, for snippets.
 * @property {string} atlas The address of the whole atlas.
 */

/** @type {import("@lit/context").Context<symbol, Environment>} */
export const environment = createContext(Symbol("environment"));
