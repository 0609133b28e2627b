import { clamp } from "../canvas/shapes.js";
import { Camera } from "./camera.js";

/** @import { MapPoint } from "../../api/map.js" */
/** @import { Point } from "../canvas/canvas-view.js" */

/** States that are so many edges apart have room for pictures at the usual zoom for reading. */
const PICTURE_SPACING = 0.5;

/** Where the reader is looking: at the whole map, at a part of it, or after the current state. */
export class CameraControl {
  /** Whether the camera keeps the current state at its centre. */
  following = false;
  /** @type {Camera | undefined} Absent while the whole map is shown. */
  #chosen;
  /** @type {{ from: Camera, began: number, milliseconds: number } | undefined} */
  #flight;
  #whole = new Camera([0n, 0n], 1);
  /** @type {[MapPoint, MapPoint]} */
  #bounds = [
    [0n, 0n],
    [0n, 0n],
  ];
  /** @type {MapPoint | undefined} */
  #marker;
  /** How much closer than usual the camera may go: more for large type, and for states in clusters. */
  #magnification = 1;
  #frame = 0;
  camera = this.#whole;

  /** @param {import("../base/component.js").Component<any>} host */
  constructor(host) {
    this.host = host;
  }

  get zoomed() {
    return this.#chosen !== undefined;
  }

  /**
   * Works out the camera for this frame.
   * @param {{ bounds: [MapPoint, MapPoint], spacing: number }} map
   * @param {Point} size
   * @param {number} em
   * @param {MapPoint | undefined} marker Where the current state is.
   * @param {number} gutter Pixels on the right that the whole map should keep clear of.
   */
  aim({ bounds, spacing }, size, em, marker, gutter) {
    if (String(bounds) !== String(this.#bounds)) {
      this.#flight = undefined;
      if (!this.following) this.#chosen = undefined;
    }
    [this.#bounds, this.#marker] = [bounds, marker];
    this.#magnification = em * clamp(PICTURE_SPACING / spacing, 1, 20);
    this.#whole = Camera.fitting(bounds, size, em, gutter);
    if (this.following && marker && this.#chosen)
      this.#chosen = new Camera(marker, this.#chosen.scale);
    const target = this.#chosen ?? this.#whole;
    const fraction = this.#flight
      ? (performance.now() - this.#flight.began) / this.#flight.milliseconds
      : 1;
    this.camera =
      this.#flight && fraction < 1 ? this.#flight.from.toward(target, fraction) : target;
    if (fraction >= 1) this.#flight = undefined;
    else {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(this.host.redraw);
    }
  }

  showAll = () => {
    this.following = false;
    this.#go(undefined, true);
  };

  toggleFollowing = () => {
    this.following = !this.following;
    this.#go(
      this.following && this.#marker
        ? Camera.reading(this.#marker, this.#whole, this.#magnification)
        : this.camera,
      true,
    );
  };

  followAtOnce() {
    if (!this.#marker) return;
    this.following = true;
    this.#go(Camera.reading(this.#marker, this.#whole, this.#magnification), false);
  }

  /** @param {Point} shift */
  pan(shift) {
    if (!this.zoomed) return;
    this.following = false;
    this.#go(this.camera.panned(shift).within(this.#bounds), false);
  }

  /**
   * @param {number} factor
   * @param {MapPoint} anchor The place that stays where it is on screen.
   * @param {boolean} smoothly
   */
  zoom(factor, anchor, smoothly) {
    const zoomed = (this.#chosen ?? this.#whole)
      .zoomed(anchor, factor, this.#magnification)
      .within(this.#bounds);
    if (zoomed.scale > this.#whole.scale) this.#go(zoomed, smoothly);
    else this.showAll();
  }

  /** @type {(camera: Camera | undefined, smoothly: boolean) => void} */
  #go(camera, smoothly) {
    const doublings = Math.abs(Math.log2((camera ?? this.#whole).scale / this.camera.scale));
    const flies = smoothly && !this.host.context.reducedMotion;
    this.#flight = flies
      ? { from: this.camera, began: performance.now(), milliseconds: 250 + 90 * doublings }
      : undefined;
    this.#chosen = camera;
    if (!flies) this.camera = camera ?? this.#whole;
    this.host.requestUpdate();
  }
}
