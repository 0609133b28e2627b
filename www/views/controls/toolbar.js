import { html } from "lit";
import { button, iconButton } from "./buttons.js";

/** @import { Game } from "../../model/game.js" */
/** @import { Text } from "../../text/text.js" */

/**
 * The one row of controls.
 * @param {Text} text
 * @param {Game} game
 * @param {{ walks?: boolean, shuffles?: boolean, narrates?: boolean, extra?: unknown }} options With `walks`, the main button sets off a random walk.
 */
export function toolbar(text, game, { walks, shuffles, narrates, extra }) {
  const { timeline, player, discovering, guide } = game;
  const hasFuture = timeline.position < timeline.length;
  const resumes = hasFuture
    ? timeline.legs.at(-1)?.source !== "hand"
    : game.wandering && !game.atGoal;
  const cannotHelp = game.atGoal || guide.advice.kind === "none";
  const helps = !discovering && !walks && !narrates && game.goal;
  const setOff = () => {
    if (shuffles && (game.atGoal || timeline.position === 0n)) game.shuffle();
    else if (game.atGoal) game.reset();
    game.wander();
  };

  const replay = () => {
    game.seek(0n);
    game.play();
  };

  const main = () => {
    if (player.playing)
      return button(text.say("control.pause"), () => game.pause(), {
        icon: "pause",
        primary: true,
      });
    if (resumes)
      return button(text.say("control.play"), () => game.play(), { icon: "play", primary: true });
    if (narrates)
      return button(text.say("control.play"), replay, {
        icon: "play",
        primary: true,
        disabled: timeline.length === 0n,
      });
    if (walks) return button(text.say("control.wander"), setOff, { icon: "play", primary: true });
    return helps
      ? button(text.say("control.solve"), () => game.solve(), {
          icon: "play",
          primary: true,
          disabled: cannotHelp,
        })
      : "";
  };
  return html`<div class="toolbar">
    ${iconButton("undo", text.say("control.undo"), () => game.step(-1n), { disabled: timeline.position === 0n })}
    ${iconButton("redo", text.say("control.redo"), () => game.step(1n), { disabled: !hasFuture })}
    ${iconButton("reset", text.say("control.reset"), () => (narrates ? game.seek(0n) : game.reset()), { disabled: (narrates ? timeline.position : timeline.length) === 0n })}
    ${helps ? button(text.say("control.hint"), () => game.showHint(), { icon: "hint", disabled: cannotHelp }) : ""}
    ${main()} ${extra}
  </div>`;
}
