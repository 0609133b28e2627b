import { html } from "lit";
import { graphStats } from "../../../api/graph.js";
import { hittingTime, resistance } from "../../../api/walk.js";
import { amount } from "../../../views/base/amount.js";
import { math } from "../../../views/base/formula.js";
import { Component, defineComponent } from "../../../views/base/component.js";
import { JobTask } from "../../../model/job-task.js";
import { facts } from "../../../views/charts/table.js";

/** @import { Puzzle } from "../../../api/types.js" */

/**
 * The commute theorem between two states: both halves of the round trip, beside 2·m·R.
 * @extends {Component<{ puzzle: Puzzle & { from: string, to: string } }>}
 */
class RoundTrip extends Component {
  watchesVisibility = true;
  #trip = new JobTask(this, {
    subject: () => this.props.puzzle,
    job: async (puzzle, job) => ({
      there: (await hittingTime(puzzle, job)).mean,
      back: (await hittingTime({ ...puzzle, from: puzzle.to, to: puzzle.from }, job)).mean,
      ohms: await resistance(puzzle, job),
      edges: Number((await graphStats(puzzle, job)).size),
    }),
  });

  render() {
    const { from, to } = this.props.puzzle;
    const trip = this.#trip.answer;
    return facts([
      [this.text.names.spell(`${from} → ${to}`), trip && amount(trip.there)],
      [this.text.names.spell(`${to} → ${from}`), trip && amount(trip.back)],
      [this.say("trip.total"), trip && this.text.brief(trip.there.value + trip.back.value)],
      [html`${this.say("trip.resistance")} ${math`R`}`, trip && amount(trip.ohms)],
      [math`2mR`, trip && this.text.brief(2 * trip.edges * trip.ohms.value)],
    ]);
  }
}

export const roundTrip = defineComponent("round-trip", RoundTrip);
