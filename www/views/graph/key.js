import { html, svg } from "lit";
import { SPOT } from "../../api/map.js";
import { HUGE } from "../../text/text.js";
import { needsPicture, statePicture } from "../board/miniature.js";
import { label } from "../canvas/shapes.js";
import { stateReport } from "../controls/status.js";
import { RAMP } from "./paint-scene.js";

/** @import { Rules } from "../../api/rules.js" */
/** @import { Key, Text } from "../../text/text.js" */
/** @import { Backdrop } from "./backdrop.js" */
/** @typedef {NonNullable<Backdrop["drawn"]>} Drawn */

/** The height, in pixels, of the colour scale under a saved picture. */
export const SCALE_HEIGHT = 52;

/**
 * The words at the ends of the colour scale, if there is one. Huge numbers that are close would read
 * the same, so then the second is given by how much more it is.
 * @type {(text: Text, drawn: Drawn | undefined) => string[] | undefined}
 */
export function scaleEnds(text, drawn) {
  const [heat, { nearest, farthest }] = [drawn?.subject.heat, drawn?.scene ?? {}];
  if (heat) return [text.brief(heat.least), text.brief(heat.most)];
  if (nearest === undefined || farthest === undefined) return undefined;
  const isClose = nearest >= HUGE && 10n * (farthest - nearest) < nearest;
  return [
    text.brief(nearest),
    isClose ? text.say("graph.more", { count: farthest - nearest }) : text.brief(farthest),
  ];
}

/**
 * What the colour scale measures.
 * @type {(text: Text, drawn: Drawn) => string}
 */
export const scaleName = (text, { subject: { heat, found } }) =>
  heat?.name ?? text.say(found.drawing === "folded" ? "graph.toShape" : "heat.field.moves");

/**
 * The line under the graph that says what its marks mean.
 * @param {Text} text
 * @param {Rules} rules
 * @param {object} facts
 * @param {number[][]} facts.state The current state, or the one being previewed.
 * @param {boolean} facts.previewing
 * @param {Drawn} [facts.drawn]
 * @param {string} [facts.note]
 * @param {string} [facts.problem]
 * @param {{ proven: boolean }} [facts.way]
 * @param {boolean} facts.showsTrail
 */
export function graphKey(
  text,
  rules,
  { state, previewing, drawn, note, problem, way, showsTrail },
) {
  const isPictured = needsPicture(rules);
  const name = isPictured ? stateReport(text, state) : text.names.spell(rules.label(state));
  const ends = scaleEnds(text, drawn);
  /** @type {(isShown: unknown, mark: unknown, key: Key) => unknown} */
  const entry = (isShown, mark, key) => (isShown ? html`<span>${mark}${text.say(key)}</span>` : "");
  const hasPegDots = drawn && !ends && !drawn.style.picture;
  const mark = (/** @type {string} */ kind) => html`<i class="mark ${kind}"></i>`;
  return html`<p class="key">
    <span class="state">
      ${mark(previewing ? "ring" : "you")}${isPictured ? html`<span role="img" aria-label=${name}>${statePicture(rules, state)}</span>` : name}
    </span>
    <span class="unseen" aria-live="polite">${previewing ? name : ""}</span>
    ${entry(way, mark("way"), way?.proven ? "graph.way" : "graph.wayAtMost")}
    ${entry(showsTrail && !ends, mark("trail"), "graph.trail")}
    ${ends && drawn ? html`<span>${text.say("labelled", { label: scaleName(text, drawn) })} ${ends[0]} ${ramp} ${ends[1]}</span>` : ""}
    ${entry(hasPegDots, pegDots(rules), colourKey(rules))}
    ${entry(hasPegDots && drawn.scene.spots.some((peg, at) => at % SPOT === 2 && peg < 0), tieDot, "graph.colour.tie")}
    ${entry(drawn?.style.hasExtras, extraMark(rules), "graph.extra")}
    ${entry(drawn?.scene.holes.length, html`<b class="hole">×</b>`, "graph.hole")}
    ${note ? html`<span>${note}</span>` : ""}
    ${problem ? html`<span class="problem">${problem}</span>` : ""}
  </p>`;
}

/** @type {(rules: Rules) => Key} */
function colourKey({ sizes }) {
  const largest = sizes.filter((size) => size === sizes[sizes.length - 1]).length;
  return `graph.colour.${largest === 1 ? "largest" : largest === sizes.length ? "tallest" : "most"}`;
}

/** @param {Rules} rules */
const pegDots = ({ capacities, pegs }) =>
  html`<svg class="dots" viewBox="0 0 ${10 * pegs} 10" aria-hidden="true">
    ${capacities.map((_, peg) => svg`<circle class="peg-${peg}" cx=${10 * peg + 5} cy="5" r="4" />`)}
  </svg>`;

/** @param {Rules} rules */
const extraMark = ({ pegs }) =>
  html`<svg class="dots peg-${pegs}" viewBox="0 0 24 10" aria-hidden="true">
    <path d="M2 9Q12 -5 22 9Q12 -2 2 9" />
  </svg>`;

const tieDot = html`<svg class="dots tie" viewBox="0 0 10 10" aria-hidden="true">
  <circle cx="5" cy="5" r="4" />
</svg>`;

const ramp = html`<svg
  class="ramp"
  viewBox="0 0 ${RAMP.length} 1"
  preserveAspectRatio="none"
  aria-hidden="true"
>
  ${RAMP.map((color, step) => svg`<rect x=${step} width="1.1" height="1" fill=${color} />`)}
</svg>`;

/**
 * The colour scale, along the foot of a sheet.
 * @type {(sheet: import("../canvas/canvas-view.js").Sheet, ends: string[], name: string) => void}
 */
export function paintScale(sheet, ends, name) {
  const { pen, palette, size } = sheet;
  const [width, y] = [size[0] / 3, size[1] - SCALE_HEIGHT / 3];
  RAMP.forEach((color, step) => {
    pen.beginPath();
    pen.rect(width + (step * width) / RAMP.length, y - 6, width / RAMP.length + 0.5, 12);
    pen.fillStyle = color;
    pen.fill();
  });
  label(sheet, name, [size[0] / 2, y - 20], 13, palette.ink);
  label(sheet, ends[0], [width - 8, y], 13, palette.ink, "right");
  label(sheet, ends[1], [2 * width + 8, y], 13, palette.ink, "left");
}
