import { html } from "lit";
import { LINE, SPOT } from "../../api/map.js";
import { MapSource } from "../../model/map-source.js";
import { iconButton } from "../controls/buttons.js";
import { defineComponent } from "../base/component.js";
import { ease } from "../canvas/shapes.js";
import { CanvasView } from "../canvas/canvas-view.js";
import { Gestures } from "./gestures.js";
import { graphKey } from "./key.js";
import { CameraControl } from "./camera-control.js";
import { MOST_LABELS, paintLabels } from "./paint-labels.js";
import { paintGoal, paintMarker, paintPreview, paintRing, paintRoute } from "./paint-marks.js";
import { CROWDED, grainOf, paintScene } from "./paint-scene.js";

/** @import { GraphMap, MapPoint, Scene } from "../../api/map.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Span } from "../../model/game/timeline.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */

/**
 * @typedef {object} GraphOptions
 * @property {import("../../api/graph.js").Method} [method]
 * @property {boolean} [byDistance] Colours each state by its distance from the goal.
 * @property {{ values: Float64Array, least: number, most: number }} [heat] Colours each vertex by a value.
 * @property {{ span: Span, tone: "way" | "peg-3" }[]} [routes] Drawn in place of the shortest way.
 */

/** Pixels within which a pointer means a state. */
const REACH = 22;
/** How many moves the trail goes back. */
const TRAIL_MOVES = 1024n;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The state graph, with the game on it.
 * @extends {CanvasView<{ controller: GameController } & GraphOptions>}
 */
