import { load } from "../../model/commands.js";
import { hasMovedDiscs, revised } from "../../model/revision.js";

/**
 * Changes a game's rules, and says so if its start or its goal had to give way.
 * @param {import("../../text/text.js").Text} text
 * @param {import("../../model/game-controller.js").GameController} controller
 * @param {import("../../api/types.js").Puzzle} puzzle
 * @param {import("../../model/game/game.js").Game} before The game whose ends are to be kept.
 */
export function revise(text, controller, puzzle, before = controller.game) {
  controller.attempt(() => {
    controller.dispatch(load(revised(before, puzzle)));
    if (hasMovedDiscs(before, controller.game)) controller.object(text.say("builder.moved"));
  });
}
