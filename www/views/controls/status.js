// What the game has to say, in words.
import { html } from "lit";
import { speedOf } from "../../model/game/speed.js";
import { isClassical } from "../../model/help.js";
import { amount } from "../base/amount.js";
import { button } from "./buttons.js";
import { sayRefusal } from "./problem.js";
import { progress } from "./progress.js";
import { isOverAtOnce } from "./toolbar.js";

/** @import { Move } from "../../api/types.js" */
/** @import { GameController } from "../../model/game-controller.js" */
/** @import { Key, Text } from "../../text/text.js" */

/** @type {(text: Text, key: Key, move: Move) => string} */
const sayMove = (text, key, { disc, from, to, count }) =>
  text.say(key, { disc, count, from: text.names.of(from), to: text.names.of(to) });

/**
 * The one line that says what has just happened, or else what to do.
 * @param {Text} text
 * @param {GameController} controller
 * @param {{ task?: string, tone?: "refused" | "solved", insists?: boolean, lacksBoard?: boolean, walks?: import("./toolbar.js").Walks }} figure
 * @returns {{ words: string, tone?: "refused" | "solved" }}
 */
export function headline(text, controller, { task, tone, insists, lacksBoard, walks }) {
  const { game, refusal, hint, editing, guide, discovering } = controller;
  const { count, length, position } = game.timeline;
  if (refusal) return { words: sayRefusal(text, refusal, game.puzzle), tone: "refused" };
  if (task && tone) return { words: task, tone };
  if (editing) return { words: text.say(`status.editing.${editing}`) };
  if (hint) return { words: sayMove(text, "status.hint", hint) };
  if (game.narration?.length && !game.followsNarration)
    return { words: text.say("status.offRoute") };
  if (game.source === "tour" && game.timeline.legBefore(position + 1n)?.source === "tour") {
    return {
      words: text.say("tour.progress", {
        visited: count + 1n,
        count: count + 1n + length - position,
      }),
    };
  }
  if (walks && isOverAtOnce(game, walks)) return { words: text.say("status.noWalk") };
  // A link may give just a count, and may claim fewer moves than are possible.
  const isClaimed = game.atGoal && count > 0n && game.source === "jump";
  const isSolved =
    guide.optimum === undefined
      ? game.isSolved
      : (game.isSolved || isClaimed) && count >= guide.optimum;
  if (isSolved && !(task && insists)) {
    const best = discovering ? undefined : guide.optimum;
    const key = best === undefined ? "solved" : best === count ? "solvedBest" : "solvedLonger";
    return { words: text.say(`status.${key}`, { count, best: best ?? 0 }), tone: "solved" };
  }
  return { words: task ?? usualTask(text, controller, lacksBoard) };
}

/** @type {(text: Text, controller: GameController, lacksBoard?: boolean) => string} */
function usualTask(text, { game, guide, discovering, waits }, lacksBoard) {
  const { goal, goalPegs, rules } = game;
  const hasBegun = game.timeline.position > 0n;
  if (game.atGoal && (goal || hasBegun)) return text.say("status.atGoal");
  if (guide.isImpossible && !discovering)
    return text.say(hasBegun ? "status.stuck" : "status.impossible");
  if (lacksBoard) return text.say("status.task.graph");
  if ((waits || discovering) && isClassical(game)) return text.say("status.task.rule");
  if (!goal && game.endsAtAnyTower)
    return text.say(rules.keepsOrder ? "status.task.any" : "status.task.anyInOrder");
  if (!goal) return text.say(goalPegs ? "status.task.flags" : "status.task.matchAny");
  return goalPegs
    ? text.say("status.task.peg", { peg: text.names.of(goalPegs[0]) })
    : text.say("status.task.match");
}

/**
 * What a screen reader hears after a move.
 * @type {(text: Text, controller: GameController) => string}
 */
export function moveReport(text, { game, state, playback, guide, guides }) {
  const move = game.timeline.moveBefore();
  if (!move || (playback.playing && speedOf(state) > 1.5)) return "";
  const detour = guides && guide.lastMove === "detour" ? text.say("status.detour") : "";
  return `${sayMove(text, "status.moved", move)} ${detour}`;
}

/** @type {(text: Text, stacks: number[][], peg: number) => string} */
export const pegReport = (text, stacks, peg) =>
  text.say(stacks[peg].length > 0 ? "board.peg" : "board.emptyPeg", {
    peg: text.names.of(peg),
    discs: stacks[peg].join(", "),
  });

/** @type {(text: Text, stacks: number[][]) => string} */
export const stateReport = (text, stacks) =>
  stacks.map((_, peg) => pegReport(text, stacks, peg)).join(". ");

/**
 * The moves made and left, and what the last one did.
 * @param {Text} text
 * @param {GameController} controller
 */
export function tally(text, controller) {
  const { game, guide, guides, unvisited } = controller;
  const finds = () => {
    const { found, order } = controller.finds;
    return html`<span
      >${text.say(order ? "explore.found" : "explore.foundSoFar", { count: found, order: order ?? 0 })}</span
    >`;
  };
  /** @type {(key: Key, value: bigint) => unknown} */
  const figure = (key, value) => html`<span>${text.say(key)} <b>${amount({ value })}</b></span>`;
  const help = () => {
    const { way, lastMove } = guide;
    const isDetour = lastMove === "detour";
    const isWorthSaying = lastMove && !(lastMove === "closer" && game.atGoal);
    return html`${way ? figure(way.proven ? "status.left" : "status.leftAtMost", way.left) : ""}
    ${isWorthSaying ? html`<span class=${isDetour ? "detour" : "good"}>${isDetour ? "↯" : "✓"} ${text.say(`status.${lastMove}`)}</span>` : ""}
    ${guide.canSearchFurther ? button(text.say("status.prove"), () => guide.prove()) : ""}
    ${progress(text, guide.work)}`;
  };
  return html`<div class="tally">
    ${figure("status.moves", game.timeline.count)} ${guides ? help() : ""}
    ${unvisited === "hidden" ? finds() : ""}
  </div>`;
}
