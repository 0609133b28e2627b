/**
 * A peg, `2` or `"C"`, for the perfect state on it; a peg for each disc, highest number first,
 * `"0021"` or `"AACB"`; or each peg's discs from the bottom up, `"3.1|2|"` or `[[3, 1], [2], []]`.
 * @typedef {number | string | number[][]} State
 */

/**
 * A state; `"any"`, for the perfect state on any peg; or a set of states.
 * @typedef {State | { anyOf: State[] }} Goal
 */

/**
 * Each peg's disc numbers, from the bottom up. Results always give states in this form.
 * @typedef {import("./generated/hanoi.js").Stacks} Stacks
 */

/**
 * @typedef {object} Puzzle
 * @property {number | { size: number, color?: string }[]} discs Numbered from 1, with sizes never falling. A count n means sizes 1 to n.
 * @property {number} [pegs] 3 unless given.
 * @property {number[]} [capacities] The most discs on each peg.
 * @property {[number, number][]} [arcs] The allowed from→to pairs.
 * @property {number} [lift] The most top discs carried in one move, their order kept.
 * @property {number} [slack] A disc may lie anywhere above one whose size is smaller by at most this.
 * @property {boolean} [irregular] Admits every stacking; a move then compares only the two discs that come to touch.
 * @property {State} [from] The first peg unless given.
 * @property {Goal} [to] The last peg unless given.
 * @property {Look} [look]
 */

/**
 * How a puzzle is drawn. It has no bearing on the rules.
 * @typedef {object} Look
 * @property {boolean} [balls] Balls on sticks.
 * @property {boolean} [funnels] Discs in funnels, with disc 1 the widest.
 * @property {number[]} [order] The pegs from left to right.
 */

/** @typedef {import("./generated/hanoi.js").Move} Move */

/**
 * @typedef {object} Job
 * @property {AbortSignal} [signal] Cancels the job, which then rejects with an `AbortError`.
 * @property {(fraction: number) => void} [onProgress]
 * @property {number} [memory] The budget in bytes; 1 GB unless given.
 */

export {};
