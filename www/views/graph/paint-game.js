// The game over its graph, layer by layer.
import { LINE } from "../../api/map.js";
import {
  paintCardsOn,
  paintGoal,
  paintMarker,
  paintMovesFrom,
  paintPreview,
  paintRing,
  paintRoute,
} from "./paint-marks.js";
import { CROWDED } from "./paint-scene.js";
import { markerPlace } from "./places.js";

/** @import { MapPoint, Viewport } from "../../api/map.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @import { Span } from "../../model/game/timeline.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */
/** @import { Backdrop } from "./backdrop.js" */
/** @typedef {{ span: Span, tone: "way" | "peg-3" }} TonedRoute */

/**
 * @typedef {object} GameView
 * @property {import("../../model/game-controller.js").GameController} controller
 * @property {Viewport} viewport
 * @property {(place: MapPoint | undefined) => Point | undefined} pixelOf Gives nothing off screen.
 * @property {Span[]} trail
 * @property {TonedRoute[]} routes
 * @property {Stacks} [previewed]
 */

/** @type {(sheet: Sheet, backdrop: Backdrop, view: GameView) => void} */
export function paintGame(sheet, backdrop, view) {
  if (!backdrop.drawn) return;
  const [{ scene, style, subject }, { controller, pixelOf, previewed }] = [backdrop.drawn, view];
  const [{ map }, { game, shown, hasGoal }] = [subject.found, controller];

  const inHand = pixelOf(map.locate(previewed ?? shown));
  if (inHand && style.hasExtras) paintMovesFrom(sheet, scene.lines, inHand, style);
  // Routes go beneath a sparse graph, but over a dense one, which would hide them.
  const isDense = !style.picture && (scene.side > 0 || scene.lines.length > CROWDED * LINE);
  if (!isDense) paintRoutes(sheet, backdrop.drawn, view, isDense);
  backdrop.paint(sheet);
  if (isDense) paintRoutes(sheet, backdrop.drawn, view, isDense);

  for (const goal of hasGoal ? game.goals : []) {
    const at = pixelOf(map.locate(goal));
    if (at) paintGoal(sheet, at, style);
  }
  const marker = pixelOf(markerPlace(map, controller));
  if (marker) paintMarker(sheet, marker, style);
  if (!previewed || !inHand) return;
  paintRing(sheet, inHand, style);
  if (!style.picture) paintPreview(sheet, inHand, game.rules, previewed);
}

/** @type {(sheet: Sheet, drawn: NonNullable<Backdrop["drawn"]>, view: GameView, isDense: boolean) => void} */
function paintRoutes(sheet, { scene, style, subject }, { viewport, trail, routes }, isDense) {
  const [{ palette }, { scale, picture }] = [sheet, style];
  const trace = (/** @type {Span} */ span) => subject.found.map.trace(span, viewport);
  paintRoute(sheet, trail.map(trace), scale, palette.ink, isDense ? 0.7 : 0.22);
  routes.forEach(({ span, tone }, index) => {
    const [line, color] = [trace(span), tone === "way" ? palette.way : palette.pegs[3]];
    // Later routes are thinner, so that a shared stretch shows both.
    paintRoute(sheet, [line], scale / (1 + index), color, isDense ? 1 : 0.85);
    if (picture) paintCardsOn(sheet, line, scene, picture, color);
  });
}
