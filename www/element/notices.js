// What an element says when it cannot show all that it was asked to.
import { html } from "lit";
import { HanoiError } from "../api/errors.js";
import { writeLink } from "../model/codec/link.js";
import { salvage } from "../model/codec/page.js";
import { button } from "../views/controls/buttons.js";
import { sayError } from "../views/controls/problem.js";

/** @import { Connection } from "./connection.js" */
/** @import { HanoiAtlas } from "./hanoi-atlas.js" */
/** @import { Opener } from "./opener.js" */

/**
 * The fields of a link that were left out.
 * @param {Opener} opener
 */
export const strayNotice = ({ shown, text }) =>
  shown?.strays.length
    ? html`<p class="notice" role="alert">
        ${text.say("error.strays", { names: shown.strays.join(", ") })}
      </p>`
    : "";

/**
 * A download that failed, where the page can stand without it.
 * @type {(opener: Opener, connection: Connection) => unknown}
 */
export function setback(opener, connection) {
  const { lacksLanguage, text } = opener;
  if (!lacksLanguage && !connection.hasFailed) return "";
  const retry = () => (lacksLanguage ? opener.ask({}) : connection.retry());
  return html`<div class="setback" role="alert">
    <span>${text.say("error.part")}</span> ${button(text.say("error.retry"), retry)}
  </div>`;
}

/**
 * What stands in place of the content, with the way on.
 * @type {(opener: Opener, atlas: HanoiAtlas) => unknown}
 */
export function failure(opener, atlas) {
  const { error, text } = opener;
  const isInput = error instanceof HanoiError && text.has("error.input");
  const salvaged = salvage(atlas.link);
  const mend = () => (isInput ? (atlas.link = writeLink(salvaged)) : opener.ask({}));
  const offer = !isInput ? "retry" : salvaged.figure ? "afreshFigure" : "afresh";
  return html`${isInput || atlas.ownsWindow ? "" : html`<slot></slot>`}
    <div class="failure" role="alert">
      <p>
        <b>${text.say(isInput ? "error.input" : "error.engine")}</b>
        ${isInput ? sayError(text, error) : text.say("error.needs")}
      </p>
      ${button(text.say(`error.${offer}`), mend, { primary: true })}
    </div>`;
}
