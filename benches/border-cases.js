// Sizes on both sides of each border between two methods, or between an answer and a refusal.
import * as hanoi from "hanoi-atlas";
import { call, racing, solving } from "./calls.js";

const { preset } = hanoi;

const fourPegs = (discs, rules) => ({ discs, pegs: 4, ...rules });
const orRefused = (promise) => promise.catch((error) => error.code);
const each = (sizes, caseOf) => sizes.map((discs) => caseOf(discs, `${discs} discs`));

function afterOneMove(puzzle) {
  const from = structuredClone(puzzle.from);
  from[1].push(from[0].pop());
  return { ...puzzle, from };
}

/** A job that is timed while walks keep the machine busy. */
const besideWalks = (walks) => ({
  name: `jobs: four pegs, 12 discs, layers beside ${walks} long walks`,
  ours: () => async () => {
    const stop = new AbortController();
    for (let walk = 0; walk < walks; walk++)
      hanoi.randomWalk({ discs: 13 }, { signal: stop.signal }).catch(() => {});
    return (await hanoi.distanceLayers(fourPegs(12)).finally(() => stop.abort())).length;
  },
});

export function borderCases({ state }) {
  const pair = (discs, pegs, rules) => ({
    discs,
    pegs,
    from: state(discs, pegs),
    to: state(discs, pegs),
    ...rules,
  });
  const ring = (pegs) => Array.from({ length: pegs }, (_, peg) => [peg, (peg + 1) % pegs]);
  const chances = (name, puzzle, moves) =>
    call(`hittingProbability: ${name}`, () =>
      orRefused(hanoi.hittingProbability(puzzle, moves).then((found) => found.at(-1))),
    );
  const points = (count, step) => Array.from({ length: count }, (_, at) => (at + 1) * step);
  const ways = (name, puzzle) =>
    call(`shortestWays: ${name}`, () =>
      orRefused(hanoi.shortestWays(puzzle).then(({ count }) => Number(count))),
    );
  const diameter = (name, puzzle) =>
    call(`graphStats: diameter, ${name}`, async () => {
      const found = (await hanoi.graphStats(puzzle)).diameter;
      return found === undefined ? "none" : Number(found);
    });

  return [
    ...each([17, 64], (discs, size) => solving(`star, ${size}`, preset("star", discs))),
    racing("one-way cycle, 11 discs", preset("cycle", 11)),
    ...each([14, 15, 16, 21, 64], (discs, size) =>
      solving(`one-way cycle, ${size}`, preset("cycle", discs)),
    ),
    ...each([16, 17, 18, 23, 64], (discs, size) =>
      solving(`four in a row, ${size}`, preset("row", discs)),
    ),
    solving("four pegs, 30 discs, a peg one short", fourPegs(30, { capacities: [30, 29, 30, 30] })),
    solving("four pegs, 30 discs, slack 1", fourPegs(30, { slack: 1 })),
    solving("three pegs, 30 discs, slack 1", { discs: 30, slack: 1 }),
    solving("three pegs, 30 discs, a peg two short", { discs: 30, capacities: [30, 28, 30] }),
    solving("Antwerpen, 5 a tower, after one move", afterOneMove(preset("antwerpen", 5))),
    solving("four pegs, 18 discs, random pair", pair(18, 4)),
    solving("four pegs, 64 discs, lift 3, random pair", pair(64, 4, { lift: 3 })),
    solving("six pegs in a ring, 64 discs, random pair", pair(64, 6, { arcs: ring(6) })),
    solving(
      "ten pegs in a ring, 64 discs, slack and lift",
      pair(64, 10, { arcs: ring(10), slack: 1, lift: 2 }),
    ),
    solving("six pegs, 8 discs, tower", { discs: 8, pegs: 6 }),
    solving("four pegs, 12 discs, 100 goals", {
      ...pair(12, 4),
      to: { anyOf: points(100, 0).map(() => state(12, 4)) },
    }),

    ways("64 discs, random pair", pair(64, 3)),
    ...each([7, 14, 20], (discs, size) => ways(`four pegs, ${size}`, fourPegs(discs))),
    ways("London, 7 balls", { ...preset("london", 7) }),
    call("distances: four pegs, 10 discs", async () =>
      (await hanoi.distances(fourPegs(10))).at(-1),
    ),
    call("legalMoves: 64 discs", async () => (await hanoi.legalMoves(pair(64, 10))).length),
    ...each([7, 11, 12, 13], (discs, size) => diameter(`four pegs, ${size}`, fourPegs(discs))),
    diameter("one-way cycle, 8 discs", preset("cycle", 8)),
    ...each([18, 19], (discs, size) =>
      call(`distanceLayers: four pegs, ${size}`, () =>
        orRefused(hanoi.distanceLayers(fourPegs(discs)).then((layers) => layers.length)),
      ),
    ),
    ...[255, 256, 1e6].map((distance) =>
      call(
        `statesAt: 64 discs, distance ${distance}`,
        async () => (await hanoi.statesAt({ discs: 64 }, distance)).count,
      ),
    ),

    call("walkField: 13 discs", async () => (await hanoi.walkField({ discs: 13 }, "moves"))[0]),
    chances("8 discs, 100,000 points", { discs: 8 }, points(100_000, 30)),
    chances("64 discs, 100,000 points", { discs: 64 }, points(100_000, 4e40)),
    chances("four pegs, 20 discs, 1 and 10 moves", fourPegs(20), [1, 10]),
    chances("cyclic, 11 discs, 10¹² moves", preset("cyclic", 11), [1e12]),
    call("randomWalk: 20 discs", () => orRefused(hanoi.randomWalk({ discs: 20 }))),
    ...[0, 3, 10].map(besideWalks),
    call("jobs: aborting 100 walks", async () => {
      const stop = new AbortController();
      const job = { signal: stop.signal, onProgress: () => stop.abort() };
      await Promise.allSettled(points(100, 0).map(() => hanoi.randomWalk({ discs: 13 }, job)));
    }),
  ];
}
