// Small things that more than one picture draws.

/** @import { Pen, Point, Sheet } from "./canvas-view.js" */

/** @type {(from: number, to: number, fraction: number) => number} */
export const mix = (from, to, fraction) => from + (to - from) * fraction;

/** @type {(from: Point, to: Point, fraction: number) => Point} */
export const between = (from, to, fraction) => [
  mix(from[0], to[0], fraction),
  mix(from[1], to[1], fraction),
];

/**
 * The point so far along a parabola, whose middle lies to its right by a share of its length.
 * @type {(from: Point, to: Point, bend: number, fraction: number) => Point}
 */
export function onCurve([x, y], [toX, toY], bend, fraction) {
  const [dx, dy, aside] = [toX - x, toY - y, 4 * bend * fraction * (1 - fraction)];
  return [x + fraction * dx - aside * dy, y + fraction * dy + aside * dx];
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {number} fraction */
export const ease = (fraction) => fraction * fraction * (3 - 2 * fraction);

/** @type {(pen: Pen, centre: Point, radius: number) => void} */
export function circle(pen, [x, y], radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @type {(pen: Pen, centre: Point, radius: number, color: string) => void} */
export function dot(pen, centre, radius, color) {
  pen.beginPath();
  circle(pen, centre, radius);
  pen.fillStyle = color;
  pen.fill();
}

/** @type {(pen: Pen, color: string, width: number) => void} */
export function stroke(pen, color, width) {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke();
}

/** @type {(pen: Pen, points: Point[]) => void} */
export function polyline(pen, points) {
  points.forEach((point, index) => (index === 0 ? pen.moveTo(...point) : pen.lineTo(...point)));
}

/**
 * Adds an arrowhead to the path.
 * @type {(pen: Pen, tail: Point, tip: Point, length: number) => void}
 */
export function arrowhead(pen, tail, [x, y], length) {
  const angle = Math.atan2(y - tail[1], x - tail[0]);
  /** @type {(turn: number) => Point} */
  const barb = (turn) => [x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn)];
  polyline(pen, [barb(0.5), [x, y], barb(-0.5)]);
}

/** @type {(sheet: Sheet, foot: Point, height: number) => void} */
export function flag({ pen, palette }, [x, y], height) {
  pen.beginPath();
  polyline(pen, [
    [x, y],
    [x, y - height],
    [x + 0.7 * height, y - 0.76 * height],
    [x, y - 0.52 * height],
  ]);
  pen.fillStyle = palette.ink;
  pen.fill();
  stroke(pen, palette.ink, height / 12);
}

/** @type {(sheet: Sheet, size: number, weight?: number) => void} */
export function setType({ pen, palette }, size, weight = 600) {
  Object.assign(pen, {
    font: `${weight} ${size}px ${palette.font}`,
    textAlign: "center",
    textBaseline: "middle",
  });
}

/** @type {(sheet: Sheet, text: string, centre: Point, size: number, color: string, textAlign?: CanvasTextAlign) => void} */
export function label(sheet, text, [x, y], size, color, textAlign = "center") {
  setType(sheet, size);
  Object.assign(sheet.pen, { fillStyle: color, textAlign });
  sheet.pen.fillText(text, x, y + 0.05 * size);
}

/**
 * A filled box with round corners, which stays the current path.
 * @type {(sheet: Sheet, box: [number, number, number, number], radius: number, color: string) => void}
 */
export function slab({ pen }, box, radius, color) {
  pen.fillStyle = color;
  pen.beginPath();
  roundedBox(pen, box, radius);
  pen.fill();
}

/** @type {(pen: Pen, box: [number, number, number, number], radius: number) => void} */
export function roundedBox(pen, [left, top, width, height], radius) {
  const round = Math.min(radius, width / 2, height / 2);
  // Corners too small to see would still be slow to draw, on a tower of 64.
  if (round < 1) return pen.rect(left, top, width, height);
  const [xs, ys] = [
    [left + round, left + width - round],
    [top + round, top + height - round],
  ];
  // Arcs, since the pen that writes SVG has no roundRect.
  pen.moveTo(left + width, ys[1]);
  [
    [1, 1],
    [0, 1],
    [0, 0],
    [1, 0],
  ].forEach(([x, y], turn) =>
    pen.arc(xs[x], ys[y], round, (turn * Math.PI) / 2, ((turn + 1) * Math.PI) / 2),
  );
  pen.closePath();
}
