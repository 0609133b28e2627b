import { scaleLinear, scaleLog } from "d3-scale";
import { html, svg } from "lit";
import { superscript } from "../../text/text.js";
import { button } from "../controls/buttons.js";
import { downloadCsv } from "../base/download.js";
import { Component, defineComponent } from "../base/component.js";
import { KEY_LINE, MARGIN, paintChart } from "./chart-file.js";
import { tabulate } from "./chart-table.js";
import { table } from "./table.js";

/** @typedef {{ label: string, log?: boolean, domain?: [number, number], whole?: boolean, percent?: boolean }} Axis */

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {"line" | "dashes" | "dots" | "rings" | "bars" | "band"} kind
 * @property {string} [tone] `ink`, `way`, `muted`, or `peg-0` and so on.
 * @property {{ x: number, y: number, low?: number, span?: [number, number] }[]} points A band runs from `low` to `y`; a bar covers `span`.
 * @property {boolean} [unlisted] Leaves it out of the key.
 * @property {boolean} [isMarker] It only points at another series, and so is left out of the table.
 */

/** @typedef {import("d3-scale").ScaleContinuousNumeric<number, number>} Scale */
/** @typedef {{ title: string, x: Axis, y: Axis, series: Series[], marks?: { x: number, y: number }[], pick?: (x: number) => void }} ChartProps */

/**
 * A chart, with its numbers a click away as a table and as CSV.
 * @extends {Component<ChartProps>}
 */
class Chart extends Component {
  #size = { width: 0, height: 0, em: 16 };
  #tabled = false;

  connectedCallback() {
    super.connectedCallback();
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      this.#size = {
        width: contentRect.width,
        height: contentRect.height,
        em: parseFloat(getComputedStyle(target).fontSize),
      };
      this.requestUpdate();
    });
    this.updateComplete.then(
      () => this.isConnected && observer.observe(this.querySelector(".plot") ?? this),
    );
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  render() {
    const { title, series } = this.props;
    const toggle = (/** @type {Event} */ event) => {
      this.#tabled = /** @type {HTMLDetailsElement} */ (event.target).open;
      this.requestUpdate();
    };
    const listed = series.filter(({ unlisted, points }) => !unlisted && points.length > 0);
    return html`<div class="plot">${this.#size.width > 0 ? this.#plot() : ""}</div>
      <p class="key">
        ${listed.length > 1 ? listed.map(({ name, kind, tone = "ink" }) => html`<span><i class="mark ${kind} tone-${tone}"></i>${name}</span>`) : ""}
      </p>
      <details @toggle=${toggle}>
        <summary>${this.say("chart.numbers")}<span class="unseen">: ${title}</span></summary>
        ${this.#tabled ? this.#table() : ""}
      </details>`;
  }

  get #keyEntries() {
    return /** @type {HTMLElement[]} */ ([...this.querySelectorAll(".key > span")]);
  }

  /** @returns {[number, number]} */
  get fileSize() {
    const { width, height } = this.#size;
    return [width + 2 * MARGIN, height + 2 * MARGIN + this.#keyEntries.length * KEY_LINE];
  }

  /** @param {import("../canvas/canvas-view.js").Sheet} sheet */
  paintForFile(sheet) {
    const plot = this.querySelector("svg");
    if (plot) paintChart(sheet, plot, this.#keyEntries);
  }

  #table() {
    const { title } = this.props;
    const { headings, rows } = tabulate(this.props, this.say("chart.series"));
    const shown = rows.map((row) =>
      row.map((cell) => (typeof cell === "string" ? cell : this.text.brief(cell))),
    );
    return html`${table(title, headings, shown)}
    ${button(this.say("chart.csv"), () => downloadCsv("hanoi-chart", headings, rows), { outward: true })}`;
  }

  #plot() {
    const { width, height, em } = this.#size;
    const { title, series, marks = [], pick, x: xAxis, y: yAxis } = this.props;
    const points = series.flatMap((one) => one.points);
    const [top, bottom, right] = [1.9 * em, height - 2.7 * em, width - 1.2 * em];
    const y = scaleFor(yAxis, [...(yAxis.log ? [] : [0]), ...points.map((point) => point.y)]).range(
      [bottom, top],
    );
    if (!yAxis.domain && !yAxis.log) y.nice(4);
    const yTicks = this.#ticks(y, yAxis, height < 11 * em ? 2 : 4);
    const left = (0.8 + 0.45 * Math.max(2, ...yTicks.map(([, name]) => name.length))) * em;
    const x = scaleFor(
      xAxis,
      points.flatMap(
        (point) =>
          point.span ??
          (series.some(({ kind }) => kind === "bars") ? [point.x - 0.5, point.x + 0.5] : point.x),
      ),
    ).range([left, right]);
    const drag = (/** @type {PointerEvent} */ event) => {
      const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
      if (event.buttons === 1) pick?.(x.invert(((event.clientX - box.left) * width) / box.width));
    };
    return html`<svg
      viewBox="0 0 ${width} ${height}"
      role="img"
      aria-label=${title}
      class=${pick ? "pickable" : ""}
      @pointerdown=${drag}
      @pointermove=${drag}
    >
      ${yTicks.map(([at, name]) => svg`<path class="grid" d="M${left} ${at}H${right}" /><text class="tick y" x=${left - 0.4 * em} y=${at}>${name}</text>`)}
      ${this.#ticks(x, xAxis, width / (5.5 * em)).map(([at, name]) => svg`<path class="grid" d="M${at} ${bottom}v5" /><text class="tick" x=${at} y=${bottom + 0.95 * em}>${name}</text>`)}
      <text class="axis y" x="0" y=${0.8 * em}>${yAxis.label}</text>
      <text class="axis" x=${(left + right) / 2} y=${height - 0.55 * em}>${xAxis.label}</text>
      ${series.map((one) => svg`<path class="series ${one.kind} tone-${one.tone ?? "ink"}" d=${outline(one, x, y, Math.min(em / 4.5, (right - left) / points.length + 1.5))} />`)}
      <path
        class="series dots tone-way"
        d=${outline({ name: "", kind: "dots", points: marks }, x, y, em / 3)}
      />
    </svg>`;
  }

  /** @type {(scale: Scale, axis: Axis, count: number) => [number, string][]} */
  #ticks(scale, { log, whole, percent }, count) {
    const [least, most] = scale.domain();
    const [first, last] = [
      Math.ceil(Math.log10(least) - 1e-9),
      Math.floor(Math.log10(most) + 1e-9),
    ];
    const stride = Math.ceil((last - first + 1) / Math.max(count, 2));
    const powers = () =>
      Array.from(
        { length: Math.floor((last - first) / stride) + 1 },
        (_, index) => 10 ** (first + index * stride),
      );
    const values = log && last > first ? powers() : scaleLinear([least, most], [0, 1]).ticks(count);
    const name = (/** @type {number} */ value) => {
      if (percent) return this.text.percent(value);
      if (value < 1e5) return this.text.rounded(value);
      const [digits, exponent] = value.toExponential(2).split("e").map(Number);
      return `${digits === 1 ? "" : `${this.text.number(digits)}·`}10${superscript(exponent)}`;
    };
    return values
      .filter((value) => !whole || Number.isInteger(value))
      .map((value) => [scale(value), name(value)]);
  }
}

