// Every way in which a figure's state can change. Each function makes a command for the store.
import { sameState } from "../api/rules.js";
import { readFields, writeFields } from "./codec/fields.js";
import { readEnds, writePuzzle } from "./codec/puzzle.js";
import { initialState } from "./figure-state.js";
import { Game } from "./game/game.js";
import { Timeline, whole } from "./game/timeline.js";

/** @import { Route } from "../api/route.js" */
/** @import { Move, Puzzle, Stacks } from "../api/types.js" */
/** @import { FigureState, GameState, Settings, Snapshot } from "./figure-state.js" */
/** @import { Source, Span } from "./game/timeline.js" */
/** @typedef {(state: GameState) => GameState} Command */

/** How many edits can be undone. Moves are on the timeline, and have no such limit. */
const MAX_UNDO = 200;
/** A walk is drawn in legs, each twice as long as the last. */
const [FIRST_WALK_LEG, LONGEST_WALK_LEG] = [256, 8192];

/**
 * Changes some settings. Those that set the game up begin a new one.
 * @param {Settings} change
 * @returns {(state: FigureState) => FigureState}
 */
export const configure = (change) => (state) => {
  const { model, game } = state;
  const settings = { ...state.settings, ...change };
  if (!game || !model.puzzle) return { ...state, settings };
  if (Object.keys(model.setup).some((name) => settings[name] !== state.settings[name])) {
    const puzzle = model.takesAnyPuzzle ? game.puzzle : model.puzzle(settings);
    return { ...edited({ ...state, game }, Game.of(puzzle)), settings };
  }
  const hidesHelp = settings.discover !== state.settings.discover && settings.discover !== "false";
  if (!hidesHelp) return { ...state, settings };
  // Neither the timeline nor Undo may give the solution away.
  const firstHelp = (/** @type {Game} */ { timeline }) =>
    timeline.legs.find(({ source }) => source === "solution" || source === "shown");
  const help = firstHelp(game);
  const kept = help ? game.with(game.timeline.upTo(help.position)) : game;
  const undo = state.undo.filter((edit) => !firstHelp(edit.game));
  return { ...state, settings, game: kept, undo, redo: [] };
};

/**
 * Begins another puzzle. A bad one throws.
 * @type {(puzzle: Puzzle) => Command}
 */
export const load = (puzzle) => (state) => edited(state, Game.of(puzzle));

/**
 * Starts afresh with a host's puzzle or, in a figure that has its own, with what fits of it.
 * @type {(puzzle: Puzzle) => (state: FigureState) => FigureState}
 */
export const impose =
  (puzzle) =>
  ({ model, settings }) => {
    const game = Game.of(puzzle);
    if (model.takesAnyPuzzle) return { ...initialState(model, settings), game };
    const stated = writePuzzle(game.puzzle);
    const fresh = initialState(
      model,
      readFields(model.fields, { ...writeFields(model.fields, settings), ...stated }),
    );
    return { ...fresh, game: fresh.game && Game.of({ ...fresh.game.puzzle, ...readEnds(stated) }) };
  };

/** @type {(end: "from" | "to", stacks: Stacks) => Command} */
export const setEnd = (end, stacks) => (state) =>
  load({ ...state.game.puzzle, [end]: stacks })(state);

/**
 * Draws a start or a goal that is neither of the old ones, where the puzzle has such a state.
 * @type {(end: "from" | "to", seed: number) => Command}
 */
export const shuffle = (end, seed) => (state) => {
  const { rules, start, goals } = state.game;
  const draws = Array.from({ length: 8 }, (_, draw) => rules.shuffled((seed + draw) >>> 0));
  const isNew = (/** @type {Stacks} */ drawn) =>
    ![start, ...goals].some((old) => sameState(old, drawn));
  return setEnd(end, draws.find(isNew) ?? draws[0])(state);
};

/** @type {() => Command} */
export const reset = () => (state) => {
  const { game } = state;
  if (game.followsNarration || game.timeline.length === 0n) return seek(0n)(state);
  return edited(state, game.with(game.narration?.at(0n) ?? new Timeline(game.start)));
};

/**
 * Makes a legal move.
 * @type {(move: Move) => Command}
 */
export const move = (made) => (state) =>
  rewritten(state, state.game.timeline.withMove(state.game.rules, made).atEnd());

/** @type {(target: Stacks) => Command} */
export const jump = (target) => (state) =>
  rewritten(state, state.game.timeline.withJump(target).atEnd());

