import { startEngine } from "../../www/api/runtime/engine.js";
import { readPastedLink } from "../../www/model/codec/page.js";
import { mainFigure } from "../../www/model/place.js";
import { Store } from "../../www/model/store.js";

await startEngine();

/** Frames are run by hand. */
export const frames = new Map();
let [lastFrame, now] = [0, 0];
globalThis.requestAnimationFrame = (callback) => frames.set(++lastFrame, callback) && lastFrame;
globalThis.cancelAnimationFrame = (frame) => frames.delete(frame);

export function pass(seconds) {
  for (const end = now + 1000 * seconds; now < end; now += 20) {
    for (const [frame, callback] of [...frames]) if (frames.delete(frame)) callback(now);
  }
}

/** The controller of a link's main figure, in a store of its own unless one is given. */
export async function open(link, store = new Store()) {
  await store.open(readPastedLink(link));
  const controller = store.controller(mainFigure(store.page.frame));
  await controller.narrated;
  return controller;
}

/** The same, on screen, once the guide has nothing more to find. */
export async function show(link) {
  const controller = await open(link);
  controller.showOn({ visible: true, reducedMotion: false });
  await guided();
  return controller;
}

/** Searches of small puzzles end without leaving the present task. */
export const guided = () => new Promise(setImmediate);

export const label = ({ game }) => game.rules.label(game.state);

/** Makes moves such as "AC AB". */
export function play(controller, moves) {
  for (const move of moves.split(" ")) {
    const verdict = controller.move(...[...move].map((peg) => "ABCDE".indexOf(peg)));
    if (verdict.refusal) throw new Error(verdict.reason);
  }
}
