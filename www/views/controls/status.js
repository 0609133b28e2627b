// What the game has to say, in words.
import { html } from "lit";
import { pegName } from "../../api/rules.js";
import { amount } from "../amount.js";
import { button } from "./buttons.js";
import { progress } from "./progress.js";

/** @import { Move } from "../../api/types.js" */
/** @import { Game } from "../../model/game.js" */
/** @import { Text } from "../../text/text.js" */

/** @type {(text: Text, key: string, move: Move) => string} */
const sayMove = (text, key, { disc, from, to, count }) =>
  text.say(key, { disc, count, from: pegName(from), to: pegName(to) });

/**
 * @param {Text} text
 * @param {import("../../api/rules.js").Refusal} refusal
 * @param {import("../../api/types.js").Puzzle} puzzle
 */
export function sayRefusal(text, { kind, ...facts }, { look }) {
  const pegs = ["peg", "from", "to"]
    .filter((key) => key in facts)
    .map((key) => [key, pegName(facts[key])]);
  return text.say(`refusal.${kind === "tooBig" && look?.funnels ? "tooSmall" : kind}`, {
    ...facts,
    ...Object.fromEntries(pegs),
  });
}

/**
 * The one line that says what to do, or what has just happened.
 * @param {Text} text
 * @param {Game} game
 * @returns {{ words: string, tone?: "refused" | "solved" }}
 */
export function headline(text, game) {
  const { refusal, hint, editing, timeline, guide, goal, rules, discovering } = game;
  if (refusal) return { words: sayRefusal(text, refusal, game.puzzle), tone: "refused" };
  if (editing) return { words: text.say(`status.editing.${editing}`) };
  if (hint) return { words: sayMove(text, "status.hint", hint) };
  if (game.atGoal && timeline.count > 0n && timeline.countsFromStart) {
    const { count } = timeline;
    const best = discovering ? undefined : guide.optimum;
    const key =
      best === undefined
        ? "status.solved"
        : best === count
          ? "status.solvedBest"
          : "status.solvedLonger";
    return { words: text.say(key, { count, best: best ?? 0 }), tone: "solved" };
  }
  if (game.atGoal && (goal || timeline.position > 0n)) return { words: text.say("status.atGoal") };
  if (guide.advice.kind === "none" && !discovering)
    return { words: text.say(timeline.position > 0n ? "status.stuck" : "status.impossible") };
  if (!goal) return { words: text.say("status.task.any") };
  const peg = rules.puzzle.look?.balls ? undefined : rules.perfectPeg(goal);
  return {
    words:
      peg === undefined
        ? text.say("status.task.match")
        : text.say("status.task.peg", { peg: pegName(peg) }),
  };
}

/**
 * What a screen reader hears after a move.
 * @type {(text: Text, game: Game) => string}
 */
export function moveReport(text, { timeline, player, guide, discovering }) {
  const move = timeline.moveBefore();
  if (!move || (player.playing && player.pace > 1.5)) return "";
  const detour = !discovering && guide.wasOnPath === false ? text.say("status.detour") : "";
  return `${sayMove(text, "status.moved", move)} ${detour}`;
}

/** @type {(text: Text, stacks: number[][], peg: number) => string} */
export const pegReport = (text, stacks, peg) =>
  text.say(stacks[peg].length > 0 ? "board.peg" : "board.emptyPeg", {
    peg: pegName(peg),
    discs: stacks[peg].join(", "),
  });

/** @type {(text: Text, game: Game) => string} */
export const stateReport = (text, { shown }) =>
  shown.map((_, peg) => pegReport(text, shown, peg)).join(". ");

/**
 * The moves made and left, and whether the last was on a shortest path.
 * @param {Text} text
 * @param {Game} game
 */
export function tally(text, { timeline, guide, discovering, wandering, goal }) {
  const { advice, wasOnPath } = guide;
  const helps = !discovering && !wandering && goal;
  return html`<div class="tally">
    <span>${text.say("status.moves")} <b>${amount({ value: timeline.count })}</b></span>
    ${helps && advice.kind === "way" ? html`<span>${text.say(advice.proven ? "status.left" : "status.leftAtMost")} <b>${amount({ value: advice.left })}</b></span>` : ""}
    ${helps && wasOnPath !== undefined ? html`<span class=${wasOnPath ? "good" : "detour"}>${wasOnPath ? "✓" : "↯"} ${text.say(wasOnPath ? "status.onPath" : "status.detour")}</span>` : ""}
    ${helps && guide.canSearchFurther ? button(text.say("status.prove"), () => guide.prove()) : ""}
    ${helps ? progress(text, { progress: advice.kind === "thinking" ? advice.progress : undefined, problem: guide.problem, cancel: () => guide.giveUp() }) : ""}
  </div>`;
}
