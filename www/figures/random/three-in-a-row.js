import { html } from "lit";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { roundTrip } from "./parts/round-trip.js";

/**
 * A path of three states, on which the two halves of a round trip can differ.
 * @extends {GameFigure<"three-in-a-row">}
 */
class ThreeInARow extends GameFigure {
  controls() {
    return this.segments("goal", "row.goal");
  }

  content() {
    const { rules, start, goals } = this.game;
    const label = (/** @type {number[][]} */ state) => rules.label(state);
    return html`${this.stage({ walks: {}, task: this.say("row.task"), graph: { routes: [] } })}
    ${roundTrip({ puzzle: { ...this.game.puzzle, from: label(start), to: label(goals[0]) } })}`;
  }
}

export default defineFigure("three-in-a-row", ThreeInARow);
