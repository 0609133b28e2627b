import { html } from "lit";
import { drawingsOf } from "../../model/drawings.js";
import { visitedStates } from "../../model/exploration.js";
import { whole } from "../../model/game/timeline.js";
import { MapSource } from "../../model/map-source.js";
import { defineComponent } from "../base/component.js";
import { CanvasView } from "../canvas/canvas-view.js";
import { clamp } from "../canvas/shapes.js";
import { sayProblem } from "../controls/problem.js";
import { Backdrop } from "./backdrop.js";
import { CameraControl } from "./camera-control.js";
import { chosenWay, drawingControls, zoomButtons } from "./drawing-controls.js";
import { statesInSight } from "./explored.js";
import { Gestures } from "./gestures.js";
import { graphKey, paintScale, SCALE_HEIGHT, scaleEnds, scaleName } from "./key.js";
import { paintGame } from "./paint-game.js";
import { markerPlace, spotToward } from "./places.js";

/** @import { MapPoint } from "../../api/map.js" */
/** @import { Stacks } from "../../api/types.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Span } from "../../model/game/timeline.js" */
/** @import { Point, Sheet } from "../canvas/canvas-view.js" */

/**
 * @typedef {object} GraphOptions
 * @property {boolean} [byDistance] Colours each state by its distance from the goal.
 * @property {import("./backdrop.js").Heat} [heat] Colours each vertex by a value.
 * @property {import("./paint-game.js").TonedRoute[]} [routes] Drawn in place of the shortest way.
 */

