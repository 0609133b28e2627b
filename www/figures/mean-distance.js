import { html } from "lit";
import { meanDistance } from "../api/classical.js";
import { chart } from "../views/chart.js";
import { Question } from "../views/question.js";
import { facts } from "../views/table.js";
import { range } from "./frame/counts.js";
import { Figure, figure } from "./frame/figure.js";
import { whole } from "./frame/options.js";

const PLOTTED = 14;

/** The mean distance between two states, against its limit. */
class MeanDistance extends Figure {
  options = { discs: whole(5, 1, 64) };
  #first = new Question(this, (/** @type {number} */ most, job) =>
    Promise.all(range(1, most).map((discs) => meanDistance(discs, job))),
  );
  #chosen = new Question(this, meanDistance);

  controls() {
    return this.slider(this.options.discs, "control.discs");
  }

  content() {
    const discs = this.options.discs.value;
    const [means, mean] = [this.#first.onceSeen(PLOTTED), this.#chosen.onceSeen(discs)];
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

export default figure("mean-distance", MeanDistance);
