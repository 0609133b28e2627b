import { html, svg } from "lit";
import { RAMP } from "./paint-scene.js";

/**
 * The line under the graph that says what its marks mean.
 * @param {import("../../text/text.js").Text} text
 * @param {object} facts
 * @param {string} facts.label The current state, or the one being previewed.
 * @param {boolean} facts.previewing
 * @param {(number | bigint)[]} [facts.range] The values at the ends of the colour ramp.
 * @param {boolean} facts.partial
 * @param {string} [facts.problem]
 * @param {{ proven: boolean }} [facts.way]
 * @param {boolean} facts.showsTrail
 */
export function graphKey(text, { label, previewing, range, partial, problem, way, showsTrail }) {
  const ramp = html`<svg
    class="ramp"
    viewBox="0 0 ${RAMP.length} 1"
    preserveAspectRatio="none"
    aria-hidden="true"
  >
    ${RAMP.map((color, step) => svg`<rect x=${step} width="1.1" height="1" fill=${color} />`)}
  </svg>`;
  return html`<p class="key">
    <span class="state"><i class=${previewing ? "mark ring" : "mark you"}></i>${label}</span>
    <span class="unseen" aria-live="polite">${previewing ? label : ""}</span>
    ${way ? html`<span><i class="mark way"></i>${text.say(way.proven ? "graph.way" : "graph.wayAtMost")}</span>` : ""}
    ${showsTrail && !range ? html`<span><i class="mark trail"></i>${text.say("graph.trail")}</span>` : ""}
    ${range ? html`<span>${text.brief(range[0])} ${ramp} ${text.brief(range[1])}</span>` : ""}
    ${partial ? html`<span>${text.say("graph.partial")}</span>` : ""}
    ${problem ? html`<span class="problem">${problem}</span>` : ""}
  </p>`;
}
