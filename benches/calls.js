// Ways to write a case. Its `ours` sets up the input and returns the call to time. Its `peer` is one of
// { js }, set up likewise; { pathfinding: puzzle }; { layers: discs }; or { python, graph }.
import { solve } from "hanoi-atlas";

export const call = (name, run, peer) => ({ name, ours: () => run, peer });

export const solving = (name, puzzle, job) =>
  call(`solve: ${name}`, async () => {
    const solution = await solve(puzzle, job);
    return solution?.proven === false ? `≤ ${solution.length}` : Number(solution?.length ?? -1);
  });

export const racing = (name, puzzle, job) => ({
  ...solving(name, puzzle, job),
  peer: { pathfinding: puzzle },
});
