// The package's public names.
export { checkMoves } from "./check.js";
export { candidateRoutes, meanDistance, olive } from "./classical.js";
export { HanoiError } from "./errors.js";
export { formatMoves } from "./format.js";
export { distances, exportGraph, graphStats, hamiltonianPath, layout } from "./graph.js";
export { preset, presetNames } from "./presets.js";
export { legalMoves } from "./rules.js";
export { distanceLayers, frameStewart, solve, statesAt } from "./solve.js";
export { hittingProbability, hittingTime, randomWalk, resistance, walkField } from "./walk.js";
export { shortestWays } from "./ways.js";
export { findSquare, hanoiWord } from "./words.js";

/** @typedef {import("./types.js").Goal} Goal */
/** @typedef {import("./types.js").Job} Job */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").Stacks} Stacks */
/** @typedef {import("./types.js").State} State */
/** @typedef {import("./graph.js").GraphStats} GraphStats */
/** @typedef {import("./graph.js").Layout} Layout */
/** @typedef {import("./route.js").Route} Solution */
/** @typedef {import("./ways.js").ShortestWays} ShortestWays */
/** @typedef {import("./walk.js").Sample} Sample */
/** @typedef {import("./walk.js").Quantity} Quantity */
/** @typedef {import("./check.js").Reading} Reading */
/** @typedef {import("./check.js").Report} Report */
