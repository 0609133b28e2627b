import { html } from "lit";
import { Rules } from "../../../api/rules.js";
import { setEnd } from "../../../model/commands.js";
import { MOST_READ } from "../../../model/declarations/shortest.js";
import sheet from "../../../styles/procedures.css?inline";
import { button } from "../../../views/controls/buttons.js";
import { textField } from "../../../views/controls/fields.js";
import { GameFigure } from "../../base/game-figure.js";

/**
 * A rule that reads the reader's own states from the largest disc down, with a row for each disc.
 * @template {"on-path" | "automaton"} Name
 * @extends {GameFigure<Name>}
 */
export class DiscByDisc extends GameFigure {
  sheet = sheet;

  /**
   * A state to type. One of another length brings its own number of discs.
   * @type {(end: "from" | "to", label: string, state: number[][]) => unknown}
   */
  stateField(end, label, state) {
    const [{ controller }, { names }, { rules }] = [this, this.text, this.game];
    const enter = (/** @type {string} */ typed) =>
      controller.attempt(
        () => {
          const letters = names.toLetters(typed.trim());
          const isWord = /^\w{2,}$/.test(letters);
          const field = controller.state.model.fields.discs;
          const discs = isWord ? field.read(String(letters.length), "discs") : rules.discs;
          const stacks = new Rules({ discs }).stacks(letters, end);
          controller.set({ discs });
          controller.dispatch(setEnd(end, stacks));
        },
        { [end]: typed },
      );
    const value = controller.objection?.draft?.[end] ?? names.spell(rules.label(state));
    return textField(label, value, enter);
  }

  /**
   * How many of a rule's steps are on show.
   * @param {unknown[]} steps
   */
  shownOf(steps) {
    return Math.min(this.controller.settings.read, steps.length);
  }

  /**
   * A cell for each peg, of which the one that holds the disc is marked.
   * @type {(cells: unknown[], marked: number) => unknown}
   */
  pegCells(cells, marked) {
    return cells.map(
      (cell, peg) =>
        html`<td class=${peg === 0 ? "first" : ""}>
          ${peg === marked ? html`<mark>${cell}</mark>` : cell}
        </td>`,
    );
  }

  pegHeadings() {
    return [0, 1, 2].map((peg) => html`<th scope="col">${this.text.names.of(peg)}</th>`);
  }

  /**
   * The rule's table, and the buttons that step through it.
   * @type {(head: unknown, rows: unknown[]) => unknown}
   */
  readingTable(head, rows) {
    const shown = this.shownOf(rows);
    const go = (/** @type {number} */ read) => () =>
      this.controller.set({ read: read === rows.length ? MOST_READ : read });
    const isOver = shown === rows.length;
    const label = this.say(`figure.${this.props.name}`);
    return html`<div class="table" tabindex="0" role="group" aria-label=${label}>
        <table class="disc-by-disc">
          <thead>
            ${head}
          </thead>
          <tbody>
            ${rows.map(
              (row, index) =>
                html`<tr class=${index < shown ? "" : "ahead"}>
                  ${row}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <div class="settings choices">
        ${button(this.say("steps.back"), go(shown - 1), { disabled: shown <= 1 })}
        ${button(this.say(isOver ? "rule.again" : "rule.next"), go(isOver ? 1 : shown + 1), { primary: true, disabled: rows.length < 2 })}
      </div>`;
  }
}
