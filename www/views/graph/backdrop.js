import { Tween } from "../base/tween.js";
import { needsPicture } from "../board/miniature.js";
import { ease } from "../canvas/shapes.js";
import { explored } from "./explored.js";
import { MOST_LABELS, paintLabels } from "./paint-labels.js";
import { fitPictures, MOST_PICTURES } from "./paint-pictures.js";
import { countRows, grainOf, paintScene } from "./paint-scene.js";
import { LINE, SPOT } from "../../api/map.js";

/** @import { GraphMap, Scene, Viewport } from "../../api/map.js" */
/** @import { Game } from "../../model/game/game.js" */
/** @import { Found } from "../../model/map-source.js" */
/** @import { CanvasView, Sheet } from "../canvas/canvas-view.js" */
/** @import { Exploration } from "./explored.js" */
/** @import { Style } from "./paint-scene.js" */
/** @typedef {{ values: Float64Array, least: number, most: number, name: string }} Heat */

/**
 * All that the picture of a graph depends on.
 * @typedef {{ found: Found, game: Game, viewport: Viewport, heat?: Heat, byDistance: boolean, exploration?: Exploration }} Subject
 */

/** The seconds that one map takes to turn into another, and one neighbourhood into the next. */
const [MORPH, SHIFT] = [0.7, 0.25];
/** The share of that time in which the old one fades. */
const FADE = 0.6;
/** A map of more states than this only fades in, since it could not be drawn anew in every frame. */
const MOST_MOVING = 400;
/** The opacity of states that have not been visited. */
const PALE = 0.36;

/** The picture of the graph without the game on it. It is kept on a canvas of its own until it changes. */
export class Backdrop {
  /** @type {{ subject: Subject, scene: Scene, inked?: Scene, style: Style, key: unknown[], canvas: HTMLCanvasElement } | undefined} */
  drawn;
  /** @type {HTMLCanvasElement | undefined} The picture of the last map, while it fades. */
  #fading;
  #host;
  #morph;

  /** @param {CanvasView<any>} host */
  constructor(host) {
    this.#host = host;
    this.#morph = new Tween(host, 1);
  }

  /**
   * @param {Subject} subject
   * @param {GraphMap | undefined} previous
   */
  update(subject, previous) {
    const { found, game, viewport, heat, byDistance, exploration } = subject;
    const [{ map }, { palette, density }, before] = [found, this.#host, this.drawn];
    const isNew = map !== before?.subject.found.map;
    if (isNew && before) {
      this.#fading = before.canvas;
      if (previous && previous === before.subject.found.map)
        map.morphFrom(previous, before.subject.viewport, viewport);
      this.#morph.set(0);
      this.#morph.glideTo(
        1,
        found.origin && found.drawing === before.subject.found.drawing ? SHIFT : MORPH,
      );
    }
    const morphed = map.order <= MOST_MOVING ? ease(this.#morph.value) : 1;
    const key = [
      map,
      game.goals,
      byDistance,
      heat?.values,
      exploration?.visited,
      exploration?.hidesRest,
      palette,
      density,
      morphed,
      viewport.scale,
      ...viewport.origin,
      ...viewport.size,
    ];
    const isKept = (/** @type {number} */ count) =>
      key.slice(0, count).every((part, index) => part === before?.key[index]);
    if (isKept(key.length)) return;
    if (!isKept(3)) map.measureTo(byDistance ? game.goals : []);
    map.morph(morphed);
    const canvas = before && !isNew ? before.canvas : document.createElement("canvas");
    this.drawn = { subject, key, canvas, ...this.#survey(subject) };
    this.#paintGraph(this.#host.blankSheet(canvas));
  }

  /** Ends any morph. */
  settle() {
    this.#morph.set(1);
  }

  /** @param {Sheet} sheet */
  paint(sheet) {
    const [{ pen, size }, fraction] = [sheet, this.#morph.value];
    if (!this.drawn) return;
    if (!(pen instanceof CanvasRenderingContext2D)) return this.#paintGraph(sheet);
    if (fraction >= FADE) this.#fading = undefined;
    pen.globalAlpha = 1 - fraction / FADE;
    if (this.#fading) pen.drawImage(this.#fading, 0, 0, ...size);
    pen.globalAlpha = Math.min(1, (2 * fraction) / FADE);
    pen.drawImage(this.drawn.canvas, 0, 0, ...size);
    pen.globalAlpha = 1;
  }

  /** @type {(subject: Subject) => { scene: Scene, inked?: Scene, style: Style }} */
  #survey({ found: { map, drawing }, game: { rules }, viewport, heat, byDistance, exploration }) {
    const [{ palette }, room] = [this.#host, map.spacing * viewport.scale];
    const wantsPictures = needsPicture(rules) || drawing === "ways";
    const fitting = wantsPictures ? fitPictures(rules, room, palette.em, drawing) : undefined;
    const scene = map.scene(viewport, fitting ? MOST_PICTURES : wantsPictures ? 0 : MOST_LABELS);
    const { spots, lines } = scene;
    /** @type {(at: number) => number} */
    const shadeOf = (at) =>
      heat
        ? (heat.values[spots[at + 4]] - heat.least) / (heat.most - heat.least || 1)
        : spots[at + 3];
    const style = {
      scale: grainOf(scene, viewport.scale, viewport.size),
      room,
      extra: palette.pegs[rules.pegs] ?? palette.ink,
      hasExtras:
        countRows(lines, LINE, (at) => lines[at + 6]) +
          countRows(spots, SPOT, (at) => spots[at + 5]) >
        0,
      picture: scene.cells.length > 0 ? fitting : undefined,
      shadeOf: heat || byDistance ? shadeOf : undefined,
    };
    if (!exploration) return { scene, style };
    const { shown, inked } = explored(scene, { map, viewport, rules }, exploration);
    return { scene: shown, inked, style };
  }

  /** @param {Sheet} sheet */
  #paintGraph(sheet) {
    if (!this.drawn) return;
    const { scene, inked, style, subject } = this.drawn;
    sheet.pen.globalAlpha = inked ? PALE : 1;
    paintScene(sheet, scene, style);
    sheet.pen.globalAlpha = 1;
    if (inked) paintScene(sheet, inked, style);
    if (sheet.labels && !style.picture)
      paintLabels(
        sheet,
        scene,
        subject.viewport.scale,
        subject.game.rules,
        subject.game.goals,
        inked?.labels,
      );
  }
}
