import { flag, real, whole } from "../codec/fields.js";
import { declare } from "./declare.js";

export default {
  explore: declare({
    setup: { discs: whole(3, 1, 5) },
    settings: { explore: flag(true) },
    puzzle: ({ discs }) => ({ discs }),
    isUnaided: () => true,
    isOpenEnded: () => true,
  }),
  "three-copies": declare({ settings: { discs: whole(2, 1, 5), step: real(3, 0, 3) } }),
  "edge-rule": declare({
    setup: { discs: whole(4, 2, 6) },
    puzzle: ({ discs }) => ({ discs, from: "ACBACC".slice(-discs) }),
  }),
  gasket: declare({
    setup: { discs: whole(64, 1, 64) },
    settings: { distance: flag() },
    puzzle: ({ discs }) => ({ discs }),
  }),
  pascal: declare({ settings: { discs: whole(3, 1, 6), edges: flag(true) } }),
};
