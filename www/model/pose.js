import { readFigure } from "./codec/figure.js";

/**
 * Sets the challenge's board up for a thing to try. What has been met stays so.
 * @param {import("./figure-controller.js").FigureController} controller
 * @param {Omit<import("./challenges.js").Task, "ask" | "answer">} task
 */
export async function pose({ store, name, state }, { id, aim, count, board }) {
  const fields = Object.entries({ ...board, id, aim, count, met: state.settings.met });
  const written = fields.map(([field, value]) => [field, String(value)]);
  const posed = await readFigure(state.model, Object.fromEntries(written));
  store.dispatch(name, () => posed);
}
