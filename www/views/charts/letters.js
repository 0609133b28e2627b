import { html } from "lit";

/**
 * A word as a row of tiles, with the two halves of any square marked.
 * @param {string} label
 * @param {unknown[]} word
 * @param {{ square?: { start: number, period: number } | null, tone?: (index: number) => string }} [marks]
 */
export function letters(label, word, { square, tone } = {}) {
  const half = (/** @type {number} */ index) =>
    square ? ["first", "second"][Math.floor((index - square.start) / square.period)] : undefined;
  return html`<p class="letters" role="group" aria-label=${label}>
    ${word.map((letter, index) => (half(index) ? html`<mark class=${half(index) ?? ""}>${letter}</mark>` : html`<span class=${tone?.(index) ?? ""}>${letter}</span>`))}
  </p>`;
}
