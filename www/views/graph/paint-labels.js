import { LINE, SPOT } from "../../api/map.js";
import { clamp, setType, slab } from "../canvas/shapes.js";
import { spotRadius } from "./paint-scene.js";

/** @import { Scene } from "../../api/map.js" */
/** @import { Rules } from "../../api/rules.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */

/** The most states on screen that can be labelled. */
export const MOST_LABELS = 150;
/** Of a longer state only some discs are named: the smallest few, and any that differ on screen. */
const [MOST_LETTERS, SMALLEST] = [6, 3];
/** The share of the labels that must find room for any to be shown. */
const ENOUGH = 0.9;
const FLAG_BEARING = -0.45 * Math.PI;
const DIRECTIONS = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);

/**
 * Names the states, if there is room: each in the widest gap between its edges.
 * @param {Sheet} sheet
 * @param {Scene} scene
 * @param {number} scale
 * @param {Rules} rules
 * @param {number[][][]} goals The states that carry a flag.
 * @param {string[]} [visited] Given these, only they are named.
 */
export function paintLabels(sheet, scene, scale, rules, goals, visited) {
  const { pen, palette } = sheet;
  if (scene.side > 0 || scene.labels.length === 0) return;
  const names = shortened(scene.labels).map(sheet.names.spell);
  const type = clamp(scale * 0.19 * Math.min(palette.em, 1.25), 9.5, 13 * palette.em);
  setType(sheet, type, 500);
  /** @type {Point} */
  const box = [pen.measureText(names[0]).width + 2, type];
  if (box[0] > scale * 0.8) return;

  const centres = findRoom(
    scene,
    box,
    spotRadius(scale, palette.em) + 5 * palette.em,
    goals.map((goal) => rules.label(goal)),
  );
  if (centres.filter(Boolean).length < ENOUGH * names.length) return;
  const hasCurves = scene.lines.some((bend, at) => at % LINE === 7 && bend !== 0);
  centres.forEach((centre, index) => {
    if (!centre || (visited && !visited.includes(scene.labels[index]))) return;
    // A label keeps clear of straight lines, and covers curves.
    if (hasCurves)
      slab(sheet, [centre[0] - box[0] / 2, centre[1] - box[1] / 2, ...box], 3, palette.panel);
    pen.fillStyle = palette.muted;
    pen.fillText(names[index], ...centre);
  });
}

/**
 * Names that are still all different, with "…" for each run of letters that is left out.
 * @param {string[]} names
 */
export function shortened(names) {
  const [first] = names;
  if (first.length <= MOST_LETTERS) return names;
  const isKept = [...first].map(
    (letter, at) => at >= first.length - SMALLEST || names.some((name) => name[at] !== letter),
  );
  // At a bridge a long run of discs changes peg together, and its first says it all.
  const repeats = (/** @type {number} */ at) =>
    at < first.length - SMALLEST && names.every((name) => name[at] === name[at - 1]);
  const isShown = isKept.map((kept, at) => kept && !repeats(at));
  return names.map((name) =>
    [...name]
      .map((letter, at) => (isShown[at] ? letter : "…"))
      .join("")
      .replace(/…+/g, "…"),
  );
}

/**
 * @param {Scene} scene
 * @param {Point} box
 * @param {number} clearance
 * @param {string[]} flagged
 */
function findRoom({ spots, lines, labels }, [width, height], clearance, flagged) {
  const keyOf = (/** @type {number} */ x, /** @type {number} */ y) =>
    `${Math.round(x)} ${Math.round(y)}`;
  /** @type {Map<string, number[]>} */
  const bearings = new Map();
  for (let at = 0; at < lines.length; at += LINE) {
    if (lines[at + 7] !== 0) continue;
    for (const [near, far] of [
      [at, at + 2],
      [at + 2, at],
    ]) {
      const key = keyOf(lines[near], lines[near + 1]);
      bearings.set(key, [
        ...(bearings.get(key) ?? []),
        Math.atan2(lines[far + 1] - lines[near + 1], lines[far] - lines[near]),
      ]);
    }
  }

  /** @type {Point[]} */
  const points = Array.from({ length: spots.length / SPOT }, (_, spot) => [
    spots[spot * SPOT],
    spots[spot * SPOT + 1],
  ]);
  /** @type {Point[]} */
  const taken = [];
  /** @type {(centre: Point, others: Point[], across: number, down: number) => boolean} */
  const clears = ([x, y], others, across, down) =>
    others.every((other) => Math.abs(other[0] - x) > across || Math.abs(other[1] - y) > down);
  return points.map(([x, y], spot) => {
    const edges = [
      ...(bearings.get(keyOf(x, y)) ?? []),
      ...(flagged.includes(labels[spot]) ? [FLAG_BEARING] : []),
    ];
    const closeness = (/** @type {number} */ angle) =>
      Math.max(-1, ...edges.map((edge) => Math.cos(edge - angle)));
    const open = DIRECTIONS.map((angle) => [closeness(angle), angle])
      .filter(([near]) => near < 0.95)
      .sort((first, second) => first[0] - second[0]);
    for (const [near, angle] of open) {
      // A narrow gap is wide enough only farther out.
      const reach = near < 0.8 ? clearance : 1.8 * clearance;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      /** @type {Point} */
      const centre = [
        x + cos * reach + (clamp(cos * 1.3, -1, 1) * width) / 2,
        y + sin * reach + (clamp(sin * 1.3, -1, 1) * height) / 2,
      ];
      if (
        clears(centre, taken, width + 2, height + 1) &&
        clears(centre, points, width / 2 + 3, height / 2 + 3) &&
        !isCrossed(centre, [width, height], lines)
      ) {
        taken.push(centre);
        return centre;
      }
    }
  });
}

/** @type {(centre: Point, box: Point, lines: Float32Array) => boolean} */
function isCrossed([x, y], [width, height], lines) {
  for (let at = 0; at < lines.length; at += LINE) {
    if (lines[at + 7] !== 0) continue;
    // A line misses a box if they lie apart along either axis, or across the line.
    const [dx, dy] = [lines[at + 2] - lines[at], lines[at + 3] - lines[at + 1]];
    const [across, down] = [lines[at] + dx / 2 - x, lines[at + 1] + dy / 2 - y];
    if (
      Math.abs(across) > (width + Math.abs(dx)) / 2 ||
      Math.abs(down) > (height + Math.abs(dy)) / 2
    )
      continue;
    if (Math.abs(across * dy - down * dx) < (width * Math.abs(dy) + height * Math.abs(dx)) * 0.4)
      return true;
  }
  return false;
}