/** The height of a graph, at the usual size of type, past which its labels and marks grow. */
const USUAL_HEIGHT = 500;
/** Pixels within which a pointer means a state. */
const REACH = 22;
/** The most discs whose gasket is shown whole while it is explored. */
const MOST_EXPLORED_WHOLE = 5;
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
  #backdrop = new Backdrop(this);
  #gestures = new Gestures({
    locate: (event) => this.pointOf(event),
    pan: (shift) => this.#control.pan(shift),
    zoom: (factor, [x, y]) =>
      this.#control.zoom(
        factor,
        this.#control.camera.placeAt([x - this.size[0] / 2, y - this.size[1] / 2]),
        false,
      ),
    hover: (at) => this.#preview(at && this.#stateUnder(at)),
    tap: (at) => this.#goTo(this.#stateUnder(at)),
  });

  get #game() {
    return this.props.controller.game;
  }

  get #map() {
    return this.#source.found?.map;
  }

  /** The backdrop, unless it is of an earlier map. */
  get #drawn() {
    const { drawn } = this.#backdrop;
    return drawn?.subject.found === this.#source.found ? drawn : undefined;
  }

  get #drawings() {
    const { controller, heat, routes } = this.props;
    return drawingsOf(
      this.#game.rules,
      controller.settings.drawing,
      controller.guides && !heat && !routes,
    );
  }

  get #exploration() {
    const { unvisited, state } = this.props.controller;
    if (unvisited === "inked") return undefined;
    return { visited: visitedStates(state), hidesRest: unvisited === "hidden" };
  }

  /** The puzzle and the method whose layout is on show. */
  get layoutOnShow() {
    const { drawing, origin } = this.#source.found ?? {};
    const method = drawing === "folded" || drawing === "ways" ? drawing : undefined;
    return {
      puzzle: method === "ways" ? { ...this.#game.puzzle, from: origin } : this.#game.puzzle,
      method,
    };
  }

  /** @returns {Point} */
  get fileSize() {
    return [this.size[0], this.size[1] + (scaleEnds(this.text, this.#drawn) ? SCALE_HEIGHT : 0)];
  }

  readPalette() {
    const palette = super.readPalette();
    const growth = Math.min(...this.size) / (USUAL_HEIGHT * palette.em);
    return { ...palette, em: palette.em * clamp(growth, 1, 2) };
  }

  connectedCallback() {
    super.connectedCallback();
    this.follow(this.props.controller, "frame");
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#source.release();
    this.#backdrop.drawn = undefined;
  }

  willUpdate() {
    if (this.showing) this.#prepare();
    else this.#source.forgetUnlessOf(this.#game, this.#drawings.chosen);
    if (!this.#map) this.#previewed = undefined;
  }

  /** @param {Sheet} sheet */
  paintForFile(sheet) {
    this.#backdrop.settle();
    this.#prepare();
    this.paint({ ...sheet, size: this.size });
    const ends = scaleEnds(this.text, this.#drawn);
    if (ends && this.#drawn) paintScale(sheet, ends, scaleName(this.text, this.#drawn));
  }

  /** Brings the map, the camera and the backdrop up to date. */
  #prepare() {
    const { controller, byDistance = false, heat } = this.props;
    const { game, shown, discovering } = controller;
    this.#source.update(game, shown, this.#drawings.chosen);
    const { found, previous } = this.#source;
    if (!found) return;
    if (!this.#drawn) this.#previewed = undefined;
    // The buttons fit beside the tip of a triangle, but would cover any other shape.
    const isTriangle = game.rules.pegs === 3 && !found.origin && !game.puzzle.look?.balls;
    const gutter = isTriangle ? 0 : 30 * this.palette.em;
    this.#control.aim(
      found.map,
      this.size,
      this.palette.em,
      markerPlace(found.map, controller),
      gutter,
    );
    // What has been explored of a large gasket would be a speck in its corner.
    const isSpeck =
      controller.unvisited === "hidden" &&
      game.rules.hasGasket &&
      game.rules.discs > MOST_EXPLORED_WHOLE;
    if (isSpeck && !this.#drawn && !this.#control.following) this.#control.followAtOnce();
    const viewport = this.#control.camera.viewport(this.size);
    this.#backdrop.update(
      {
        found,
        game,
        viewport,
        heat,
        byDistance: byDistance && !discovering,
        exploration: this.#exploration,
      },
      previous,
    );
  }

  render() {
    const { controller, routes } = this.props;
    const { game, shown, settings } = controller;
    const [control, gestures, { found, problem, lacksWays }] = [
      this.#control,
      this.#gestures,
      this.#source,
    ];
    const drawings = this.#drawings;
    const isRefused = lacksWays && settings.drawing === "ways";
    const note = isRefused
      ? "graph.noWays"
      : found?.drawing === "nearby"
        ? "graph.partial"
        : undefined;
    const key = graphKey(this.text, game.rules, {
      state: this.#previewed ?? shown,
      previewing: Boolean(this.#previewed),
      drawn: this.#drawn,
      note: note && this.say(note),
      problem: problem ? sayProblem(this.text, problem) : undefined,
      way: routes ? undefined : this.#way,
      showsTrail: this.#trail.length > 0,
    });
    return html`
      <div class="viewport" aria-busy=${this.#source.isLoading}>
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
        ${zoomButtons(this.text, controller, control, (factor) => this.#zoom(factor))}
      </div>
      ${key}
      ${drawingControls(this.text, controller, lacksWays && !isRefused ? { ...drawings, chosen: "states" } : drawings, found)}
    `;
  }

  /** @type {{ ways: unknown, index: bigint, way: Span & { proven: boolean } } | undefined} */
  #stepped;

  /** The way that the reader has stepped to, or else the guide's. */
  get #way() {
    const [{ controller, heat }, { found }] = [this.props, this.#source];
    const [ways, index] = [found?.ways, chosenWay(controller, found)];
    if (!ways || index === 0n) return controller.guides && !heat ? controller.guide.way : undefined;
    if (this.#stepped?.ways !== ways || this.#stepped.index !== index)
      this.#stepped = { ways, index, way: { ...whole(ways.routeAt(index - 1n)), proven: true } };
    return this.#stepped.way;
  }

  get #trail() {
    return this.props.controller.editing ? [] : this.#game.timeline.recent(TRAIL_MOVES);
  }

  /** @param {Sheet} sheet */
  paint(sheet) {
    // The last picture stays until there is another.
    if (!this.#map || !this.#drawn) return this.#backdrop.paint(sheet);
    const [{ routes, controller }, way] = [this.props, this.#way];
    paintGame(sheet, this.#backdrop, {
      controller,
      viewport: this.#control.camera.viewport(sheet.size),
      pixelOf: this.#pixelOf,
      trail: this.#trail,
      routes: routes ?? (way ? [{ span: way, tone: "way" }] : []),
      previewed: this.#previewed,
    });
  }

  /** @type {(place: MapPoint | undefined) => Point | undefined} Gives nothing off screen. */
  #pixelOf = (place) => {
    const offset = place && this.#control.camera.offsetOf(place);
    if (!offset?.every((distance, axis) => Math.abs(distance) <= this.size[axis] / 2 + REACH))
      return undefined;
    return [offset[0] + this.size[0] / 2, offset[1] + this.size[1] / 2];
  };

  /** @param {Point} at */
  #stateUnder(at) {
    return this.#stateNear(at, Math.max(REACH, 0.6 * (this.#drawn?.style.picture?.width ?? 0)));
  }

  /** @type {(at: Point, reach: number) => Stacks | undefined} */
  #stateNear(at, reach) {
    const { map, drawing } = this.#source.found ?? {};
    const state = map?.stateNear(this.#control.camera.viewport(this.size), at, reach);
    const [exploration, { rules, goals }] = [this.#exploration, this.#game];
    if (!map || !state || (drawing !== "folded" && !exploration?.hidesRest)) return state;
    // A shape stands for the colouring that is at hand, if there is one.
    const place = String(map.locate(state));
    const others = exploration?.hidesRest
      ? statesInSight(rules, exploration.visited)
      : [...goals, state];
    const known = [this.props.controller.shown, ...this.#game.nextStates, ...others];
    return known.find((other) => String(map.locate(other)) === place);
  }

  /** @param {Stacks | undefined} state */
  #preview(state) {
    if (!this.#map) return;
    if (state?.join("|") === this.#previewed?.join("|")) return;
    this.#previewed = state;
    this.requestUpdate();
  }

  /** @param {Stacks | undefined} state */
  #goTo(state) {
    const { controller } = this.props;
    if (state && !controller.goTo(state)) controller.object(this.say("graph.noJump"));
  }

  /**
   * Zooms about the state in hand or, since the middle of a gasket is empty, the one nearest to it.
   * @param {number} factor
   */
  #zoom(factor) {
    const map = this.#map;
    const inHand = map?.locate(this.#previewed ?? this.props.controller.shown);
    const central = () => this.#stateNear([this.size[0] / 2, this.size[1] / 2], this.size[0] / 2);
    const anchor = this.#pixelOf(inHand)
      ? inHand
      : map?.locate(central() ?? this.props.controller.shown);
    if (anchor) this.#control.zoom(factor, anchor, true);
  }

  /**
   * Moves the keyboard's cursor to the nearest spot in a direction.
   * @param {Point} direction
   */
  #steer(direction) {
    const cursor = this.#map?.locate(this.#previewed ?? this.props.controller.shown);
    const from = this.#pixelOf(cursor) ?? [this.size[0] / 2, this.size[1] / 2];
    const scene = this.#drawn?.scene;
    const spot = scene && spotToward(scene, from, direction);
    if (spot) this.#preview(this.#stateNear(spot, 1 + scene.side));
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

export const graph = defineComponent("graph", Graph);
