// The furniture that chapters share.
import { html } from "lit";

/**
 * Leads to another chapter without touching the address, which may be a host's.
 * @type {(chapter: string, words: string) => unknown}
 */
export const link = (chapter, words) =>
  html`<button
    type="button"
    class="link"
    role="link"
    @click=${(/** @type {Event} */ event) => event.target?.dispatchEvent(new CustomEvent("navigate", { detail: chapter, bubbles: true }))}
  >
    ${words}
  </button>`;

/** @type {(...tasks: [unknown, unknown][]) => unknown} */
export const thingsToTry = (...tasks) =>
  html`<h2 class="tasks">Things to try</h2>
    <ol class="tasks">
      ${tasks.map(
        ([task, answer]) =>
          html`<li>
            <p>${task}</p>
            <details>
              <summary>Answer</summary>
              <p>${answer}</p>
            </details>
          </li>`,
      )}
    </ol>`;

/** @type {(chapter: string, words: string) => unknown} */
export const onward = (chapter, words) =>
  html`<p class="onward">Next: ${link(chapter, `${words} →`)}</p>`;
