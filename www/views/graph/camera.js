import { UNIT } from "../../api/map.js";
import { between, clamp, ease } from "../canvas/shapes.js";

/** @import { MapPoint, Viewport } from "../../api/map.js" */
/** @import { Point } from "../canvas/canvas-view.js" */

/** The longest that an edge is drawn, in pixels at the usual size of type. */
const CLOSEST = 170;
/** The length of an edge at which a state has room for its label. */
const READING = 96;

/** The edges to leave free round a small map, for the pictures at its rim and their flags. */
const ROOM_FOR_PICTURES = 0.9;

/** A place at the centre of the screen, and a scale in pixels to an edge. Never changed once made. */
export class Camera {
  /**
   * @param {MapPoint} centre
   * @param {number} scale
   */
  constructor(centre, scale) {
    this.centre = centre;
    this.scale = scale;
  }

  /**
   * The camera that shows everything within some bounds.
   * @param {[MapPoint, MapPoint]} bounds
   * @param {Point} size
   * @param {number} em
   * @param {number} gutter Pixels to leave free on the right.
   */
  static fitting([low, high], [width, height], em, gutter) {
    const size = [width - gutter, height];
    const margins = [Math.min(42 * em, size[0] * 0.1), Math.min(34 * em, size[1] * 0.09)];
    const scales = [0, 1].map((axis) => {
      const edges = Number(high[axis] - low[axis]) / UNIT;
      return Math.min(
        (size[axis] - 2 * margins[axis]) / edges,
        size[axis] / (edges + ROOM_FOR_PICTURES),
      );
    });
    return Camera.placing(
      [(low[0] + high[0]) / 2n, (low[1] + high[1]) / 2n],
      [-gutter / 2, 0],
      Math.min(...scales, CLOSEST * em),
    );
  }

  /**
   * The camera close enough to read the state at a place, and at least twice as close as `whole`.
   * @type {(place: MapPoint, whole: Camera, em: number) => Camera}
   */
  static reading = (place, whole, em) =>
    new Camera(place, clamp(2 * whole.scale, READING * em, CLOSEST * em));

  /**
   * The camera that has a place at some offset from the centre. Only such offsets are doubles,
   * which is why no zoom is too deep.
   * @type {(place: MapPoint, offset: Point, scale: number) => Camera}
   */
  static placing(place, offset, scale) {
    const shift = (/** @type {number} */ axis) =>
      place[axis] - BigInt(Math.round((offset[axis] / scale) * UNIT));
    return new Camera([shift(0), shift(1)], scale);
  }

  /**
   * Pixels from the centre to a place.
   * @type {(place: MapPoint) => Point}
   */
  offsetOf(place) {
    const along = (/** @type {number} */ axis) =>
      (Number(place[axis] - this.centre[axis]) / UNIT) * this.scale;
    return [along(0), along(1)];
  }

  /** @type {(offset: Point) => MapPoint} */
  placeAt([x, y]) {
    return Camera.placing(this.centre, [-x, -y], this.scale).centre;
  }

  /** @type {(size: Point) => Viewport} */
  viewport(size) {
    return { origin: this.placeAt([-size[0] / 2, -size[1] / 2]), scale: this.scale, size };
  }

  /** @type {(shift: Point) => Camera} */
  panned(shift) {
    return Camera.placing(this.centre, shift, this.scale);
  }

  /** @type {(anchor: MapPoint, factor: number, em: number) => Camera} */
  zoomed(anchor, factor, em) {
    return Camera.placing(
      anchor,
      this.offsetOf(anchor),
      Math.min(this.scale * factor, CLOSEST * em),
    );
  }

  /** @type {(bounds: [MapPoint, MapPoint]) => Camera} */
  within([low, high]) {
    const [x, y] = this.centre.map((at, axis) =>
      at < low[axis] ? low[axis] : at > high[axis] ? high[axis] : at,
    );
    return new Camera([x, y], this.scale);
  }

  /**
   * Part of the way to another camera. The closer one's centre glides across the screen while the
   * scale changes steadily.
   * @type {(target: Camera, fraction: number) => Camera}
   */
  toward(target, fraction) {
    const anchor = (target.scale > this.scale ? target : this).centre;
    const eased = ease(fraction);
    const offset = between(this.offsetOf(anchor), target.offsetOf(anchor), eased);
    return Camera.placing(anchor, offset, this.scale * (target.scale / this.scale) ** eased);
  }
}