/**
 * Lays some moves ahead, to be played.
 * @type {(span: Span, source: Source) => Command}
 */
export const lay = (span, source) => (state) =>
  rewritten(state, state.game.timeline.withSpan(span, source));

/**
 * Lays random moves ahead. They carry on any walk that has led here, and end early at a goal.
 * @type {(seed: number) => Command}
 */
export const walk = (seed) => (state) => {
  const { rules, timeline, goals } = state.game;
  const last = timeline.position === timeline.length ? timeline.legBefore() : undefined;
  const [ownSeed, length] =
    last?.seed === undefined
      ? [seed, FIRST_WALK_LEG]
      : [
          (last.seed + 1) >>> 0,
          Math.min(Math.max(2 * Number(last.length), FIRST_WALK_LEG), LONGEST_WALK_LEG),
        ];
  const route = rules.wander(state.game.state, goals, length, ownSeed);
  return rewritten(state, timeline.withSpan(whole(route), "walk", ownSeed));
};

/**
 * Starts afresh with a tour ahead, from wherever that begins.
 * @type {(route: Route) => Command}
 */
export const tour = (route) => (state) => {
  const [{ game }, first] = [state, route.stateAt(0n)];
  const fresh = new Timeline(game.start);
  const placed = sameState(first, game.start) ? fresh : fresh.withJump(first).atEnd();
  return edited(state, game.with(placed.withSpan(whole(route), "tour")));
};

/**
 * Gives a game the route that its figure tells of. A position from a link is kept.
 * @type {(routes: Route[], position?: bigint) => Command}
 */
export const narrate =
  (routes, position = 0n) =>
  (state) => {
    const { game, undo } = state;
    const narration = game.along(routes).at(position);
    const narrated = (/** @type {Timeline} */ timeline) =>
      new Game({ ...game, narration }, timeline);
    if (game.timeline.length > 0n)
      return { ...state, game: narrated(game.placeOn(narration) ?? game.timeline) };
    // The edit that began this game lies where the narration opens.
    const edits = undo.map((edit) =>
      edit === undo.at(-1) ? { ...edit, position: narration.position } : edit,
    );
    return { ...state, game: narrated(narration), undo: edits };
  };

/** @type {(position: bigint) => Command} */
export const seek = (position) => (state) => ({
  ...state,
  settings: "edit" in state.settings ? { ...state.settings, edit: "none" } : state.settings,
  game: state.game.with(state.game.timeline.at(position)),
});

/** @type {(steps: bigint) => Command} */
export const step = (steps) => (state) => seek(state.game.timeline.position + steps)(state);

/**
 * Takes back a step or, where the last edit left the game, that edit.
 * @type {() => Command}
 */
export const undo = () => (state) => {
  const edit = state.undo.at(-1);
  if (!edit || state.game.timeline.position > edit.position) return step(-1n)(state);
  const redo = [...state.redo, snapshot(state, edit.game)];
  return { ...restored(state, edit), undo: state.undo.slice(0, -1), redo };
};

/** @type {() => Command} */
export const redo = () => (state) => {
  const edit = state.redo.at(-1);
  if (!edit || state.game.timeline.position < edit.position) return step(1n)(state);
  const undo = [...state.undo, snapshot(state, edit.game)];
  return { ...restored(state, edit), undo, redo: state.redo.slice(0, -1) };
};

/**
 * With another history of the same game, after which there is nothing to redo.
 * @type {(state: GameState, timeline: Timeline) => GameState}
 */
const rewritten = (state, timeline) =>
  seek(timeline.position)({ ...state, game: state.game.with(timeline), redo: [] });

/**
 * With another game, in a way that can be undone.
 * @type {(state: GameState, game: Game) => GameState}
 */
function edited(state, game) {
  const undo = [...state.undo.slice(1 - MAX_UNDO), snapshot(state, game)];
  return { ...state, game, undo, redo: [] };
}

/** @type {(state: GameState, next: Game) => Snapshot} */
function snapshot({ model, settings, game }, next) {
  const setup = Object.fromEntries(Object.keys(model.setup).map((name) => [name, settings[name]]));
  return { setup, game, position: next.timeline.position };
}

/** @type {(state: GameState, snapshot: Snapshot) => GameState} */
const restored = (state, { setup, game }) => ({
  ...state,
  settings: { ...state.settings, ...setup },
  game,
});
