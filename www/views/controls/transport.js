import { html } from "lit";
import { seek, step } from "../../model/commands.js";
import { SLOWEST, speedOf, topSpeed } from "../../model/game/speed.js";
import { iconButton } from "./buttons.js";
import { slider, valueOf } from "./fields.js";

/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Text } from "../../text/text.js" */

/** The most stops on the scrubber; a move between two of them is reached by typing its number. */
const STOPS = 1000n;

/**
 * Steps, scrubber and speed.
 * @param {Text} text
 * @param {GameController} controller
 */
export function transport(text, controller) {
  const { game, dispatch } = controller;
  const { timeline } = game;
  const { position, length } = timeline;
  const [made, all] = [timeline.movesUpTo(position), timeline.movesUpTo(length)];
  const stops = length < STOPS ? length : STOPS;
  const scrub = {
    value: length > 0n ? Number((position * stops) / length) : 0,
    least: 0,
    most: Number(stops),
  };
  const seekStop = (/** @type {number} */ stop) =>
    dispatch(seek(stops > 0n ? (BigInt(stop) * length + stops - 1n) / stops : 0n));

  const [pace, span] = [speedOf(controller.state), Math.log(topSpeed(game) / SLOWEST)];
  const speed = { value: Math.log(pace / SLOWEST) / span, least: 0, most: 1, step: 0.005 };
  const setSpeed = (/** @type {number} */ fraction) =>
    controller.set({ speed: Number((SLOWEST * Math.exp(fraction * span)).toPrecision(3)) });
  const rate =
    pace < 1
      ? text.say("transport.slow", { time: text.duration(1 / pace) })
      : text.say("transport.rate", { count: Number(pace.toPrecision(2)) });

  return html`<div class="transport">
    <div class="scrubber">
      ${iconButton("back", text.say("transport.back"), () => dispatch(step(-1n)), { disabled: position === 0n })}
      ${iconButton("forward", text.say("transport.forward"), () => dispatch(step(1n)), { disabled: position === length })}
      ${slider(text.say("transport.position"), scrub, text.say("transport.of", { position: made, length: all }), seekStop)}
    </div>
    ${moveField(text, controller, all, (moves) => dispatch(seek(timeline.positionAfter(moves))))}
    ${slider(text.say("transport.speed"), speed, rate, setSpeed)}
  </div>`;
}

/**
 * The Move field alone, for a solution that has not been laid out and is too long to play through.
 * @param {Text} text
 * @param {GameController} controller
 * @param {boolean} [isWanted] Whether to offer it for a short solution too.
 */
export function leapAhead(text, controller, isWanted) {
  const { game, guide, discovering, editing } = controller;
  const left = guide.way?.left ?? 0n;
  if (discovering || editing || left <= (isWanted ? 0n : STOPS)) return "";
  const made = game.timeline.movesUpTo(game.timeline.position);
  return html`<div class="transport">
    ${moveField(text, controller, made + left, (moves) => controller.solveUpTo(moves))}
  </div>`;
}

/** @type {(text: Text, controller: GameController, last: bigint, go: (moves: bigint) => unknown) => unknown} */
function moveField(text, controller, last, go) {
  const { timeline } = controller.game;
  const goToTyped = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const digits = valueOf(event)
      .trim()
      .replace(/[\s,.'’_](?=\d{3}(?!\d))/g, "");
    const isMove = /^\d+$/.test(digits) && BigInt(digits) <= last;
    input.setCustomValidity(isMove ? "" : text.say("transport.range", { last: text.number(last) }));
    if (input.reportValidity()) go(BigInt(digits));
  };
  return html`<label class="field move-number">
    <span>${text.say("transport.move")}</span>
    <input
      inputmode="numeric"
      autocomplete="off"
      size=${String(last).length + 1}
      .value=${String(timeline.movesUpTo(timeline.position))}
      @focus=${() => controller.playback.playing && controller.pause()}
      @change=${goToTyped}
    />
  </label>`;
}
