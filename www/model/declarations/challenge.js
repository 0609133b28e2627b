import { AIDED, AIMS, OPEN_ENDED } from "../challenges.js";
import { list, oneOf, whole, word } from "../codec/fields.js";
import { declare, EDITABLE } from "./declare.js";

const challenge = declare({
  settings: {
    id: word(),
    aim: oneOf(.../** @type {(keyof typeof AIMS)[]} */ (Object.keys(AIMS))),
    count: whole(7, 1, 1e9),
    met: list(),
    ...EDITABLE,
  },
  puzzle: () => ({ discs: 3 }),
  takesAnyPuzzle: true,
  isUnaided: ({ aim }) => !AIDED.includes(aim),
  isOpenEnded: ({ aim }) => OPEN_ENDED.includes(aim),
  async judge(state, job) {
    const { id, aim, count, met } = state.settings;
    const verdict = await AIMS[/** @type {keyof typeof AIMS} */ (aim)](state, count, job);
    const isNew = verdict.status === "met" && id && !met.includes(id);
    return { ...verdict, change: isNew ? { met: [...met, id] } : undefined };
  },
});

export default { challenge };
