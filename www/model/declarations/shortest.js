import { olive } from "../../api/classical.js";
import { preset } from "../../api/presets.js";
import { prose, whole } from "../codec/fields.js";
import { LINES, runLines } from "../procedure.js";
import { declare, EDITABLE, shortestSolution } from "./declare.js";

/** The monks' moves a second, from one a day to a trillion. */
export const RATES = [1 / 86_400, 1 / 3600, 1 / 60, 1, 10, 100, 1e3, 1e6, 1e9, 1e12];

/** The most discs that a rule reads one by one. */
export const MOST_READ = 12;
const DISCS_READ = { read: whole(MOST_READ, 1, MOST_READ) };

export default {
  legend: declare({
    setup: { rate: whole(RATES.indexOf(1), 0, RATES.length - 1), since: prose("1883-01-01") },
    puzzle: () => ({ discs: 64 }),
    isOnlyWatched: true,
    async narration({ rate, since }, game, job) {
      const seconds = (Date.now() - Date.parse(since)) / 1000 || 0;
      const { routes } = await shortestSolution({}, game, job);
      return { routes, position: BigInt(Math.floor(seconds * RATES[rate])) };
    },
  }),
  doubling: declare({ settings: { discs: whole(8, 1, 64) } }),
  recursion: declare({
    setup: { discs: whole(3, 1, 6) },
    settings: { step: whole(0, 0, LINES.length * 2 ** 6) },
    puzzle: ({ discs }) => ({ discs }),
    narration: shortestSolution,
    steps: { perMove: LINES.length, take: runLines },
    speed: ({ rules }) => Math.max(0.3, 2 ** rules.discs / 40),
  }),
  olive: declare({
    setup: { discs: whole(4, 1, 10) },
    puzzle: ({ discs }) => ({ discs }),
    narration: async ({ discs }, _, job) => ({ routes: [await olive(discs, job)] }),
  }),
  binary: declare({
    setup: { discs: whole(4, 1, 10) },
    puzzle: ({ discs }) => ({ discs }),
    narration: shortestSolution,
    speed: () => 0.8,
  }),
  ionah: declare({
    setup: { discs: whole(4, 1, 10) },
    puzzle: ({ discs }) => preset("ionah", discs),
  }),
  abandoned: declare({
    setup: { discs: whole(4, 2, 64) },
    puzzle: ({ discs }) => ({ discs, from: "ABB".padEnd(discs, "C").slice(0, discs) }),
  }),
  "on-path": declare({
    setup: { discs: whole(4, 2, MOST_READ) },
    settings: DISCS_READ,
    puzzle: ({ discs }) => ({ discs, from: "".padEnd(discs, "ABBA") }),
    isUnaided: () => true,
  }),
  "two-routes": declare({
    setup: { discs: whole(3, 2, 64) },
    settings: EDITABLE,
    puzzle: ({ discs }) => ({ discs, from: "A".padEnd(discs, "B"), to: "B".padEnd(discs, "A") }),
  }),
  automaton: declare({
    setup: { discs: whole(5, 2, MOST_READ) },
    settings: DISCS_READ,
    puzzle: ({ discs }) => ({
      discs,
      from: "".padEnd(discs, "ABCBC"),
      to: "".padEnd(discs, "BAABB"),
    }),
    isUnaided: () => true,
  }),
  "mean-distance": declare({ settings: { discs: whole(5, 1, 64) } }),
};
