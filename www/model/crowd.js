import { hittingProbability, hittingTime, randomSeed, randomWalk } from "../api/walk.js";

/** @import { Job, Puzzle } from "../api/types.js" */
/** @typedef {{ puzzle: Puzzle, atLeastOneMove?: boolean, logarithmic?: boolean }} CrowdTask */

const BINS = 36;
const MOST_WALKS = 20_000;
/** The moves that a whole crowd may be expected to make: about half a minute's work. */
const MOST_MOVES = 3e10;
/** A crowd smaller than this would say nothing. */
const FEWEST_WALKS = 30;

/** Many walks of one task, gathered a few at a time, beside what theory says of them. */
export class Crowd {
  seed = randomSeed();
  /** @type {number[]} The moves of each walk. */
  steps = [];
  /** @type {{ walks: number, mean: number }[]} The mean after each batch. */
  history = [];
  #total = 0;

  /**
   * @param {CrowdTask} task
   * @param {Awaited<ReturnType<typeof hittingTime>>} time
   */
  constructor(task, time) {
    this.task = task;
    this.time = time;
    this.deviation = Math.sqrt(time.variance.value);
    /** Bin i holds the walks of more than `edges[i]` moves, up to `edges[i + 1]`. */
    this.edges = binEdges(time.mean.value, this.deviation, task.logarithmic);
    this.counts = this.edges.slice(1).map(() => 0);
    const affordable = Math.min(MOST_WALKS, Math.floor(MOST_MOVES / time.mean.value));
    /** How many walks there will be. */
    this.size = affordable >= FEWEST_WALKS ? affordable : 0;
  }

  /** @type {(task: CrowdTask, job: Job) => Promise<Crowd>} */
  static async plan(task, job) {
    return new Crowd(
      task,
      await hittingTime(task.puzzle, { ...job, atLeastOneMove: task.atLeastOneMove }),
    );
  }

  /**
   * The chance of each bin.
   * @param {Job} job
   */
  async predict(job) {
    const { puzzle, atLeastOneMove } = this.task;
    const within = await hittingProbability(
      puzzle,
      this.edges.filter((edge) => edge >= 0),
      { ...job, atLeastOneMove },
    );
    const ended = this.edges[0] < 0 ? [0, ...within] : within;
    return ended.slice(1).map((chance, bin) => Math.max(chance - ended[bin], 0));
  }

  /**
   * Adds a tenth as many walks again.
   * @param {Job} job
   */
  async grow(job) {
    const { task, seed, steps, edges, counts } = this;
    const trials = Math.min(Math.ceil(steps.length / 10) || 1, this.size - steps.length);
    const sample = await randomWalk(task.puzzle, {
      ...job,
      atLeastOneMove: task.atLeastOneMove,
      seed,
      trials,
      firstTrial: steps.length,
    });
    if (job.signal?.aborted) return;
    for (const moves of sample.steps) {
      const bin = edges.findIndex((edge) => moves <= edge) - 1;
      if (bin >= 0) counts[bin] += 1;
      this.#total += moves;
      steps.push(moves);
    }
    this.history.push({ walks: steps.length, mean: this.#total / steps.length });
  }

  clear() {
    [this.seed, this.steps, this.history, this.#total] = [randomSeed(), [], [], 0];
    this.counts.fill(0);
  }
}

/** @type {(mean: number, deviation: number, logarithmic?: boolean) => number[]} */
function binEdges(mean, deviation, logarithmic) {
  if (!Number.isFinite(mean)) return [];
  if (logarithmic) {
    const longest = 4 * (mean + deviation ** 2 / mean) + 2;
    const ratio = Math.max(2, Math.round(longest ** (1 / BINS)));
    return [
      0.5,
      ...Array.from(
        { length: Math.ceil(Math.log(longest) / Math.log(ratio)) + 1 },
        (_, bin) => ratio ** bin,
      ),
    ];
  }
  const width = Math.ceil((mean + 3.5 * deviation + 1) / BINS);
  return Array.from({ length: BINS + 1 }, (_, bin) => bin * width - 1);
}
