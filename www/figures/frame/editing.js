import { html } from "lit";
import { button } from "../../views/controls/buttons.js";

/**
 * The buttons that set a game's start and goal.
 * @param {import("../../text/text.js").Text} text
 * @param {import("../../model/game.js").Game} game
 */
export function editButtons(text, game) {
  const editor = (/** @type {"from" | "to"} */ end) =>
    button(
      text.say(`control.edit.${end}`),
      () => game.edit(game.editing === end ? undefined : end),
      { pressed: game.editing === end },
    );
  return html`${button(text.say("control.shuffle"), () => game.shuffle())} ${editor("from")}
  ${editor("to")}`;
}
