import { html } from "lit";
import { Crowd } from "../../model/crowd.js";
import { amount } from "../base/amount.js";
import { chart } from "./chart.js";
import { button } from "../controls/buttons.js";
import { progress } from "../controls/progress.js";
import { downloadCsv } from "../base/download.js";
import { Component, defineComponent } from "../base/component.js";
import { JobTask } from "../../model/job-task.js";
import { facts } from "./table.js";

/** @import { CrowdTask } from "../../model/crowd.js" */

/** Milliseconds between batches, so that the histogram is seen to fill. */
const BEAT = 70;

/**
 * A crowd of walkers: their histogram under the exact curve, and their mean in its error band.
 * @extends {Component<CrowdTask & { brief?: boolean }>}
 */
class CrowdView extends Component {
  watchesVisibility = true;
  #plan = new JobTask(this, {
    subject: () => {
      const { puzzle, atLeastOneMove, logarithmic } = this.props;
      return { puzzle, atLeastOneMove, logarithmic };
    },
    job: Crowd.plan,
  });
  #curve = new JobTask(this, {
    subject: () => this.#plan.answer,
    job: (crowd, job) => crowd.predict(job),
  });
  #run = new JobTask(this, {
    job: async (/** @type {Crowd} */ crowd, { signal, memory }) => {
      while (crowd.steps.length < crowd.size && !signal?.aborted) {
        const beat = new Promise((resolve) =>
          setTimeout(resolve, this.context.reducedMotion ? 0 : BEAT),
        );
        await crowd.grow({ signal, memory });
        this.requestUpdate();
        await beat;
        if (!this.visible) await new Promise((resolve) => (this.#resume = resolve));
      }
    },
  });

  /** @type {((value?: unknown) => void) | undefined} Lets a crowd go on that waits to be seen. */
  #resume;

  surroundingsChanged() {
    super.surroundingsChanged();
    if (this.visible) this.#resume?.();
  }

  updated() {
    if (!this.#plan.answer && this.#run.pending) this.#run.cancel();
  }

  render() {
    const crowd = this.#plan.answer;
    const { mean } = crowd?.time ?? {};
    const sampled = crowd?.history.at(-1);
    const release = () => {
      if (!crowd) return;
      if (crowd.steps.length >= crowd.size) crowd.clear();
      this.#run.run([crowd]);
    };
    const save = () =>
      downloadCsv(
        "hanoi-walks",
        [this.say("crowd.moves")],
        crowd?.steps.map((moves) => [moves]) ?? [],
      );
    return html`
      ${facts([
        [this.say("crowd.expected"), mean && amount(mean)],
        [
          this.say("crowd.sampled", { count: sampled?.walks ?? 0 }),
          sampled ? this.text.brief(sampled.mean) : "–",
        ],
      ])}
      <div class="settings">
        ${
          this.#run.pending
            ? button(this.say("control.pause"), this.#run.cancel, { icon: "pause", primary: true })
            : button(this.say("crowd.release"), release, {
                icon: "play",
                primary: true,
                disabled: !crowd?.size,
              })
        }
        ${button(this.say("crowd.save"), save, { disabled: !sampled, outward: true })}
        ${crowd?.size === 0 ? html`<span class="note">${this.say(mean?.value === Infinity ? "crowd.endless" : "crowd.tooLong")}</span>` : ""}
        ${progress(this.text, this.#plan)} ${progress(this.text, this.#run)}
      </div>
      <div class="charts">
        ${this.#histogram(crowd)} ${this.props.brief ? "" : this.#convergence(crowd)}
      </div>
    `;
  }

  /** @param {Crowd | undefined} crowd */
  #histogram(crowd) {
    const { edges = [], counts = [], steps = [] } = crowd ?? {};
    const chances = this.#curve.answer ?? [];
    const log = this.props.logarithmic;
    /** @type {(share: number, bin: number) => { x: number, y: number, span: [number, number] }} */
    const point = (y, bin) => {
      const [low, high] = [edges[bin], edges[bin + 1]];
      return log
        ? { x: Math.sqrt(low * high), y, span: [low, high] }
        : { x: (low + high + 1) / 2, y, span: [low + 0.5, high + 0.5] };
    };
    const top = chances.length > 0 ? 1.35 * Math.max(...chances) : undefined;
    return chart({
      title: this.say("crowd.histogram"),
      x: { label: this.say("crowd.moves"), log },
      y: {
        label: this.say("crowd.share"),
        percent: true,
        domain: top ? [0, Math.min(top, 1)] : undefined,
      },
      series: [
        {
          name: this.say("crowd.walks"),
          kind: "bars",
          tone: "way",
          points: counts.map((count, bin) => point(count / (steps.length || 1), bin)),
        },
        { name: this.say("crowd.exact"), kind: "line", points: chances.map(point) },
      ],
    });
  }

  /** @param {Crowd | undefined} crowd */
  #convergence(crowd) {
    const [mean, deviation, size] = [
      crowd?.time.mean.value ?? 1,
      crowd?.deviation ?? 0,
      crowd?.size || 1000,
    ];
    const stops = [
      ...new Set(Array.from({ length: 41 }, (_, stop) => Math.round(size ** (stop / 40)))),
    ];
    const error = (/** @type {number} */ walks) => (2 * deviation) / Math.sqrt(walks);
    return chart({
      title: this.say("crowd.running"),
      x: { label: this.say("crowd.walks"), log: true, domain: [1, size] },
      y: {
        label: this.say("crowd.running"),
        domain: [0, Number.isFinite(mean) ? 2 * mean || 1 : 1],
      },
      series: [
        {
          name: this.say("crowd.band"),
          kind: "band",
          tone: "muted",
          points: stops.map((x) => ({ x, low: Math.max(mean - error(x), 0), y: mean + error(x) })),
        },
        {
          name: this.say("crowd.exact"),
          kind: "dashes",
          points: [1, size].map((x) => ({ x, y: mean })),
        },
        {
          name: this.say("crowd.walks"),
          kind: "line",
          tone: "way",
          points: crowd?.history.map(({ walks, mean }) => ({ x: walks, y: mean })) ?? [],
        },
      ],
    });
  }
}

export const crowd = defineComponent("crowd", CrowdView);
