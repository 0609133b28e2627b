import { html } from "lit";
import { isReaders } from "../model/game/timeline.js";
import { Component, defineComponent } from "./base/component.js";
import { board } from "./board/board.js";
import { headline, moveReport, stateReport, tally } from "./controls/status.js";
import { toolbar } from "./controls/toolbar.js";
import { leapAhead, transport } from "./controls/transport.js";
import { graph } from "./graph/graph.js";

/** @import { GameController } from "../model/game-controller.js" */

/**
 * @typedef {object} StageProps
 * @property {GameController} controller
 * @property {string[]} [views] Any of `board` and `graph`; both unless given.
 * @property {import("./graph/graph.js").GraphOptions} [graph]
 * @property {import("./board/board.js").Overlay} [overlay]
 * @property {unknown} [beside] A panel in place of, or next to, the graph.
 * @property {unknown} [below] A picture between those and the controls.
 * @property {string} [task] The line that says what to do, if not the usual one.
 * @property {"refused" | "solved"} [tone] That of the task, once it has been missed or met.
 * @property {import("./controls/toolbar.js").Walks} [walks] Makes the main button set off a random walk.
 * @property {boolean} [still] Leaves out the controls, for a figure that has its own.
 * @property {boolean} [insists] Keeps the task in place when the goal is reached.
 * @property {boolean} [scrubs] Shows the scrubber even for moves by hand.
 * @property {unknown} [setting] A control to put beside the tally.
 * @property {unknown} [extra] A control to end the toolbar with.
 */

/**
 * A game on show: its pictures, its words and its controls.
 * @extends {Component<StageProps>}
 */
class Stage extends Component {
  watchesVisibility = true;
  /** What was last read out on request. */
  #description = "";

  disconnectedCallback() {
    super.disconnectedCallback();
    this.surroundingsChanged();
    this.props.controller.dismiss();
  }

  surroundingsChanged() {
    super.surroundingsChanged();
    this.props.controller.showOn({
      visible: this.visible,
      reducedMotion: this.context.reducedMotion,
    });
  }

  #describe = () => {
    const report = stateReport(this.text, this.props.controller.shown);
    // A live region speaks only when its text changes.
    this.#description = report === this.#description ? `${report}.` : report;
    this.requestUpdate();
  };

  render() {
    const { text, props } = this;
    const { controller, views = ["board", "graph"], beside, still, insists } = props;
    const hasGraph = views.includes("graph");
    const isLarge = hasGraph && controller.settings.large;
    const hasBoard = views.includes("board") && !isLarge;
    const room = isLarge
      ? "large"
      : controller.settings.drawing === "ways"
        ? "wide"
        : controller.game.rules.hasColours
          ? "wide tall"
          : "";
    const { words, tone = "" } = headline(text, controller, {
      ...props,
      insists: insists || still,
      lacksBoard: hasGraph && !hasBoard,
    });
    return html`
      <p
        class="headline ${tone}"
        role="status"
        aria-live=${controller.playback.playing ? "off" : "polite"}
      >
        ${words}
      </p>
      <div class="pictures ${hasGraph ? room : ""}" @describe=${this.#describe}>
        ${hasBoard ? board({ controller, overlay: props.overlay }) : ""}
        ${hasGraph ? graph({ controller, ...props.graph }) : ""}
        ${beside && !isLarge ? html`<div class="beside">${beside}</div>` : ""}
      </div>
      ${props.below} ${still ? "" : this.#controls()}
      <p class="unseen" aria-live="polite">${moveReport(text, controller)}</p>
      <p class="unseen" aria-live="polite">${this.#description}</p>
    `;
  }

  #controls() {
    const { controller, setting, scrubs, walks, extra } = this.props;
    const isPlayable = controller.game.timeline.legs.some((leg) => scrubs || !isReaders(leg));
    return html`<div class="console">
        ${tally(this.text, controller)} ${setting}
        ${toolbar(this.text, controller, { walks, extra })}
      </div>
      ${isPlayable ? transport(this.text, controller) : walks ? "" : leapAhead(this.text, controller, scrubs)}`;
  }
}

export const stage = defineComponent("stage", Stage);
