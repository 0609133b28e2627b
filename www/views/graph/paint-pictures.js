// States as small boards, where there is room for them.
import { SPOT } from "../../api/map.js";
import { Miniature } from "../board/miniature.js";
import { circle, clamp, roundedBox, stroke } from "../canvas/shapes.js";

/** @import { Scene } from "../../api/map.js" */
/** @import { Rules } from "../../api/rules.js" */
/** @import { Box } from "../board/miniature.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */

/** The most pictures on screen. */
export const MOST_PICTURES = 600;
/** In pixels: the narrowest picture, the narrowest peg in one, and the least gap between two. */
const [NARROWEST, NARROWEST_PEG, GAP] = [28, 7, 2];

/**
 * The measures of the pictures, if they fit where states are so many pixels apart.
 * @param {Rules} rules
 * @param {number} room
 * @param {number} em
 * @param {import("../../model/map-source.js").Found["drawing"]} drawing Columns leave more room across.
 */
export function fitPictures(rules, room, em, drawing) {
  const least = Math.max(NARROWEST, NARROWEST_PEG * rules.pegs);
  if (room < least + GAP) return undefined;
  const width = clamp(
    (drawing === "ways" ? 0.78 : 0.66) * room,
    least,
    Math.max(least, 24 * rules.pegs * em),
  );
  return new Miniature(rules, width, {
    mostHeight: Math.min(width * 0.95, room * 0.72),
    isShape: drawing === "folded",
  });
}

/**
 * Adds the outline of a picture, or one that keeps a margin from it, to the path.
 * @type {(sheet: Sheet, picture: Miniature, centre: Point, margin?: number) => void}
 */
export function outlineCard({ pen }, { width, height }, [x, y], margin = 0) {
  const [across, down] = [width + 2 * margin, height + 2 * margin];
  roundedBox(pen, [x - across / 2, y - down / 2, across, down], width * 0.13 + margin);
}

/**
 * Each part of all the pictures is one path, since a canvas draws that much faster than many.
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {Miniature} picture
 * @param {((at: number) => string) | undefined} rimOf The colour round the picture of the spot at an index.
 */
export function paintPictures(sheet, { spots, cells }, picture, rimOf) {
  const { pen, palette } = sheet;
  /** @type {Point[]} */
  const centres = Array.from({ length: spots.length / SPOT }, (_, spot) => [
    spots[spot * SPOT],
    spots[spot * SPOT + 1],
  ]);
  /** @type {(color: string, add: (centre: Point, spot: number) => void) => void} */
  const fillAll = (color, add) => {
    pen.beginPath();
    centres.forEach(add);
    pen.fillStyle = color;
    pen.fill();
  };
  /** @type {(centre: Point, box: Box) => void} */
  const addBox = ([x, y], box) => pen.rect(x + box.x, y + box.y, box.width, box.height);

  fillAll(palette.paper, (centre) => outlineCard(sheet, picture, centre));
  stroke(pen, palette.line, 1);
  if (rimOf) {
    centres.forEach((centre, spot) => {
      pen.beginPath();
      outlineCard(sheet, picture, centre);
      stroke(pen, rimOf(spot * SPOT), 3);
    });
  }
  fillAll(palette.line, (centre) => picture.rods.forEach((rod) => addBox(centre, rod)));
  picture.bases.forEach((base, peg) =>
    fillAll(palette.pegs[peg], (centre) => addBox(centre, base)),
  );

  const stride = cells.length / centres.length;
  const discs = centres.map((_, spot) =>
    picture.discs(stacksOf(cells.subarray(spot * stride, (spot + 1) * stride))),
  );
  for (const [fill, edge] of new Map(picture.colors.map(({ fill, edge }) => [fill, edge]))) {
    fillAll(fill, ([x, y], spot) => {
      for (const box of discs[spot].filter(({ disc }) => picture.colors[disc - 1].fill === fill)) {
        const [left, top, radius] = [x + box.x, y + box.y, box.height / 2];
        if (picture.isRound) circle(pen, [left + radius, top + radius], radius * 0.94);
        else roundedBox(pen, [left, top, box.width, box.height], radius > 3 ? radius * 0.8 : 0);
      }
    });
    if (picture.level > 5) stroke(pen, edge, 0.5);
  }
}

/** @param {Uint8Array} cells Each peg's discs from the top down, and then a 0. */
function stacksOf(cells) {
  /** @type {number[][]} */
  const stacks = [[]];
  for (const disc of cells.subarray(0, -1)) {
    if (disc === 0) stacks.push([]);
    else stacks[stacks.length - 1].unshift(disc);
  }
  return stacks;
}
