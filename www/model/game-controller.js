import { sameState } from "../api/rules.js";
import { randomSeed } from "../api/walk.js";
import * as commands from "./commands.js";
import { measure } from "./drawings.js";
import { keepingFinds, visitedStates } from "./exploration.js";
import { FigureController } from "./figure-controller.js";
import { restOfChosenWay } from "./game/chosen-way.js";
import { Guide } from "./game/guide.js";
import { Playback } from "./game/playback.js";
import { speedOf } from "./game/speed.js";
import { isDiscovering, isWaiting, lookOfUnvisited } from "./help.js";
import { JobTask } from "./job-task.js";

/** @import { Refusal } from "../api/rules.js" */
/** @import { Job, Move, Stacks } from "../api/types.js" */
/** @import { Command } from "./commands.js" */
/** @import { GameState } from "./figure-state.js" */
/** @import { Game } from "./game/game.js" */

/**
 * Turns a player's acts into commands, and holds what need not outlast a reload: the guide, the
 * playback, a hint. Besides `change` it announces `frame`, when only the motion has changed, and `move`.
 */
export class GameController extends FigureController {
  /** @type {Move | undefined} */
  hint;
  /** @type {Refusal | undefined} Why the last attempt at a move failed. */
  refusal;
  guide = new Guide(this.game, () => this.announce());
  playback = new Playback({
    speed: () => speedOf(this.state),
    stepsPerMove: this.state.model.steps?.perMove ?? 1,
    advance: (steps) => this.#advance(steps),
    onFrame: () => this.dispatchEvent(new Event("frame")),
  });
  /** Finds the route that the figure tells of, and whatever else its model wants known about it. */
  narration = new JobTask(
    { requestUpdate: () => this.announce() },
    {
      job: (/** @type {GameState} */ state, job) => this.#narrate(state, job),
    },
  );
  /** Judges the reader's attempt, in a figure that watches it. */
  verdict = new JobTask(
    { requestUpdate: () => this.announce() },
    { job: (/** @type {GameState} */ state, job) => this.#judge(state, job) },
  );
  /** @type {GameState | undefined} */
  #judged;
  /** Settles when the figure has its narration, if it has one. */
  narrated = Promise.resolve();
  /** The game that the playback and the hint belong to. */
  #game = this.game;
  /** @type {Game["rules"] | undefined} */
  #narratedRules;
  /** Counts the player's acts, so that an answer to an earlier one can be dropped. */
  #acts = 0;
  /** @type {WeakSet<object>} The histories that have been at the goal, so that Redo is no new solution. */
  #solved = new WeakSet();

  /** @param {ConstructorParameters<typeof FigureController>} place */
  constructor(...place) {
    super(...place);
    this.catchUp();
  }

  get state() {
    return /** @type {GameState} */ (super.state);
  }

  get game() {
    return this.state.game;
  }

  /** @returns {"from" | "to" | undefined} The end of the task that is being edited. */
  get editing() {
    const { edit = "none" } = this.settings;
    return edit === "none" || this.store.page.frame.locked ? undefined : edit;
  }

  /** The state on the board. */
  get shown() {
    const { editing, game } = this;
    return editing === "to" ? game.goals[0] : editing === "from" ? game.start : game.state;
  }

  /** Whether all help is hidden. */
  get discovering() {
    return isDiscovering(this.state) || Boolean(this.state.model.isUnaided?.(this.settings));
  }

  get hasGoal() {
    return !this.state.model.isOpenEnded?.(this.settings);
  }

  /** Whether the solution is kept back until it is asked for or found. */
  get waits() {
    return isWaiting(this.store, this.name, this.state);
  }

  /** How the states that have not been visited are drawn. */
  get unvisited() {
    return lookOfUnvisited(this.state, this.waits);
  }

  /** How many states have been visited, and how many there are if those are few. */
  get finds() {
    return { found: visitedStates(this.state).size, order: measure(this.game.rules).order };
  }

  /** Whether the way to the goal is shown. It is beside the point of a walk or a tour. */
  get guides() {
    const { source } = this.game;
    const isHidden = this.discovering || this.waits || this.settings.explore;
    return !isHidden && !this.editing && source !== "walk" && source !== "tour";
  }

  /**
   * A game plays and searches only while it is on screen.
   * @param {Parameters<Playback["showOn"]>[0]} screen
   */
  showOn(screen) {
    this.playback.showOn(screen);
    this.#consultGuide();
  }

  /** Ends all that goes on, since the game has left the page. */
  dismiss() {
    this.#interrupt();
    this.guide.leave();
    this.objection = undefined;
  }

  /** Carries out a command as the player's act, which stops any playback. */
  dispatch = (/** @type {Command} */ command) => {
    this.#interrupt();
    this.#carryOut(command);
  };

  /**
   * Makes a move, if it is legal.
   * @param {number} from
   * @param {number} to
   */
  move(from, to, count = 1) {
    const verdict = this.game.rules.play(this.game.state, from, to, count);
    if (verdict.refusal) this.refuse(verdict.refusal);
    else if (verdict.move) this.dispatch(commands.move(verdict.move));
    return verdict;
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    this.#interrupt();
    this.refusal = refusal;
    this.announce();
  }

  /**
   * Goes to a state: by a move if one leads there, and otherwise by a jump. Says whether it may.
   * @param {Stacks} state
   */
  goTo(state) {
    if (sameState(state, this.shown)) return true;
    const move = this.game.moveTo(state);
    if (this.editing) this.dispatch(commands.setEnd(this.editing, state));
    else if (move) this.dispatch(commands.move(move));
    else if (this.discovering) return false;
    else this.dispatch(commands.jump(state));
    return true;
  }

  /** Plays what lies ahead or, where nothing does, the solution from here. */
  async play() {
    await this.narrated;
    const { timeline } = this.game;
    if (timeline.position === timeline.length && !this.#walksOn) return this.solve();
    this.#playAfter(commands.step(0n));
  }

  pause() {
    this.#interrupt();
    this.#watch();
    this.#consultGuide();
    this.announce();
  }

  async solve() {
    const way = await this.#wayOn();
    if (way) this.#playAfter(commands.lay(way, way.source));
  }

  /**
   * Lays the solution ahead, and goes to one of its moves.
   * @param {bigint} moves Counting those that have been made.
   */
  async solveUpTo(moves) {
    const way = await this.#wayOn();
    if (!way) return;
    this.dispatch(commands.lay(way, way.source));
    this.dispatch(commands.seek(this.game.timeline.positionAfter(moves)));
  }

  async showHint() {
    const way = await this.#wayOn();
    if (!way) return;
    this.hint = way.route.moveAt(way.first);
    this.announce();
  }

  /** Lets random moves play until they reach a goal. */
  walk() {
    this.#playAfter(commands.walk(randomSeed()));
  }

  recover() {
    if (!this.narration.problem) return;
    this.#narratedRules = undefined;
    this.catchUp();
  }

  catchUp() {
    const { game, model } = this.state;
    if (game !== this.#game) this.#interrupt();
    this.#game = game;
    if (model.narration && game.rules !== this.#narratedRules) {
      this.#narratedRules = game.rules;
      this.narrated = this.narration.run([this.state]);
    }
    this.#watch();
    this.#consultGuide();
    super.catchUp();
  }

  get #walksOn() {
    return this.game.source === "walk" && !this.game.atGoal;
  }

  /** The way to the goal, unless the player has done something else in the meantime. */
  async #wayOn() {
    this.dispatch(commands.step(0n));
    if (this.waits) this.set({ helped: true });
    const act = this.#acts;
    const best = this.discovering ? undefined : await this.guide.findWay();
    const chosen =
      best && this.settings.way !== "0" ? await restOfChosenWay(this.state) : undefined;
    if (act !== this.#acts || !best?.left) return undefined;
    if (!chosen && this.settings.way !== "0") this.set({ way: "0" });
    return chosen ?? { ...best, source: /** @type {const} */ ("solution") };
  }

  /** @param {Command} command */
  #playAfter(command) {
    this.#interrupt();
    this.playback.start();
    this.#carryOut(command);
  }

  /** @param {bigint} steps */
  #advance(steps) {
    const isAtEnd = () => this.game.timeline.position === this.game.timeline.length;
    if (isAtEnd() && this.#walksOn) this.#carryOut(commands.walk(randomSeed()));
    const isStuck = isAtEnd();
    this.#carryOut(this.state.model.steps?.take(Number(steps)) ?? commands.step(steps), true);
    if (!isAtEnd() || (this.#walksOn && !isStuck)) return;
    this.playback.finish();
    this.#watch();
    this.#consultGuide();
  }

  /** @param {Command} command */
  #carryOut(command, isPlayed = false) {
    const before = this.game;
    if (before.isSolved) this.#solved.add(before.timeline.legs);
    this.store.dispatch(this.name, () => {
      const next = command(this.state);
      this.#game = next.game;
      return this.unvisited === "inked" ? next : keepingFinds(this.state, next);
    });
    const { rules, timeline } = this.game;
    const steps = timeline.position - before.timeline.position;
    if (rules !== before.rules || steps === 0n) return;
    const move = steps > 0n ? timeline.moveBefore() : before.timeline.moveBefore();
    const undone =
      move && timeline.legs === before.timeline.legs
        ? { ...move, from: move.to, to: move.from }
        : undefined;
    this.playback.animate(before.state, steps === 1n ? move : steps === -1n ? undone : undefined);
    if (move && (steps === 1n || isPlayed)) this.#reportMove(move);
  }

  /** @param {Move} move */
  #reportMove(move) {
    const { game, model } = this.state;
    const change = game.isSolved && model.afterSolving?.(this.state, this.guide.optimum);
    if (change) this.set(change);
    if (game.isSolved && this.waits && !this.discovering) this.set({ helped: true });
    this.dispatchEvent(new Event("move"));
    /** @type {(type: string, more?: object) => void} */
    const report = (type, more) => {
      const detail = { move, state: structuredClone(game.state), moves: game.timeline.count };
      this.store.dispatchEvent(new CustomEvent(type, { detail: { ...detail, ...more } }));
    };
    const isNewSolution = game.isSolved && !this.#solved.has(game.timeline.legs);
    report("move");
    if (isNewSolution) report("solved", { by: game.isOwnWork ? "reader" : "solver" });
  }

  /** @type {(state: GameState, job: Job) => Promise<any>} */
  async #narrate({ model, settings, game }, job) {
    const narration = await model.narration?.(settings, game, job);
    if (!narration || job.signal?.aborted) return undefined;
    const command = commands.narrate(narration.routes, narration.position);
    this.store.dispatch(this.name, () => command(this.state));
    return narration;
  }

  /** A state that a playback only passes is not the reader's attempt. */
  #watch() {
    const { state } = this;
    if (!state.model.judge || state === this.#judged || this.playback.playing) return;
    this.#judged = state;
    void this.verdict.run([state]);
  }

  /** @type {(state: GameState, job: Job) => Promise<import("./challenges.js").Verdict | undefined>} */
  async #judge(state, job) {
    const verdict = await state.model.judge?.(state, job);
    if (verdict?.change && !job.signal?.aborted) this.set(verdict.change);
    return verdict;
  }

  #consultGuide() {
    const [{ game, playback }, isWalk] = [this, this.game.source === "walk"];
    // Under other rules a search at every frame of a playback would be too much.
    const hasTime = !playback.playing || (game.rules.solvesAtOnce && !isWalk);
    this.guide.follow(game, playback.visible && hasTime);
  }

  #interrupt() {
    this.#acts += 1;
    this.playback.stop();
    this.hint = this.refusal = undefined;
  }
}
