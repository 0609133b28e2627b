import { html } from "lit";
import { randomSeed } from "../../api/walk.js";
import { redo, reset, seek, setEnd, undo } from "../../model/commands.js";
import { isReaders } from "../../model/game/timeline.js";
import { button, iconButton } from "./buttons.js";

/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Text } from "../../text/text.js" */

/**
 * @typedef {object} Walks
 * @property {boolean} [fromAnywhere] Each sets off from a new random state.
 * @property {boolean} [atLeastOneMove] One that begins at a goal must leave it and come back.
 */

/**
 * The one row of controls.
 * @param {Text} text
 * @param {GameController} controller
 * @param {{ walks?: Walks, extra?: unknown }} options
 */
export function toolbar(text, controller, { walks, extra }) {
  const { game, state, discovering, guide, dispatch, objection } = controller;
  const { position, length } = game.timeline;
  const helps = !discovering && !walks && !state.model.narration;
  const cannotHelp = game.atGoal || guide.isImpossible;
  const isFresh = (game.followsNarration ? position : length) === 0n && !objection;
  return html`<div class="toolbar">
    ${iconButton("undo", text.say("control.undo"), () => dispatch(undo()), { disabled: position === 0n && state.undo.length === 0 })}
    ${iconButton("redo", text.say("control.redo"), () => dispatch(redo()), { disabled: position === length && state.redo.length === 0 })}
    ${iconButton("reset", text.say("control.reset"), () => dispatch(reset()), { disabled: isFresh })}
    ${helps ? button(text.say("control.hint"), () => controller.showHint(), { icon: "hint", disabled: cannotHelp }) : ""}
    ${mainButton(text, controller, walks, helps, cannotHelp)} ${extra}
  </div>`;
}

/** @type {(text: Text, controller: GameController, walks: Walks | undefined, helps: boolean, cannotHelp: boolean) => unknown} */
function mainButton(text, controller, walks, helps, cannotHelp) {
  const { game, state, playback } = controller;
  const { position, length } = game.timeline;
  /** @type {(name: "pause" | "play" | "wander" | "solve", act: () => unknown, disabled?: boolean) => unknown} */
  const main = (name, act, disabled) =>
    button(text.say(`control.${name}`), act, {
      icon: name === "pause" ? "pause" : "play",
      primary: true,
      disabled,
    });
  const replay = () => {
    controller.dispatch(seek(0n));
    controller.play();
  };
  const resumes = position < length ? !isReaders(game) : game.source === "walk" && !game.atGoal;

  if (playback.playing) return main("pause", () => controller.pause());
  if (resumes) return main("play", () => controller.play());
  if (state.model.narration) return main("play", replay, length === 0n);
  if (walks)
    return main(
      "wander",
      () => setOff(controller, walks),
      isOverAtOnce(game, walks) && !walks.fromAnywhere,
    );
  return helps ? main("solve", () => controller.solve(), cannotHelp) : "";
}

/** @type {(game: GameController["game"], walks: Walks) => boolean} */
export const isOverAtOnce = ({ atGoal, timeline }, { atLeastOneMove }) =>
  atGoal && timeline.position === 0n && !atLeastOneMove;

/** @type {(controller: GameController, walks: Walks) => void} */
function setOff(controller, walks) {
  const { atGoal, timeline, rules } = controller.game;
  if (walks.fromAnywhere && (atGoal || timeline.position === 0n)) {
    controller.dispatch(setEnd("from", rules.shuffled(randomSeed())));
  } else if (atGoal) controller.dispatch(reset());
  if (!isOverAtOnce(controller.game, walks)) controller.walk();
}
