// A state as a picture the size of a fingertip, in which the discs take all the room that there is.
import { html, svg } from "lit";
import { discColors, sizeColor } from "../canvas/palette.js";
import { mix } from "../canvas/shapes.js";
import { pegOrder, sizeRank } from "./geometry.js";

/** @import { Rules } from "../../api/rules.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box From the middle of the picture. */

/** Whether a state is better shown than spelled. */
export const needsPicture = (/** @type {Rules} */ { keepsOrder, puzzle }) =>
  !keepsOrder || Boolean(puzzle.look?.balls);

/** The measures of such pictures. */
export class Miniature {
  /**
   * @param {Rules} rules
   * @param {number} width
   * @param {{ mostHeight: number, isShape?: boolean }} options A shape has no colours but those of its sizes.
   */
  constructor(rules, width, { mostHeight, isShape = false }) {
    const { pegs, capacities, sizes, puzzle } = rules;
    const [pad, levels, order] = [width * 0.05, Math.max(...capacities), pegOrder(rules)];
    const [column, base] = [(width - 2 * pad) / pegs, Math.min(Math.max(width * 0.03, 1), 2.5)];
    this.isRound = Boolean(puzzle.look?.balls);
    const stoutest = column * (this.isRound ? 0.95 : 0.65);
    this.level = Math.min(stoutest, (mostHeight - 2 * pad - base) / levels);
    this.width = width;
    this.height = levels * this.level + base + 2 * pad;
    this.floor = this.height / 2 - pad - base;
    this.xs = capacities.map((_, peg) => (order.indexOf(peg) + 0.5 - pegs / 2) * column);
    const ranks = sizes.map((size) => sizeRank(sizes, size));
    this.colors = isShape ? ranks.map(sizeColor) : discColors(puzzle.discs);
    this.widths = ranks.map((rank) =>
      this.isRound
        ? this.level * (sizes[0] < sizes[sizes.length - 1] ? mix(0.6, 1, rank) : 1)
        : column * mix(0.42, 0.96, rank),
    );
    /** @type {Box[]} */
    this.rods = capacities.map((capacity, peg) => {
      const [thickness, height] = [base * 0.8, capacity * this.level];
      return { x: this.xs[peg] - thickness / 2, y: this.floor - height, width: thickness, height };
    });
    /** @type {Box[]} */
    this.bases = this.xs.map((x) => ({
      x: x - column * 0.46,
      y: this.floor,
      width: column * 0.92,
      height: base,
    }));
  }

  /** @type {(stacks: Stacks) => (Box & { disc: number })[]} */
  discs(stacks) {
    return stacks.flatMap((stack, peg) =>
      stack.map((disc, index) => {
        const width = this.widths[disc - 1];
        const height = this.isRound ? width : this.level * 0.9;
        const y = this.floor - (index + 0.5) * this.level - height / 2;
        return { disc, x: this.xs[peg] - width / 2, y, width, height };
      }),
    );
  }
}

/** @type {WeakMap<Rules, Miniature>} */
const inlined = new WeakMap();

/**
 * A picture to put in a line of text. Whatever holds it must name it.
 * @type {(rules: Rules, stacks: Stacks) => import("lit").TemplateResult}
 */
export function statePicture(rules, stacks) {
  const picture = inlined.get(rules) ?? new Miniature(rules, 16 * rules.pegs, { mostHeight: 38 });
  inlined.set(rules, picture);
  const { width, height } = picture;
  /** @type {(box: Box, kind: string, fill?: string) => unknown} */
  const shape = (box, kind, fill = "") =>
    svg`<rect class=${kind} fill=${fill} x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx=${Math.min(box.width, box.height) / 2} />`;
  return html`<svg
    class="miniature"
    viewBox="${-width / 2} ${-height / 2} ${width} ${height}"
    aria-hidden="true"
  >
    ${picture.rods.map((rod) => shape(rod, "rod"))}
    ${picture.bases.map((base, peg) => shape(base, `peg-${peg}`))}
    ${picture.discs(stacks).map((box) => shape(box, "disc", picture.colors[box.disc - 1].fill))}
  </svg>`;
}
