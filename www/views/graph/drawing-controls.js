// The controls of a graph: they zoom it, choose its drawing, and step through its shortest ways.
import { html } from "lit";
import { sameState } from "../../api/rules.js";
import { lay } from "../../model/commands.js";
import { measure } from "../../model/drawings.js";
import { whole } from "../../model/game/timeline.js";
import { amount } from "../base/amount.js";
import { iconButton, segments } from "../controls/buttons.js";

/** @import { Drawing } from "../../model/drawings.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Found } from "../../model/map-source.js" */
/** @import { Text } from "../../text/text.js" */

/**
 * @param {Text} text
 * @param {GameController} controller
 * @param {import("./camera-control.js").CameraControl} control
 * @param {(factor: number) => void} zoom
 */
export function zoomButtons(text, controller, control, zoom) {
  const { large } = controller.settings;
  return html`<div class="zoom">
    ${iconButton("enlarge", text.say("graph.large"), () => controller.set({ large: !large }), { pressed: large })}
    ${iconButton("follow", text.say("graph.follow"), control.toggleFollowing, { pressed: control.following })}
    ${iconButton("zoomIn", text.say("graph.zoomIn"), () => zoom(2))}
    ${control.zoomed ? iconButton("zoomOut", text.say("graph.zoomOut"), () => zoom(1 / 2)) : ""}
    ${control.zoomed ? iconButton("fit", text.say("graph.fit"), control.showAll) : ""}
  </div>`;
}

/**
 * The way that the reader has stepped to, from 1, or 0 for none.
 * @type {(controller: GameController, found: Found | undefined) => bigint}
 */
export function chosenWay({ settings }, found) {
  const way = BigInt(settings.way);
  return way <= (found?.ways?.count ?? 0n) ? way : 0n;
}

/**
 * @param {Text} text
 * @param {GameController} controller
 * @param {{ offered: Drawing[], chosen: Drawing }} drawings
 * @param {Found | undefined} found
 */
export function drawingControls(text, controller, { offered, chosen }, found) {
  if (offered.length < 2) return "";
  const { isWhole, canFold } = measure(controller.game.rules);
  const states = !isWhole ? "nearby" : canFold ? "unfolded" : "states";
  /** @type {[Drawing, string][]} */
  const choices = offered.map((drawing) => [
    drawing,
    text.say(`drawing.${drawing === "states" ? states : drawing}`),
  ]);
  return html`<div class="drawings">
    ${segments(text.say("drawing"), choices, chosen, (drawing) => controller.set({ drawing, way: "0" }))}
    ${found?.ways ? waySteps(text, controller, found) : ""}
  </div>`;
}

/** @type {(text: Text, controller: GameController, found: Found) => unknown} */
function waySteps(text, controller, found) {
  const [{ ways, origin }, way] = [found, chosenWay(controller, found)];
  if (!ways || !origin) return "";
  const { count } = ways;
  const goTo = (/** @type {bigint} */ next) => {
    controller.set({ way: String(next) });
    if (sameState(controller.game.state, origin))
      controller.dispatch(lay(whole(ways.routeAt(next - 1n)), "shown"));
  };
  const words = way > 0n ? text.say("ways.chosen", { way }) : text.say("ways.count");
  return html`<div class="ways" role="group" aria-label=${text.say("drawing.ways")}>
    ${iconButton("previous", text.say("ways.previous"), () => goTo(way > 1n ? way - 1n : count), { disabled: count < 2n })}
    <span role="status">${words} <b>${amount({ value: count })}</b></span>
    ${iconButton("next", text.say("ways.next"), () => goTo((way % count) + 1n), { disabled: count < 2n })}
  </div>`;
}
