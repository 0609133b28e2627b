import { html } from "lit";
import { writeLink } from "../../../model/codec/link.js";
import { writeOneFigure } from "../../../model/codec/page.js";
import { initialState, usualSettings } from "../../../model/figure-state.js";
import { Game } from "../../../model/game/game.js";
import { table } from "../../../views/charts/table.js";
import { textField } from "../../../views/controls/fields.js";

/** @import { GameController } from "../../../model/game-controller.js" */
/** @import { Text } from "../../../text/text.js" */

const ROWS = 7;

/**
 * A pupil's own table of best counts, and a place to guess the pattern. It gives nothing away.
 * @param {Text} text
 * @param {GameController} controller
 * @param {string} atlas The address of the whole atlas.
 */
export function discovery(text, controller, atlas) {
  const { best, guess, discover } = controller.settings;
  const most = Math.max(
    ROWS,
    Math.min(controller.game.rules.discs, 12),
    ...Object.keys(best).map(Number),
  );
  const discs = Array.from({ length: most }, (_, index) => index + 1);
  const entries = discs.map((count) => entry(text, controller, count));
  const forPupils = () =>
    html`<p class="note outward">
      <a href="${atlas}#${linkForPupils(controller)}" target="_blank"
        >${text.say("discover.link")}</a
      >
    </p>`;
  return html`<div class="discovery ${discover === "locked" ? "locked" : ""}">
    ${table(text.say("discover.best"), [text.say("control.discs"), ...discs], [[text.say("discover.best"), ...entries]])}
    ${textField(text.say("discover.guess"), guess, (guess) => controller.set({ guess }), { eager: true })}
    ${discover === "locked" ? "" : forPupils()}
  </div>`;
}

/** @type {(text: Text, controller: GameController, count: number) => unknown} */
function entry(text, controller, count) {
  const { [count]: kept = "", ...others } = controller.settings.best;
  const write = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [{ valid }, typed] = [input.validity, input.value && input.valueAsNumber];
    input.value = String(valid ? typed : kept);
    if (!valid) controller.object(text.say("discover.badCount"));
    else if (typed !== kept)
      controller.set({ best: typed ? { ...others, [count]: typed } : others });
  };
  return html`<input
    type="number"
    min="1"
    max="999999999999999"
    aria-label=${text.say("discover.entry", { count })}
    .value=${String(kept)}
    @change=${write}
  />`;
}

/**
 * The teacher's puzzle, language, theme and views, with an empty table and the help locked away.
 * @param {GameController} controller
 */
function linkForPupils({ store, state: { model, settings, game } }) {
  const fresh = initialState(model, {
    ...usualSettings(model),
    view: settings.view,
    discover: "locked",
  });
  return writeLink(writeOneFigure(store.page, "play", { ...fresh, game: new Game(game) }));
}
