import { html } from "lit";

/**
 * A procedure, with one of its lines lit.
 * @param {string} label
 * @param {[words: string, depth: number][]} lines
 * @param {number} lit
 */
export const pseudocode = (label, lines, lit) =>
  html`<ol class="pseudocode" aria-label=${label}>
    ${lines.map(
      ([words, depth], index) =>
        html`<li class="depth-${depth}" aria-current=${index === lit ? "step" : "false"}>
          ${words}
        </li>`,
    )}
  </ol>`;