/** @type {(axis: Axis, values: number[]) => Scale} */
function scaleFor({ log, domain }, values) {
  const usable = values.filter((value) => Number.isFinite(value) && (!log || value > 0));
  const [least, most] = usable.length > 0 ? [Math.min(...usable), Math.max(...usable)] : [1, 1];
  return (log ? scaleLog() : scaleLinear())
    .domain(domain ?? [least, most > least ? most : 2 * least + 1])
    .clamp(true);
}

/** @type {(series: Series, x: Scale, y: Scale, radius: number) => string} */
function outline({ kind, points }, x, y, radius) {
  const shown = points.filter((point) => Number.isFinite(point.x + point.y));
  const at = (/** @type {number} */ across, /** @type {number} */ up) =>
    `${x(across).toFixed(1)} ${y(up).toFixed(1)}`;
  if (shown.length === 0) return "";
  if (kind === "bars") {
    const bar = (/** @type {Series["points"][number]} */ point) => {
      const [from, to] = (point.span ?? [point.x - 0.5, point.x + 0.5]).map(x);
      const gap = (to - from) * 0.07;
      return `M${from + gap} ${y.range()[0]}V${y(point.y)}H${to - gap}V${y.range()[0]}Z`;
    };
    return shown.map(bar).join("");
  }
  if (kind === "dots" || kind === "rings") {
    return shown
      .map((point) => `M${at(point.x, point.y)}m${-radius} 0a${radius} ${radius} 0 1 0 0-.01Z`)
      .join("");
  }
  const back =
    kind === "band" ? shown.toReversed().map((point) => at(point.x, point.low ?? 0)) : [];
  return `M${[...shown.map((point) => at(point.x, point.y)), ...back].join("L")}`;
}

export const chart = defineComponent("chart", Chart);
