import { html, svg } from "lit";
import { Component, defineComponent } from "../base/component.js";

/** @typedef {[number, number]} Arc */

const PEG = 17;
/** With more pegs than this, a pair of opposite arrows is one plain line, and absent ones are left out. */
const FEW_PEGS = 4;

/** The radius of the ring, which leaves room for an arrow between two neighbours. */
const ringOf = (/** @type {number} */ pegs) => Math.max(74, 40 / Math.sin(Math.PI / pegs));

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
    const names = arcs.map((arc) => arc.map(this.text.names.of).join("→")).join(", ");

    const [isCrowded, source] = [pegs > FEW_PEGS, this.#source];
    const isTwoWay = (/** @type {Arc} */ [from, to]) => isOn([from, to]) && isOn([to, from]);
    const arrow = (/** @type {Arc} */ pair, isLine = false, isFaint = false) => {
      const path = outline(spot(pair[0], pegs), spot(pair[1], pegs), isLine, isCrowded ? 0 : 7);
      const kind = `arc ${isOn(pair) ? "on" : "off"} ${isLine ? "line" : ""} ${isFaint ? "faint" : ""}`;
      return svg`<g class=${kind} @click=${() => isLine || isFaint || flip(pair)}><path class="reach" d=${path} /><path d=${path} /></g>`;
    };
    const merged = arcs.filter(
      (arc) => !arc.includes(source ?? -1) && (arc[0] < arc[1] || !isTwoWay(arc)),
    );
    const arrows = isCrowded
      ? [
          ...merged.map((arc) => arrow(arc, isTwoWay(arc), source !== undefined)),
          ...pairs.filter(([from]) => from === source).map((pair) => arrow(pair)),
        ]
      : pairs.filter((pair) => change || isOn(pair)).map((pair) => arrow(pair));
    const reach = ringOf(pegs) + 26;
    this.classList.toggle("crowded", isCrowded);
    const nodes = all.map((peg) => {
      const [x, y] = spot(peg, pegs);
      const face = svg`<circle class="peg-${peg}" cx=${x} cy=${y} r=${PEG} /><text x=${x} y=${y}>${this.text.names.of(peg)}</text>`;
      if (!change)
        return peg === marked
          ? svg`<circle class="halo" cx=${x} cy=${y} r=${PEG + 7} />${face}`
          : face;
      return svg`<g role="button" tabindex="0" aria-label=${this.say("arcs.peg", { peg: this.text.names.of(peg) })} aria-pressed=${peg === this.#source}
        @click=${() => choose(peg)} @keydown=${(/** @type {KeyboardEvent} */ event) => chooseByKey(event, peg)}>
        <circle class="reach" cx=${x} cy=${y} r=${PEG + 5} />${face}</g>`;
    });
    return html`<svg
        viewBox="${-reach} ${-reach} ${2 * reach} ${pegs === 3 ? 165 : 2 * reach}"
        role=${change ? "group" : "img"}
        aria-label=${this.say("arcs.list", { names })}
      >
        ${arrows}${nodes}
      </svg>
      ${
        change
          ? html`<p class="note">
                ${this.say("arcs.how")} ${isCrowded ? this.say("arcs.lines") : ""}
              </p>
              <span class="unseen" aria-live="polite">${this.say("arcs.list", { names })}</span>`
          : ""
      }`;
  }
}

/** @type {(peg: number, pegs: number) => Arc} */
function spot(peg, pegs) {
  const angle = Math.PI / 2 + ((2 * peg + 1) * Math.PI) / pegs;
  return [ringOf(pegs) * Math.cos(angle), ringOf(pegs) * Math.sin(angle)];
}

/**
 * A line, or an arrow that keeps so far to its own side that its reverse has room.
 * @type {(from: Arc, to: Arc, isLine: boolean, offset: number) => string}
 */
function outline([x, y], [toX, toY], isLine, offset) {
  const length = Math.hypot(toX - x, toY - y);
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  const at = (/** @type {number} */ along, /** @type {number} */ aside) =>
    `${x + dx * along + dy * aside} ${y + dy * along - dx * aside}`;
  // Among many pegs the heads stop short, where there is more room between them.
  const [tail, tip] = [PEG + 3, length - PEG - 3];
  const head = offset === 0 ? tail + 0.8 * (tip - tail) : tip;
  const barbs = `M${at(head - 8, offset - 4.5)}L${at(head, offset)}L${at(head - 8, offset + 4.5)}`;
  return `M${at(tail, offset)}L${at(tip, offset)}${isLine ? "" : barbs}`;
}

export const arcDiagram = defineComponent("arc-diagram", ArcDiagram);
