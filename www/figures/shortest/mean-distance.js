import { html } from "lit";
import { meanDistance } from "../../api/classical.js";
import { chart } from "../../views/charts/chart.js";
import { JobTask } from "../../model/job-task.js";
import { facts } from "../../views/charts/table.js";
import { range } from "../base/counts.js";
import { defineFigure, Figure } from "../base/figure.js";

const PLOTTED = 14;

/**
 * The mean distance between two states, against its limit.
 * @extends {Figure<"mean-distance">}
 */
class MeanDistance extends Figure {
  #first = new JobTask(this, {
    subject: () => PLOTTED,
    job: (most, job) => Promise.all(range(1, most).map((discs) => meanDistance(discs, job))),
  });
  #chosen = new JobTask(this, {
    subject: () => this.settings.discs,
    job: meanDistance,
  });

  controls() {
    return this.slider("discs");
  }

  content() {
    const { discs } = this.settings;
    const [means, mean] = [this.#first.answer, this.#chosen.answer];
    const name = this.say("distance.scaled");
    return html`${chart({
      title: name,
      x: { label: this.say("control.discs"), whole: true },
      y: { label: name, domain: [0.3, 0.6] },
      series: [
        {
          name: "466/885",
          kind: "dashes",
          tone: "muted",
          points: [1, PLOTTED].map((x) => ({ x, y: 466 / 885 })),
        },
        {
          name,
          kind: "dots",
          points: means?.map((each, index) => ({ x: index + 1, y: each / 2 ** (index + 1) })) ?? [],
        },
      ],
    })}
    ${facts([
      [this.say("distance.mean"), mean && this.text.brief(mean)],
      [name, mean && this.text.rounded(mean / 2 ** discs, 9)],
      ["466/885", this.text.rounded(466 / 885, 9)],
    ])}`;
  }
}

export default defineFigure("mean-distance", MeanDistance);
