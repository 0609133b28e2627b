import { discColors } from "../canvas/palette.js";
import { between, clamp, ease, mix } from "../canvas/shapes.js";

/** @import { Rules } from "../../api/rules.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @import { Point } from "../canvas/canvas-view.js" */

/** @type {WeakMap<Rules, ReturnType<typeof discColors>>} A board is measured at every frame. */
const colors = new WeakMap();

/**
 * The pegs from left to right.
 * @param {Rules} rules
 */
export function pegOrder({ puzzle, capacities }) {
  const [usual, order] = [capacities.map((_, peg) => peg), puzzle.look?.order];
  const isOrder =
    Array.isArray(order) &&
    order.length === usual.length &&
    usual.every((peg) => order.includes(peg));
  return isOrder ? order : usual;
}

/**
 * Where a size lies among some, from 0 for the smallest to 1.
 * @type {(sizes: number[], size: number) => number}
 */
export function sizeRank(sizes, size) {
  const [least, most] = [sizes[0], sizes[sizes.length - 1]];
  return most > least ? (size - least) / (most - least) : 0.6;
}

/** Where everything on a board lies. */
export class Geometry {
  /**
   * @param {Rules} rules
   * @param {Point} size
   * @param {number} em The scale of the type; 0 for a small picture with no labels and no room to lift.
   * @param {number} reserved Pixels left free at the top.
   */
  constructor(rules, [width, height], em, reserved = 0) {
    const { pegs, sizes, capacities, discs, lift, puzzle } = rules;
    const { balls = false, funnels = false } = puzzle.look ?? {};
    this.rules = rules;
    this.em = em;
    this.balls = balls;
    this.funnels = funnels && !balls;
    this.order = pegOrder(rules);
    this.colors = colors.get(rules) ?? discColors(puzzle.discs);
    colors.set(rules, this.colors);
    this.column = width / pegs;
    this.showsArcs = em > 0 && rules.arcs.length < pegs * (pegs - 1);

    // A peg that holds every disc may as well be a handsome height; any other shows its true one.
    const isLimited = balls || this.funnels || capacities.some((capacity) => capacity < discs);
    this.heights = capacities.map((capacity) =>
      isLimited ? capacity : Math.max(discs, em > 0 ? 4 : 0),
    );
    const levels = Math.max(...this.heights) + 0.6 + (em > 0 ? Math.min(lift, 4) + 0.5 : 0);
    const [above, below] = [
      reserved + 12 * em,
      em > 0 ? (this.showsArcs ? 58 : 36) * em : height * 0.08,
    ];
    const stoutest = balls ? 0.5 : 0.24;
    this.level = Math.max(0.5, Math.min((height - above - below) / levels, this.column * stoutest));
    this.floor = height - below - (height - above - below - levels * this.level) / 2;
    /** The height at which the lowest carried disc travels. */
    this.sky = this.floor - (Math.max(...this.heights) + 1.3) * this.level - 4 * em;

    const [least, most] = [sizes[0], sizes[discs - 1]];
    const narrowest = discs > 12 ? 0.16 : 0.3 + 0.3 / discs;
    this.widths = sizes.map((size) => {
      const rank = sizeRank(sizes, size);
      return balls
        ? this.level * (most > least ? mix(0.6, 1, rank) : 1)
        : this.column * mix(narrowest, this.funnels ? 0.74 : 0.86, this.funnels ? 1 - rank : rank);
    });
  }

  /** @param {number} peg */
  x(peg) {
    return (this.order.indexOf(peg) + 0.5) * this.column;
  }

  /** @param {number} peg */
  top(peg) {
    return this.floor - (this.heights[peg] + (this.balls ? 0 : 0.45)) * this.level;
  }

  /** @param {number} x */
  pegAt(x) {
    return this.order[clamp(Math.floor(x / this.column), 0, this.order.length - 1)];
  }

  /**
   * The centre of a disc at rest. In a funnel it sinks to where it fits, whatever lies beneath.
   * @param {number} peg
   * @param {number} index Its place in the stack, from the bottom.
   * @param {number} disc
   * @returns {Point}
   */
  rest(peg, index, disc) {
    return [
      this.x(peg),
      this.floor - ((this.funnels ? this.rules.discs - disc : index) + 0.5) * this.level,
    ];
  }

  /**
   * The place in its stack of the disc at a point, if one is there or thereabouts.
   * @param {Stacks} stacks
   * @param {Point} point
   */
  indexAt(stacks, [x, y], margin = 0) {
    const peg = this.pegAt(x);
    const index = stacks[peg].findLastIndex((disc, index) => {
      const centre = this.rest(peg, index, disc);
      return (
        Math.abs(x - centre[0]) <= this.widths[disc - 1] / 2 + margin &&
        Math.abs(y - centre[1]) <= this.level / 2 + margin
      );
    });
    return index < 0 ? undefined : index;
  }

  /**
   * A point on the way up, across and down.
   * @param {Point} from
   * @param {Point} to
   * @param {number} fraction
   * @param {boolean} aloft Whether the disc is off its peg already.
   */
  along(from, to, fraction, aloft) {
    /** @type {Point[]} */
    const corners = aloft
      ? [from, [to[0], Math.min(from[1], to[1])], to]
      : [from, [from[0], this.sky], [to[0], this.sky], to];
    const lengths = corners
      .slice(1)
      .map(([x, y], index) => Math.hypot(x - corners[index][0], y - corners[index][1]));
    let distance = ease(fraction) * lengths.reduce((sum, length) => sum + length);
    for (const [index, length] of lengths.entries()) {
      if (distance < length) return between(corners[index], corners[index + 1], distance / length);
      distance -= length;
    }
    return to;
  }
}
