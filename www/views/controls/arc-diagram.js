import { html, svg } from "lit";
import { pegName } from "../../api/rules.js";
import { Component, defineComponent } from "../base/component.js";

/** @typedef {[number, number]} Arc */

const [RING, PEG] = [74, 17];

/**
 * The pegs in a ring, with an arrow for each allowed move. Given `change`, choosing one peg and
 * then another switches the arrow between them, and so does a click on the arrow.
 * @extends {Component<{ pegs: number, arcs: Arc[], marked?: number, change?: (arcs: Arc[]) => void }>}
 */
class ArcDiagram extends Component {
  /** @type {number | undefined} */
  #source;

  render() {
    const { pegs, arcs, marked, change } = this.props;
    const all = Array.from({ length: pegs }, (_, peg) => peg);
    const isOn = (/** @type {Arc} */ [from, to]) =>
      arcs.some((arc) => arc[0] === from && arc[1] === to);
    const pairs = all.flatMap((from) =>
      all.filter((to) => to !== from).map((to) => /** @type {Arc} */ ([from, to])),
    );
    const flip = (/** @type {Arc} */ arc) =>
      change?.(pairs.filter((pair) => isOn(pair) !== (`${pair}` === `${arc}`)));
    const choose = (/** @type {number} */ peg) => {
      const source = this.#source;
      this.#source = source === undefined ? peg : undefined;
      if (source !== undefined && source !== peg) flip([source, peg]);
      this.requestUpdate();
    };
    const chooseByKey = (/** @type {KeyboardEvent} */ event, /** @type {number} */ peg) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(peg);
    };
    const names = arcs.map((arc) => arc.map(pegName).join("→")).join(", ");

    const arrows = pairs
      .filter((pair) => change || isOn(pair))
      .map((pair) => {
        const path = arrow(spot(pair[0], pegs), spot(pair[1], pegs));
        return svg`<g class="arc ${isOn(pair) ? "on" : "off"}" @click=${() => flip(pair)}><path class="reach" d=${path} /><path d=${path} /></g>`;
      });
    const nodes = all.map((peg) => {
      const [x, y] = spot(peg, pegs);
      const face = svg`<circle class="peg-${peg}" cx=${x} cy=${y} r=${PEG} /><text x=${x} y=${y}>${pegName(peg)}</text>`;
      if (!change)
        return peg === marked
          ? svg`<circle class="halo" cx=${x} cy=${y} r=${PEG + 7} />${face}`
          : face;
      return svg`<g role="button" tabindex="0" aria-label=${this.say("arcs.peg", { peg: pegName(peg) })} aria-pressed=${peg === this.#source}
        @click=${() => choose(peg)} @keydown=${(/** @type {KeyboardEvent} */ event) => chooseByKey(event, peg)}>
        <circle class="reach" cx=${x} cy=${y} r=${PEG + 5} />${face}</g>`;
    });
    return html`<svg
        viewBox="-100 -100 200 ${pegs === 3 ? 165 : 200}"
        role=${change ? "group" : "img"}
        aria-label=${this.say("arcs.list", { names })}
      >
        ${arrows}${nodes}
      </svg>
      ${
        change
          ? html`<p class="note">${this.say("arcs.how")}</p>
              <span class="unseen" aria-live="polite">${this.say("arcs.list", { names })}</span>`
          : ""
      }`;
  }
}

/** @type {(peg: number, pegs: number) => Arc} */
function spot(peg, pegs) {
  const angle = Math.PI / 2 + ((2 * peg + 1) * Math.PI) / pegs;
  return [RING * Math.cos(angle), RING * Math.sin(angle)];
}

/**
 * An arrow that keeps to its own side, so that its reverse has room.
 * @type {(from: Arc, to: Arc) => string}
 */
function arrow([x, y], [toX, toY]) {
  const length = Math.hypot(toX - x, toY - y);
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  const at = (/** @type {number} */ along, /** @type {number} */ aside) =>
    `${x + dx * along + dy * aside} ${y + dy * along - dx * aside}`;
  const [tail, tip] = [PEG + 3, length - PEG - 3];
  return `M${at(tail, 7)}L${at(tip, 7)}M${at(tip - 8, 2.5)}L${at(tip, 7)}L${at(tip - 8, 11.5)}`;
}

export const arcDiagram = defineComponent("arc-diagram", ArcDiagram);
