import { label, slab } from "../canvas/shapes.js";
import { paintThumbnail } from "./paint.js";

/** The share of the board's height that pictures of goals take. */
export const GOALS_HEIGHT = 0.24;
/** In pixels at the usual type size: a word beside the pictures, and a peg in the narrowest picture. */
const [WORD, NARROWEST_PEG] = [64, 24];

/**
 * Pictures of the goals, in the top right corner. Those that find no room are counted.
 * @param {import("../canvas/canvas-view.js").Sheet} sheet
 * @param {import("../../text/text.js").Text} text
 * @param {import("../../api/rules.js").Rules} rules
 * @param {import("../../api/types.js").Stacks[]} goals
 */
export function paintGoals(sheet, text, rules, goals) {
  const { size, palette } = sheet;
  const [height, pad, word] = [size[1] * GOALS_HEIGHT, 6 * palette.em, WORD * palette.em];
  const narrowest = NARROWEST_PEG * palette.em * rules.pegs + 3 * pad;
  const hasRoom = goals.length === 1 || goals.length * narrowest <= size[0] - word;
  const room = size[0] - (hasRoom ? word : 2 * word);
  const shown = hasRoom ? goals : goals.slice(0, Math.max(Math.floor(room / narrowest), 1));
  const width = Math.min(height * 0.6 * rules.pegs, size[0] * 0.6, room / shown.length - 3 * pad);
  const first = word + room - shown.length * (width + 3 * pad) + pad;
  shown.forEach((goal, index) => {
    const left = first + index * (width + 3 * pad);
    slab(sheet, [left - pad, pad, width + 2 * pad, height], 8 * palette.em, palette.paper);
    paintThumbnail(sheet, rules, goal, [left, 1.5 * pad], [width, height - pad]);
  });
  /** @type {(words: string, x: number) => void} */
  const write = (words, x) =>
    label(sheet, words, [x, pad + height / 2], 13 * palette.em, palette.muted);
  write(text.say(goals.length > 1 ? "board.goals" : "board.goal"), first - pad - word / 2 + pad);
  if (!hasRoom) write(`+${text.number(goals.length - shown.length)}`, size[0] - word / 2);
}
