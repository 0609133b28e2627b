import { html } from "lit";

/**
 * A table whose first column names its rows. A wide one scrolls, so it can take the focus.
 * @param {string} caption
 * @param {unknown[]} headings
 * @param {unknown[][]} rows
 * @param {number} [current] The row to mark.
 */
export const table = (caption, headings, rows, current) =>
  html`<div class="table" tabindex="0" role="group" aria-label=${caption}>
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, ...cells], index) =>
            html`<tr class=${index === current ? "current" : ""}>
              <th scope="row">${name}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

/**
 * A row of named results.
 * @param {[unknown, unknown][]} entries
 */
export const facts = (entries) =>
  html`<dl class="facts">
    ${entries.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value ?? "…"}</dd>
        </div>`,
    )}
  </dl>`;
