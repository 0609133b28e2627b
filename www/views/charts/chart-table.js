/** @import { ChartProps } from "./chart.js" */

/**
 * A chart's numbers. Series that share their x have a column each. Otherwise every point has a row
 * that names its series, so that no cell is empty.
 * @param {ChartProps} chart
 * @param {string} seriesHeading
 * @returns {{ headings: string[], rows: (string | number)[][] }}
 */
export function tabulate({ x, y, series }, seriesHeading) {
  /** @type {Map<string, Map<number, number>>} Series of one name are parts of one. */
  const columns = new Map();
  for (const { name, kind, points } of series.filter(({ isMarker }) => !isMarker)) {
    /** @type {[string, "low" | "y"][]} */
    const edges =
      kind === "band"
        ? [
            [`${name} −`, "low"],
            [`${name} +`, "y"],
          ]
        : [[name, "y"]];
    for (const [heading, edge] of edges) {
      const values = points.map((point) => /** @type {const} */ ([point.x, point[edge] ?? 0]));
      if (values.length > 0)
        columns.set(heading, new Map([...(columns.get(heading) ?? []), ...values]));
    }
  }
  const all = [...columns.values()];
  const xs = [...new Set(all.flatMap((values) => [...values.keys()]))].sort(
    (first, second) => first - second,
  );
  if (all.every(({ size }) => size === xs.length) && !columns.has(x.label)) {
    const rows = xs.map((at) => [at, ...all.map((values) => Number(values.get(at)))]);
    return { headings: [x.label, ...columns.keys()], rows };
  }
  const rowsAt = (/** @type {number} */ at) =>
    [...columns]
      .filter(([, values]) => values.has(at))
      .map(([name, values]) => [at, name, Number(values.get(at))]);
  return { headings: [x.label, seriesHeading, y.label], rows: xs.flatMap(rowsAt) };
}
