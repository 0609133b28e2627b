import { load } from "../../model/commands.js";
import { hasMovedDiscs, revised } from "../../model/revision.js";

/** @import { Game } from "../../model/game/game.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Text } from "../../text/text.js" */

/** @type {(text: Text, controller: GameController, before: Game) => void} */
export function tellOfMovedDiscs(text, controller, before) {
  if (hasMovedDiscs(before, controller.game)) controller.object(text.say("builder.moved"));
}

/**
 * Changes a game's rules, and says so if its start or its goal had to give way.
 * @param {Text} text
 * @param {GameController} controller
 * @param {import("../../api/types.js").Puzzle} puzzle
 * @param {Game} before The game whose ends are to be kept.
 */
export function revise(text, controller, puzzle, before = controller.game) {
  controller.attempt(() => {
    controller.dispatch(load(revised(before, puzzle)));
    tellOfMovedDiscs(text, controller, before);
  });
}
