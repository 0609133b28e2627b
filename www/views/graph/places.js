// Where the marker and the keyboard's cursor go.
import { SPOT } from "../../api/map.js";
import { ease, onCurve } from "../canvas/shapes.js";

/** @import { GraphMap, MapPoint, Scene } from "../../api/map.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Point } from "../canvas/canvas-view.js" */

/**
 * The current state's place, which slides along an edge as a disc travels.
 * @type {(map: GraphMap, controller: GameController) => MapPoint | undefined}
 */
export function markerPlace(map, { shown, playback: { motion } }) {
  const [to, from] = [map.locate(shown), motion && map.locate(motion.before)];
  if (!to || !from || !motion) return to;
  const [across, down] = onCurve(
    [0, 0],
    [Number(to[0] - from[0]), Number(to[1] - from[1])],
    map.bend(motion.before, shown),
    ease(motion.fraction),
  );
  return [from[0] + BigInt(Math.round(across)), from[1] + BigInt(Math.round(down))];
}

/**
 * The nearest spot in a direction.
 * @type {(scene: Scene, from: Point, direction: Point) => Point | undefined}
 */
export function spotToward({ spots, side }, [x, y], [dx, dy]) {
  let [best, least] = [-1, Infinity];
  for (let at = 0; at < spots.length; at += SPOT) {
    const ahead = (spots[at] - x) * dx + (spots[at + 1] - y) * dy;
    const cost = ahead + 1.2 * Math.abs((spots[at] - x) * dy - (spots[at + 1] - y) * dx);
    if (ahead > 1 + side && cost < least) [best, least] = [at, cost];
  }
  return best < 0 ? undefined : [spots[best], spots[best + 1]];
}
