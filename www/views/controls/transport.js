import { html } from "lit";
import { SLOWEST } from "../../model/player.js";
import { iconButton } from "./buttons.js";
import { slider, valueOf } from "./fields.js";

/** @import { Game } from "../../model/game.js" */
/** @import { Text } from "../../text/text.js" */

/** The most stops on the scrubber; a move between two of them is reached by typing its number. */
const STOPS = 1000n;

/**
 * Steps, scrubber and speed.
 * @param {Text} text
 * @param {Game} game
 */
export function transport(text, game) {
  const { timeline, player } = game;
  const { position, length } = timeline;
  const stops = length < STOPS ? length : STOPS;
  const scrub = {
    value: length > 0n ? Number((position * stops) / length) : 0,
    least: 0,
    most: Number(stops),
  };
  const seekStop = (/** @type {number} */ stop) =>
    game.seek(stops > 0n ? (BigInt(stop) * length + stops - 1n) / stops : 0n);
  const seekTyped = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const digits = valueOf(event)
      .trim()
      .replace(/[\s,.'’_](?=\d{3}(?!\d))/g, "");
    const isMove = /^\d+$/.test(digits) && BigInt(digits) <= length;
    input.setCustomValidity(
      isMove ? "" : text.say("transport.range", { last: text.number(length) }),
    );
    if (input.reportValidity()) game.seek(BigInt(digits));
  };

  const span = Math.log(player.fastest / SLOWEST);
  const speed = { value: Math.log(player.pace / SLOWEST) / span, least: 0, most: 1, step: 0.005 };
  const setSpeed = (/** @type {number} */ fraction) => {
    player.speed = SLOWEST * Math.exp(fraction * span);
    game.announce("change");
  };
  const rate =
    player.pace < 1
      ? text.say("transport.slow", { time: text.duration(1 / player.pace) })
      : text.say("transport.rate", { count: Number(player.pace.toPrecision(2)) });

  return html`<div class="transport">
    <div class="scrubber">
      ${iconButton("back", text.say("transport.back"), () => game.step(-1n), { disabled: position === 0n })}
      ${iconButton("forward", text.say("transport.forward"), () => game.step(1n), { disabled: position === length })}
      ${slider(text.say("transport.position"), scrub, text.say("transport.of", { position, length }), seekStop)}
    </div>
    <label class="field move-number">
      <span>${text.say("transport.move")}</span>
      <input
        inputmode="numeric"
        autocomplete="off"
        size=${String(length).length + 1}
        .value=${String(position)}
        @focus=${() => player.playing && game.pause()}
        @change=${seekTyped}
      />
    </label>
    ${slider(text.say("transport.speed"), speed, rate, setSpeed)}
  </div>`;
}
