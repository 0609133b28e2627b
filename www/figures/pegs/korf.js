import { html } from "lit";
import { frameStewart, statesAt } from "../../api/solve.js";
import { randomSeed } from "../../api/walk.js";
import { load } from "../../model/commands.js";
import { JobTask } from "../../model/job-task.js";
import { isHandheld } from "../../model/memory.js";
import { chart } from "../../views/charts/chart.js";
import { facts } from "../../views/charts/table.js";
import { button } from "../../views/controls/buttons.js";
import { progress } from "../../views/controls/progress.js";
import { defineFigure } from "../base/figure.js";
import { GameFigure } from "../base/game-figure.js";
import { KORF_COMMAND, KORF_RUNS } from "./parts/korf-runs.js";

/** The most discs that are searched here. Eighteen take over 600 MB. */
const MOST_LIVE = isHandheld ? 17 : 18;
/** The most that are searched unasked, in about a second. */
const MOST_UNASKED = 16;
/** The most discs for which a farthest state is solved in a few seconds. */
const MOST_SOLVED = 17;

/**
 * The complete search of four pegs: live, or as recorded where that is too much to do unasked.
 * @extends {GameFigure<"korf">}
 */
class Korf extends GameFigure {
  /** @type {number[]} */
  #layers = [];
  #searched = 0;
  /** The last search that the reader has asked for. */
  #asked = { discs: 0, round: 0 };
  #search = new JobTask(this, {
    subject: () =>
      this.#isSearched ? { discs: this.settings.discs, round: this.#asked.round } : undefined,
    job: async ({ discs }, job) => {
      const layers = (this.#layers = /** @type {number[]} */ ([]));
      this.#searched = discs;
      const onLayer = (/** @type {number} */ states) => {
        layers.push(states);
        this.requestUpdate();
      };
      const options = { ...job, onLayer, seed: randomSeed() };
      return (await statesAt({ discs, pegs: 4 }, "farthest", options)).states;
    },
  });
  #tower = new JobTask(this, {
    subject: () => this.settings.discs,
    job: async (discs, job) => (await frameStewart(discs, 4, job)).solution.length,
  });

  get #isSearched() {
    const { discs } = this.settings;
    return discs <= MOST_UNASKED || discs === this.#asked.discs;
  }

  #searchAgain = () => {
    this.#asked = { discs: this.settings.discs, round: this.#asked.round + 1 };
    this.requestUpdate();
  };

  /**
   * The layers so far, and some of the farthest states once the search has ended.
   * @returns {{ layers: number[], farthest?: import("../../api/types.js").State[] }}
   */
  get #found() {
    const { discs } = this.settings;
    if (!this.#isSearched) return KORF_RUNS.filter((run) => run.discs === discs)[0];
    return this.#searched === discs
      ? { layers: this.#layers, farthest: this.#search.answer }
      : { layers: [] };
  }

  content() {
    const [{ discs }, search, { farthest }] = [this.settings, this.#search, this.#found];
    const isLive = discs <= MOST_LIVE;
    const searchAll = button(
      this.say("korf.search", { count: 4n ** BigInt(discs) }),
      this.#searchAgain,
      { icon: "play", primary: true, disabled: search.pending },
    );
    const place = this.say(discs > MOST_SOLVED ? "korf.show" : "korf.place");
    return html`<div class="settings">
        ${this.context.locked ? "" : this.stepper("discs")} ${isLive ? searchAll : ""}
        ${button(place, this.#placeFarthest, { disabled: !farthest })}
        ${progress(this.text, search)}
      </div>
      <div role="status">${this.#facts()}</div>
      ${this.#isSearched ? html`<p class="note">${this.say("korf.live")}</p>` : html`<p class="note">${this.say("korf.recorded")} <code>${KORF_COMMAND} ${discs}</code></p>`}
      ${this.stage({ views: ["board"], beside: this.#chart() })}`;
  }

  #placeFarthest = async () => {
    const [{ controller, game }, { farthest = [] }] = [this, this.#found];
    const from = farthest[randomSeed() % farthest.length];
    controller.dispatch(load({ ...game.puzzle, from, to: 0 }));
    if (this.settings.discs > MOST_SOLVED) return;
    controller.guide.prove();
    await controller.solve();
  };

  #facts() {
    const { layers, farthest } = this.#found;
    const total = layers.reduce((sum, size) => sum + size, 0);
    const final = (/** @type {number | bigint | undefined} */ value) =>
      farthest && value !== undefined ? this.text.number(value) : "–";
    const isStopped = !farthest && total > 0;
    const count = isStopped ? this.say("korf.stopped", { count: total }) : final(total);
    return facts([
      [this.say("korf.found"), this.#search.pending ? "…" : count],
      [this.say("korf.tower"), final(this.#tower.answer)],
      [this.say("korf.greatest"), final(layers.length - 1)],
      [this.say("korf.farthest"), final(layers.at(-1))],
    ]);
  }

  #chart() {
    const [{ layers }, name] = [this.#found, this.say("korf.layer")];
    /** @type {[number, number] | undefined} */
    const domain = layers.length > 0 ? undefined : [0, 100];
    return chart({
      title: name,
      x: { label: this.say("korf.distance"), whole: true, domain },
      y: { label: name, log: true, domain: [0.5, Math.max(4 ** this.settings.discs / 4, 10)] },
      series: [{ name, kind: "bars", tone: "way", points: layers.map((y, x) => ({ x, y })) }],
    });
  }
}

export default defineFigure("korf", Korf);
