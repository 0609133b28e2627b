import { html } from "lit";
import { board } from "./board/board.js";
import { headline, moveReport, stateReport, tally } from "./controls/status.js";
import { toolbar } from "./controls/toolbar.js";
import { transport } from "./controls/transport.js";
import { graph } from "./graph/graph.js";
import { Part, part } from "./part.js";

/** @import { Game } from "../model/game.js" */

/**
 * @typedef {object} StageProps
 * @property {Game} game
 * @property {string[]} [views] Any of `board` and `graph`; both unless given.
 * @property {import("./graph/graph.js").GraphOptions} [graph]
 * @property {unknown} [beside] A panel in place of, or next to, the graph.
 * @property {string} [task] The line that says what to do, if not the usual one.
 * @property {boolean} [walks] Whether the main button sets off a random walk.
 * @property {boolean} [shuffles] Whether each such walk sets off from a new random state.
 * @property {boolean} [still] Leaves out the controls, for a figure that has its own.
 * @property {boolean} [narrates] Whether the figure tells of one laid route, so that discs are only watched and Reset rewinds.
 * @property {boolean} [insists] Keeps the task in place when the goal is reached.
 * @property {boolean} [scrubs] Shows the scrubber even before there is anything to play.
 * @property {unknown} [setting] A control to put beside the tally.
 * @property {unknown} [extra] A control to end the toolbar with.
 */

/**
 * A game on show: its pictures, its words and its controls.
 * @extends {Part<StageProps>}
 */
export class Stage extends Part {
  watchesVisibility = true;
  /** What was last read out on request. */
  #description = "";
  /** @type {Game | undefined} */
  #game;

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#dismiss();
  }

  #dismiss() {
    if (!this.#game) return;
    this.#game.awake = false;
    this.#game.guide.cancel();
    this.#game.player.stop();
  }

  willUpdate() {
    const { game } = this.props;
    if (game !== this.#game) this.#dismiss();
    this.#game = game;
    const detail = () => ({
      move: game.timeline.moveBefore(),
      state: structuredClone(game.state),
      moves: game.timeline.count,
    });
    this.follow(game, "change");
    this.follow(game, "move", () => this.emit("hanoi-move", detail()));
    this.follow(game, "solved", () => this.emit("hanoi-solved", detail()));
    game.player.calm = this.context.calm;
    game.awake = this.visible;
  }

  #describe = () => {
    const report = stateReport(this.text, this.props.game);
    // A live region speaks only when its text changes.
    this.#description = report === this.#description ? `${report}.` : report;
    this.requestUpdate();
  };

  render() {
    const {
      game,
      views = ["board", "graph"],
      beside,
      task,
      walks,
      shuffles,
      still,
      narrates,
      insists,
      scrubs,
      setting,
      extra,
    } = this.props;
    const { words, tone } = headline(this.text, game);
    const isUsual =
      (!tone || ((still || insists) && tone === "solved")) && !game.hint && !game.editing;
    const hasPlayback = game.timeline.legs.some(({ source }) => source && source !== "hand");
    return html`
      <p
        class="headline ${isUsual && task ? "" : (tone ?? "")}"
        role="status"
        aria-live=${game.player.playing ? "off" : "polite"}
      >
        ${(isUsual && task) || words}
      </p>
      <div class="pictures" @describe=${this.#describe}>
        ${views.includes("board") ? board({ game, watched: narrates }) : ""}
        ${views.includes("graph") ? graph({ game, ...this.props.graph }) : ""}
        ${beside ? html`<div class="beside">${beside}</div>` : ""}
      </div>
      ${
        still
          ? ""
          : html`<div class="console">
                ${tally(this.text, game)} ${setting}
                ${toolbar(this.text, game, { walks, shuffles, narrates, extra })}
              </div>
              ${hasPlayback || (scrubs && game.timeline.length > 0n) ? transport(this.text, game) : ""}`
      }
      <p class="unseen" aria-live="polite">${moveReport(this.text, game)}</p>
      <p class="unseen" aria-live="polite">${this.#description}</p>
    `;
  }
}

export const stage = part("stage", Stage);
