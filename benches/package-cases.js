// The usual cases, at small and large sizes.
import * as hanoi from "hanoi-atlas";
import { dice } from "../tests/support/dice.js";
import { fillNgraph, normalisedStress, recursion, tableWalk } from "./baselines.js";
import { borderCases } from "./border-cases.js";
import { call, racing, solving } from "./calls.js";

const { preset, solve, layout, hittingTime } = hanoi;

export function packageCases(seed) {
  const { state, below } = dice(seed);
  /** Two random states with the largest disc on different pegs. */
  const pair = (discs, pegs = 3, rules = {}) => ({
    discs,
    pegs,
    from: `0${state(discs - 1, pegs)}`,
    to: `1${state(discs - 1, pegs)}`,
    ...rules,
  });
  const mean = (name, puzzle, peer) =>
    call(`hittingTime: ${name}`, async () => (await hittingTime(puzzle)).mean.value, peer);
  const layers = (name, puzzle, peer) =>
    call(`distanceLayers: ${name}`, async () => (await hanoi.distanceLayers(puzzle)).length, peer);
  const drawing = (name, puzzle, job, peer) =>
    call(`layout: ${name}`, async () => (await layout(puzzle, job)).order, peer);
  const repeated = (times, run) => async () => {
    for (let round = 0; round < times; round++) await run(round);
  };
  const count = (moves) => {
    let sum = 0;
    for (const move of moves) sum += move.count;
    return sum;
  };
  /** One trial after another, which keeps to one core, until so many moves are made. */
  const walking = (name, puzzle, moves, width) => ({
    name: `randomWalk: ${name}, ${moves / 1e6} million moves, one core`,
    ours: () => async () => {
      for (let [made, trial] = [0, 0]; made < moves; trial++) {
        made += (
          await hanoi.randomWalk(puzzle, {
            seed,
            trials: 1,
            firstTrial: trial,
            maxSteps: moves - made,
          })
        ).steps[0];
      }
    },
    peer: width && {
      name: "table loop",
      js: async () =>
        (
          (walk) => () =>
            void walk(moves)
        )(tableWalk(await layout(puzzle), width)),
    },
  });
  const onSolution = (name, puzzle, use, peer) => ({
    name,
    ours: async () =>
      (
        (solution) => () =>
          use(solution)
      )(await solve(puzzle)),
    peer,
  });
  const writers = {
    objects: (solution) => [...solution],
    "JSON on one line": (solution) => JSON.stringify([...solution]),
    "numbered sentences": (solution) =>
      [...solution]
        .map(({ disc, from, to }, index) => `Passo ${index + 1}: disco ${disc} da ${from} a ${to}`)
        .join("\n"),
  };
  const checking = (discs, format) => ({
    name: `checkMoves: ${(2 ** discs - 1).toLocaleString("en")} moves as ${format}`,
    async ours() {
      const list = await (writers[format] ?? hanoi.formatMoves)(await solve({ discs }), format);
      const size = format === "objects" ? "" : `, ${(list.length / 1e6).toPrecision(2)} MB of text`;
      return async () => (await hanoi.checkMoves({ discs }, list)).verdict + size;
    },
  });
  const squares = (name, letters, spell) => ({
    name: `findSquare: ${letters.toLocaleString("en")} ${name}`,
    ours: async () =>
      (
        (word) => () =>
          hanoi.findSquare(word)
      )(spell(await hanoi.hanoiWord("moves", letters))),
  });
  const [far, step, balls] = [pair(64), BigInt(below(2 ** 32)) << 20n, preset("london", 8)];
  const [fourByTen, fourBySix] = [
    { discs: 10, pegs: 4 },
    { discs: 6, pegs: 4 },
  ];
  const order = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    .map((disc) => [below(1000), disc])
    .sort(([a], [b]) => a - b)
    .map(([, disc]) => disc);
  const towers = {
    ...balls,
    from: [[], [], [1, 2, 3, 4, 5, 6, 7, 8]],
    to: [[], [], order.filter((disc) => disc <= 8)],
  };

  return [
    solving("64 discs, random pair", far),
    onSolution("moveAt: 64 discs", far, (solution) => void solution.moveAt(step)),
    onSolution("stateAt: 64 discs", far, (solution) => void solution.stateAt(step)),
    call(
      "solve: 1,000 calls, 3 discs",
      repeated(1000, () => solve({ discs: 3 })),
    ),
    call(
      "solve: 1,000 calls, London",
      repeated(1000, () => solve(preset("london"))),
    ),
    onSolution("iterating 1,048,575 moves", { discs: 20 }, count, {
      name: "generator",
      js: () => () => count(recursion(20, 0, 2)),
    }),
    onSolution("iterating 8,388,607 moves", { discs: 23 }, count),
    solving("cyclic, 64 discs, random pair", pair(64, 3, { arcs: preset("cyclic").arcs })),
    solving("Antwerpen, 21 a tower", preset("antwerpen", 21)),
    racing("Antwerpen, 4 a tower, general search", preset("antwerpen", 4), { method: "search" }),
    racing("four in a row, 11 discs, general search", preset("row", 11), { method: "search" }),
    racing("London, 8 balls, general search", towers, { method: "search" }),
    racing("four in a row, 11 discs", preset("row", 11)),
    racing("one-way cycle, 10 discs, random pair", pair(10, 4, { arcs: preset("cycle").arcs })),
    racing(
      "goal out of reach, 10 discs",
      pair(10, 4, {
        arcs: [
          [0, 2],
          [2, 0],
          [2, 3],
          [3, 2],
          [1, 0],
          [1, 3],
        ],
      }),
    ),
    solving("irregular, 10 discs", {
      discs: 10,
      irregular: true,
      from: [order.slice(0, 6), [], order.slice(6)],
    }),
    racing("four pegs, 10 discs, random pair", pair(10, 4)),
    ...[1, 2].map((draw) => racing(`four pegs, 14 discs, random pair ${draw}`, pair(14, 4))),
    solving("four pegs, 16 discs, random pair", pair(16, 4)),
    solving("five pegs, 13 discs, random pair", pair(13, 5)),
    solving("seven pegs, 11 discs, random pair", pair(11, 7)),
    solving("ten pegs, 9 discs, random pair", pair(9, 10)),
    solving("ten pegs, 64 discs, random pair", pair(64, 10)),
    solving("four pegs, 64 discs, tower", { discs: 64, pegs: 4 }),
    solving("Lucas, mixed", preset("lucas-mixed")),
    solving("Lucas, sorted", preset("lucas-sorted")),
    call("frameStewart: 64 discs, 5 pegs", async () => (await hanoi.frameStewart(64, 5)).split),
    call("candidateRoutes: 64 discs", async () => void (await hanoi.candidateRoutes(far))),
    call("olive: 16 discs", async () => Number((await hanoi.olive(16)).length)),
    call("meanDistance: 64 discs", async () => void (await hanoi.meanDistance(64))),

    layers("four pegs, 14 discs", { discs: 14, pegs: 4 }, { layers: 14 }),
    layers("four pegs, 15 discs", { discs: 15, pegs: 4 }),
    layers("four pegs, 16 discs", { discs: 16, pegs: 4 }),
    layers("four pegs, 16 discs, random start", pair(16, 4)),
    layers("London, 8 balls", balls),
    call(
      "statesAt: farthest, four pegs, 13 discs",
      async () => (await hanoi.statesAt({ discs: 13, pegs: 4 }, "farthest")).count,
    ),
    drawing(
      "12 discs",
      { discs: 12 },
      {},
      {
        name: "ngraph.graph",
        js: async () =>
          (
            (graph) => () =>
              fillNgraph(graph)
          )(await layout({ discs: 12 })),
      },
    ),
    drawing("13 discs", { discs: 13 }),
    drawing("four pegs, 8 discs", { discs: 8, pegs: 4 }),
    {
      ...call(
        "layout: four pegs, 6 discs, by stress",
        async () => (await layout(fourBySix, { method: "stress" })).positions,
        { python: "stress", graph: fourBySix },
      ),
      judge: async (positions) =>
        `stress ${normalisedStress(await layout(fourBySix), positions).toFixed(4)}`,
    },
    drawing("London", preset("london")),
    drawing("London, 6 balls", preset("london", 6)),
    call(
      "graphStats: ten pegs, 64 discs",
      async () => (await hanoi.graphStats({ discs: 64, pegs: 10 })).connected,
    ),
    call("graphStats: Antwerpen, 2 a tower", async () =>
      Number((await hanoi.graphStats(preset("antwerpen"))).diameter),
    ),
    call("graphStats: London, 7 balls", async () =>
      Number((await hanoi.graphStats(preset("london", 7))).order),
    ),
    call("hamiltonianPath: London, 4 balls", async () =>
      Number((await hanoi.hamiltonianPath(preset("london", 4))).length),
    ),
    call(
      "exportGraph: 9 discs",
      async () => void (await hanoi.exportGraph({ discs: 9 }, "graphml")),
    ),

    mean("64 discs, random pair", far),
    mean("12 discs", { discs: 12 }, { python: "direct", graph: { discs: 12 } }),
    mean("four pegs, 8 discs", { discs: 8, pegs: 4 }),
    mean("four pegs, 10 discs", fourByTen, { python: "cg", graph: fourByTen }),
    mean("one-way cycle, 8 discs", preset("cycle", 8)),
    mean("London", preset("london")),
    call(
      "hittingProbability: 64 discs, 100 points",
      async () =>
        void (await hanoi.hittingProbability(
          { discs: 64 },
          Array.from({ length: 100 }, (_, at) => at * 4e43),
        )),
    ),
    call(
      "hittingProbability: four pegs, 5 discs, 20,000 moves",
      async () => (await hanoi.hittingProbability({ discs: 5, pegs: 4 }, [20_000]))[0],
    ),
    call("resistance: 64 discs, random pair", async () => (await hanoi.resistance(far)).value),
    call("walkField: 8 discs", async () => (await hanoi.walkField({ discs: 8 }, "moves"))[0]),
    walking("12 discs", { discs: 12 }, 5e8, 3),
    walking("four pegs, 10 discs", fourByTen, 1e8, 6),
    call(
      "randomWalk: 8 discs, 2,000 walks, every core",
      async () => (await hanoi.randomWalk({ discs: 8 }, { seed, trials: 2000 })).mean,
    ),
    call(
      "randomWalk: London, a million walks, every core",
      async () => (await hanoi.randomWalk(preset("london"), { seed, trials: 1e6 })).mean,
    ),

    checking(3, "text"),
    checking(17, "text"),
    ...["text", "csv", "json", ...Object.keys(writers)].map((format) => checking(20, format)),
    call("checkMoves: one move, where the search is hopeless", async () => {
      const puzzle = { discs: 30, pegs: 4, capacities: [30, 20, 20, 30] };
      return (await hanoi.checkMoves(puzzle, "A to B")).verdict;
    }),
    onSolution(
      "formatMoves: 1,048,575 moves",
      { discs: 20 },
      async (solution) => void (await hanoi.formatMoves(solution)),
    ),
    call("hanoiWord: 1,000,000 letters", async () => (await hanoi.hanoiWord("moves", 1e6)).length),
    squares("numbers", 1e6, (word) => word),
    squares("numbers", 1e7, (word) => word),
    squares("letters", 1e6, (word) => word.map((letter) => "abcABC"[letter]).join("")),
    squares("letters with accents", 1e6, (word) =>
      word.map((letter) => ["a", "b", "c", "a\u0305", "b\u0305", "c\u0305"][letter]).join(""),
    ),
    ...borderCases(dice(seed)),
  ];
}
