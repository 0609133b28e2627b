import { html } from "lit";

/**
 * The number of moves in binary and in the Gray code, with the bit that has just come on or flipped.
 * @param {import("../../../text/text.js").Text} text
 * @param {bigint} count
 * @param {number} discs
 */
export function counter(text, count, discs) {
  const gray = (/** @type {bigint} */ number) => number ^ (number >> 1n);
  const flipped = count > 0n ? gray(count) ^ gray(count - 1n) : 0n;
  const places = Array.from({ length: discs }, (_, index) => BigInt(discs - 1 - index));
  const row = (/** @type {string} */ key, /** @type {bigint} */ number) =>
    html`<tr>
      <th scope="row">${text.say(key)}</th>
      ${places.map((place) => html`<td>${(flipped >> place) & 1n ? html`<mark>${(number >> place) & 1n}</mark>` : (number >> place) & 1n}</td>`)}
    </tr>`;
  return html`<table class="counter">
    <thead>
      <tr>
        <th scope="col">${text.say("counter.disc")}</th>
        ${places.map((place) => html`<th scope="col">${place + 1n}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${row("counter.binary", count)} ${row("counter.gray", gray(count))}
    </tbody>
  </table>`;
}
