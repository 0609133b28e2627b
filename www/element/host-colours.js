// Which of the two schemes suits the colours that a host has set.

/** @type {Map<string, number | undefined>} */
const known = new Map();

/**
 * From 0 for black to 1 for white, unless the colour is mostly see-through. A canvas reads any notation.
 * @param {string} color
 */
function lightnessOf(color) {
  if (color === "rgba(0, 0, 0, 0)") return undefined;
  if (!known.has(color)) {
    const pen = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    known.set(color, alpha < 128 ? undefined : (0.3 * red + 0.59 * green + 0.11 * blue) / 255);
  }
  return known.get(color);
}

/**
 * @param {Element} probe It wears the host's panel, paper and ink; see theme.css.
 * @returns {"light" | "dark" | undefined}
 */
export function schemeOfHost(probe) {
  const { backgroundColor: panel, borderTopColor: paper, color: ink } = getComputedStyle(probe);
  if (!panel) return undefined;
  const [ground, type] = [lightnessOf(panel) ?? lightnessOf(paper), lightnessOf(ink)];
  if (ground !== undefined) return ground > 0.5 ? "light" : "dark";
  if (type !== undefined) return type > 0.5 ? "dark" : "light";
}
