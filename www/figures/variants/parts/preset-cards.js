import { html } from "lit";
import { preset, presetNames } from "../../../api/presets.js";
import { Rules } from "../../../api/rules.js";
import { load } from "../../../model/commands.js";
import { statePicture } from "../../../views/board/miniature.js";
import { arcDiagram } from "../../../views/controls/arc-diagram.js";

/** @type {[string, Rules][] | undefined} */
let presets;

/**
 * The named puzzles as pictures: of their arrows where those matter, and otherwise of their start.
 * @param {import("../../../text/text.js").Text} text
 * @param {import("../../../model/game-controller.js").GameController} controller
 */
export function presetCards(text, controller) {
  presets ??= presetNames.map((name) => [name, new Rules(preset(name))]);
  const card = (/** @type {[string, Rules]} */ [name, rules]) =>
    html`<button
      type="button"
      class="button card"
      @click=${() => controller.dispatch(load(rules.puzzle))}
    >
      <span class="picture ${rules.puzzle.look?.funnels ? "upside-down" : ""}" aria-hidden="true">
        ${rules.puzzle.arcs ? arcDiagram({ pegs: rules.pegs, arcs: rules.arcs }) : statePicture(rules, rules.start())}
      </span>
      ${text.sayOf("preset", name)}
    </button>`;
  return html`<div class="presets" role="group" aria-label=${text.say("builder.preset")}>
    ${presets.map(card)}
  </div>`;
}