export class Graph extends CanvasView {
  #source = new MapSource(this.redraw);
  #control = new CameraControl(this);
  /** @type {Stacks | undefined} The state under the pointer or the keyboard's cursor. */
  #previewed;
  /** @type {{ subject: unknown[], scene: Scene, canvas: HTMLCanvasElement } | undefined} */
  #backdrop;
  /** @type {unknown[]} */
  #measured = [];
  #gestures = new Gestures({
    locate: (event) => this.pointOf(event),
    pan: (shift) => this.#control.pan(shift),
    zoom: (factor, [x, y]) =>
      this.#control.zoom(
        factor,
        this.#control.camera.placeAt([x - this.size[0] / 2, y - this.size[1] / 2]),
        false,
      ),
    hover: (at) => this.#preview(at && this.#stateNear(at, REACH)),
    tap: (at) => this.#goTo(this.#stateNear(at, REACH)),
  });

  get #game() {
    return this.props.controller.game;
  }

  connectedCallback() {
    super.connectedCallback();
    this.follow(this.props.controller, "frame");
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#source.release();
    this.#backdrop = undefined;
  }

  willUpdate() {
    if (this.showing) this.#prepare();
    else this.#source.releaseUnlessOf(this.#game.rules, this.props.method);
    if (!this.#source.map) this.#previewed = undefined;
  }

  /** @param {Sheet} sheet */
  paintForFile(sheet) {
    this.#prepare();
    this.paint(sheet);
  }

  /** Brings the map, the camera and the cached picture of the graph up to date. */
  #prepare() {
    const { controller, method, byDistance } = this.props;
    const { game, shown, discovering } = controller;
    this.#source.update(game.rules, shown, method);
    const { map } = this.#source;
    const measured = [map, byDistance && !discovering ? game.goals : undefined];
    if (!same(measured, this.#measured)) {
      if (map !== this.#measured[0]) this.#previewed = undefined;
      map?.measureTo(/** @type {Stacks[] | undefined} */ (measured[1]) ?? []);
      this.#measured = measured;
    }
    if (!map) return;
    // The buttons fit beside the tip of a triangle, but would cover any other shape.
    const gutter = game.rules.hasGasket ? 0 : 30 * this.palette.em;
    this.#control.aim(map.bounds, this.size, this.palette.em, this.#marker(map), gutter);
    const viewport = this.#control.camera.viewport(this.size);
    const subject = [
      ...measured,
      game.goals,
      this.props.heat?.values,
      this.palette,
      this.density,
      ...viewport.origin,
      viewport.scale,
    ];
    if (this.#backdrop && same(subject, this.#backdrop.subject)) return;
    const canvas = this.#backdrop?.canvas ?? document.createElement("canvas");
    this.#backdrop = { subject, canvas, scene: map.scene(viewport, MOST_LABELS) };
    this.#paintGraph(this.blankSheet(canvas), this.#backdrop.scene);
  }

  render() {
    const { controller, heat } = this.props;
    const { game, shown } = controller;
    const [control, gestures] = [this.#control, this.#gestures];
    const { nearest, farthest } = this.#backdrop?.scene ?? {};
    const range = heat
      ? [heat.least, heat.most]
      : nearest !== undefined && farthest !== undefined
        ? [nearest, farthest]
        : undefined;
    const { partial, problem } = this.#source;
    const label = game.rules.label(this.#previewed ?? shown);
    return html`
      <div class="viewport">
        <canvas
          tabindex="0"
          role="application"
          aria-label=${this.say("graph.label")}
          class=${this.#previewed ? "pointing" : control.zoomed ? "movable" : ""}
          @pointerdown=${gestures.down}
          @pointermove=${gestures.move}
          @pointerup=${gestures.up}
          @pointercancel=${gestures.up}
          @pointerleave=${gestures.leave}
          @wheel=${gestures.wheel}
          @touchstart=${gestures.touch}
          @keydown=${this.#keyDown}
          @focus=${() => this.canvas?.matches(":focus-visible") && this.#preview(shown)}
          @blur=${gestures.leave}
        ></canvas>
        <div class="zoom">
          ${iconButton("follow", this.say("graph.follow"), control.toggleFollowing, { pressed: control.following })}
          ${iconButton("zoomIn", this.say("graph.zoomIn"), () => this.#zoom(2))}
          ${control.zoomed ? iconButton("zoomOut", this.say("graph.zoomOut"), () => this.#zoom(1 / 2)) : ""}
          ${control.zoomed ? iconButton("fit", this.say("graph.fit"), control.showAll) : ""}
        </div>
      </div>
      ${graphKey(this.text, { label, previewing: !!this.#previewed, range, partial, problem, way: this.props.routes ? undefined : this.#way, showsTrail: this.#trail.length > 0 })}
    `;
  }

  get #way() {
    const { guide, guides } = this.props.controller;
    return guides && !this.props.heat ? guide.way : undefined;
  }

  get #trail() {
    return this.props.controller.editing ? [] : this.#game.timeline.recent(TRAIL_MOVES);
  }

  /** @type {(sheet: Sheet, scene: Scene) => void} */
  #paintGraph(sheet, scene) {
    const [{ heat }, game] = [this.props, this.#game];
    const { scale } = this.#control.camera;
    /** @type {(at: number) => number} */
    const shadeOf = (at) =>
      heat
        ? (heat.values[scene.spots[at + 4]] - heat.least) / (heat.most - heat.least || 1)
        : scene.spots[at + 3];
    paintScene(
      sheet,
      scene,
      grainOf(scene, scale, sheet.size),
      heat || this.#measured[1] ? shadeOf : undefined,
    );
    if (sheet.labels) paintLabels(sheet, scene, scale, game.rules, game.goals);
  }

  /** @param {Sheet} sheet */
  paint(sheet) {
    const { map } = this.#source;
    if (!map || !this.#backdrop) return;
    const [{ routes }, game] = [this.props, this.#game];
    const { palette, pen, size } = sheet;
    const { scene, canvas } = this.#backdrop;
    const scale = grainOf(scene, this.#control.camera.scale, size);
    const isDense = scene.side > 0 || scene.lines.length > CROWDED * LINE;
    const viewport = this.#control.camera.viewport(size);
    const paintRoutes = () => {
      const trace = (/** @type {Span[]} */ spans) => spans.map((span) => map.trace(span, viewport));
      const way = this.#way;
      const ways = routes ?? (way ? [{ span: way, tone: "way" }] : []);
      paintRoute(sheet, trace(this.#trail), scale, palette.ink, isDense ? 0.7 : 0.22);
      // Later routes are thinner, so that a shared stretch shows both.
      ways.forEach(({ span, tone }, index) =>
        paintRoute(
          sheet,
          trace([span]),
          scale / (1 + index),
          tone === "way" ? palette.way : palette.pegs[3],
          isDense ? 1 : 0.85,
        ),
      );
    };

    // Routes go beneath a sparse graph, but over a dense one, which would hide them.
    if (!isDense) paintRoutes();
    if (pen instanceof CanvasRenderingContext2D) pen.drawImage(canvas, 0, 0, ...size);
    else this.#paintGraph(sheet, scene);
    if (isDense) paintRoutes();

    game.goals.forEach((goal) => this.#at(map.locate(goal), (at) => paintGoal(sheet, at, scale)));
    this.#at(this.#marker(map), (at) => paintMarker(sheet, at, scale));
    const previewed = this.#previewed;
    this.#at(previewed && map.locate(previewed), (at) => {
      paintRing(sheet, at, scale, palette.ink);
      if (previewed) paintPreview(sheet, at, game.rules, previewed);
    });
  }

  /**
   * Calls `use` with the pixel of a place, if that is on screen.
   * @template T
   * @param {MapPoint | undefined} place
   * @param {(at: Point) => T} use
   */
  #at(place, use) {
    const offset = place && this.#control.camera.offsetOf(place);
    if (!offset?.every((distance, axis) => Math.abs(distance) <= this.size[axis] / 2 + REACH))
      return undefined;
    return use([offset[0] + this.size[0] / 2, offset[1] + this.size[1] / 2]);
  }

  /**
   * The current state's place, which slides along an edge as a disc travels.
   * @param {GraphMap} map
   * @returns {MapPoint | undefined}
   */
  #marker(map) {
    const { shown, playback } = this.props.controller;
    const [to, from] = [map.locate(shown), playback.motion && map.locate(playback.motion.before)];
    if (!to || !from || !playback.motion) return to;
    const eased = ease(playback.motion.fraction);
    const along = (/** @type {number} */ axis) =>
      from[axis] + BigInt(Math.round(Number(to[axis] - from[axis]) * eased));
    return [along(0), along(1)];
  }

  /** @type {(at: Point, reach: number) => Stacks | undefined} */
  #stateNear(at, reach) {
    return this.#source.map?.stateNear(this.#control.camera.viewport(this.size), at, reach);
  }

  /** @param {Stacks | undefined} state */
  #preview(state) {
    if (!this.#source.map) return;
    if (state?.join("|") === this.#previewed?.join("|")) return;
    this.#previewed = state;
    this.requestUpdate();
  }

  /** @param {Stacks | undefined} state */
  #goTo(state) {
    if (state) this.props.controller.goTo(state);
  }

  /**
   * Zooms about the state in hand or, since the middle of a gasket is empty, the one nearest to it.
   * @param {number} factor
   */
  #zoom(factor) {
    const { map } = this.#source;
    const inHand = map?.locate(this.#previewed ?? this.props.controller.shown);
    const central = () => this.#stateNear([this.size[0] / 2, this.size[1] / 2], this.size[0] / 2);
    const anchor =
      this.#at(inHand, () => inHand) ?? map?.locate(central() ?? this.props.controller.shown);
    if (anchor) this.#control.zoom(factor, anchor, true);
  }

  /**
   * Moves the keyboard's cursor to the nearest spot in a direction.
   * @param {Point} direction
   */
  #steer([dx, dy]) {
    const cursor = this.#source.map?.locate(this.#previewed ?? this.props.controller.shown);
    const [x, y] = this.#at(cursor, (at) => at) ?? [this.size[0] / 2, this.size[1] / 2];
    const { spots = [], side = 0 } = this.#backdrop?.scene ?? {};
    let [best, least] = [-1, Infinity];
    for (let at = 0; at < spots.length; at += SPOT) {
      const ahead = (spots[at] - x) * dx + (spots[at + 1] - y) * dy;
      const cost = ahead + 1.2 * Math.abs((spots[at] - x) * dy - (spots[at + 1] - y) * dx);
      if (ahead > 1 + side && cost < least) [best, least] = [at, cost];
    }
    if (best >= 0) this.#preview(this.#stateNear([spots[best], spots[best + 1]], 1 + side));
  }

  #keyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) this.#control.pan([-60 * arrow[0], -60 * arrow[1]]);
    else if (arrow) this.#steer(arrow);
    else if (event.key === "Enter" || event.key === " ") this.#goTo(this.#previewed);
    else if ("+=-".includes(event.key)) this.#zoom(event.key === "-" ? 1 / 2 : 2);
    else if (event.key === "0") this.#control.showAll();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** @type {(first: unknown[], second: unknown[]) => boolean} */
const same = (first, second) =>
  first.length === second.length && first.every((item, index) => item === second[index]);

export const graph = defineComponent("graph", Graph);
