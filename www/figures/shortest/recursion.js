import { html } from "lit";
import { currentStep, LINES, runLines, stepsOf } from "../../model/procedure.js";
import sheet from "../../styles/procedures.css?inline";
import { drawing } from "../../views/canvas/drawing.js";
import { iconButton } from "../../views/controls/buttons.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { paintCallTree } from "./parts/call-tree.js";
import { pseudocode } from "./parts/pseudocode.js";

const DEPTHS = [0, 1, 2, 2, 2, 2];

/**
 * The recursive procedure a line at a time, with its board and its call tree.
 * @extends {GameFigure<"recursion">}
 */
class Recursion extends GameFigure {
  sheet = sheet;

  controls() {
    return this.stepper("discs");
  }

  content() {
    const [{ names }, { rules, state }] = [this.text, this.game];
    const moves = [...(this.narration?.routes[0] ?? [])];
    const [steps, index] = [stepsOf(rules.discs), currentStep(this.controller.state)];
    const step = steps[index];
    const { disc = rules.discs, from = 0, to = 2 } = moves[step.call - 1] ?? {};
    const [i, j, k] = [from, to, 3 - from - to].map(names.of);
    const values = `n = ${disc}, i = ${i}, j = ${j}${LINES.indexOf(step.line) > 1 ? `, k = ${k}` : ""}`;

    const run = (/** @type {number} */ count) => () => this.controller.dispatch(runLines(count));
    const code = html`${pseudocode(
        this.say("code.label"),
        LINES.map((line, at) => [this.say(`code.recursion.${line}`), DEPTHS[at]]),
        LINES.indexOf(step.line),
      )}
      <div class="variables">
        <code>${values}</code>
        ${iconButton("previous", this.say("code.back"), run(-1), { disabled: index === 0 })}
        ${iconButton("next", this.say("code.next"), run(1), { disabled: index === steps.length - 1 })}
      </div>`;
    const tree = drawing({
      label: this.say("recursion.tree", { state: names.spell(rules.label(state)) }),
      paint: (sheet) => paintCallTree(sheet, moves, step),
    });
    const task = this.#commentary(step.line, { disc, from: i, to: j, spare: k });
    return this.stage({
      views: ["board"],
      beside: code,
      below: html`<div class="call-tree">${tree}</div>`,
      task: index === 0 ? this.say("recursion.task") : task,
    });
  }

  /** @type {(line: (typeof LINES)[number], call: { disc: number, from: string, to: string, spare: string }) => string} */
  #commentary(line, { disc, from, to, spare }) {
    if (line === "move") return this.say("recursion.call", { count: disc, from, to });
    if (line !== "clear" && line !== "follow")
      return this.say("recursion.aim", { count: disc, from, to });
    const way = line === "clear" ? { from, to: spare } : { from: spare, to };
    return this.say(disc === 1 ? "recursion.nothing" : "recursion.smaller", {
      count: disc - 1,
      ...way,
    });
  }
}

export default defineFigure("recursion", Recursion);
