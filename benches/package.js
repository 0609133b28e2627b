// The package in Node, against its peers.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { layout } from "hanoi-atlas";
import { attempt, root, run } from "../scripts/shell.js";
import { startEngine } from "../www/api/runtime/engine.js";
import { Rules } from "../www/api/rules.js";
import { packageCases } from "./package-cases.js";

const SECONDS_ALLOWED = 120;
const KILOBYTES_ALLOWED = 8_000_000;
const scratch = join(root, "target/bench");
const python = join(scratch, "python/bin/python");
const PYTHON_PEERS = { stress: "s_gd2", direct: "SciPy spsolve", cg: "SciPy cg, mean only" };

/** Wasm reserves far more addresses than it uses, so the cap is on data and not on addresses. */
function measure(program, ...args) {
  const capped = ["-c", `ulimit -d ${KILOBYTES_ALLOWED} && exec "$@"`, "sh", program, ...args];
  const env = {
    ...process.env,
    OMP_NUM_THREADS: "1",
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
  };
  return JSON.parse(
    execFileSync("sh", capped, {
      cwd: root,
      env,
      encoding: "utf8",
      timeout: 1000 * SECONDS_ALLOWED,
    }),
  );
}

function native(method, input) {
  const runs = [measure(join(root, "target/release/hanoi-peers"), method, JSON.stringify(input))];
  while (runs.length < 5 && runs[0].ms < 200)
    runs.push(measure(join(root, "target/release/hanoi-peers"), method, JSON.stringify(input)));
  return runs.sort((first, second) => first.ms - second.ms)[Math.floor(runs.length / 2)];
}

/** The better of the crate's two searches. The one-sided one is tried only where it can fit. */
function pathfinding(puzzle) {
  const rules = new Rules(puzzle);
  const methods = rules.pegs ** rules.discs < 2e7 ? ["bidirectional", "bfs"] : ["bidirectional"];
  const runs = methods.map((method) => ({
    name: `pathfinding ${method}`,
    ...native(method, puzzle),
  }));
  return runs.sort((first, second) => first.ms - second.ms)[0];
}

async function inPython({ python: method, graph }, judge) {
  const installed = join(scratch, "python/installed");
  if (!existsSync(installed)) {
    const install = ["-m", "pip", "install", "--quiet", "scipy", "s_gd2"];
    if (!attempt("python3", ["-m", "venv", join(scratch, "python")]) || !attempt(python, install))
      return undefined;
    writeFileSync(installed, "");
  }
  writeFileSync(join(scratch, "edges"), (await layout(graph)).edges);
  const outcome = measure(python, "benches/peers/peers.py", method, join(scratch, "edges"));
  return {
    name: PYTHON_PEERS[method],
    ...outcome,
    answer: judge ? await judge(outcome.answer) : outcome.answer,
  };
}

export async function* benchPackage(seed, wanted) {
  mkdirSync(scratch, { recursive: true });
  run("cargo", ["build", "--release", "--quiet", "--package", "hanoi-peers"]);
  await startEngine();
  for (const [index, { name, peer = {}, judge }] of packageCases(seed).entries()) {
    if (!wanted.test(name)) continue;
    const inNode = (side) => measure(process.execPath, "benches/measure.js", seed, index, side);
    const ours = inNode("ours");
    const theirs =
      (peer.js && { name: peer.name, ...inNode("peer") }) ||
      (peer.pathfinding && pathfinding(peer.pathfinding)) ||
      (peer.layers && { name: "native bit arrays", ...native("layers", peer.layers) }) ||
      (peer.python && (await inPython(peer, judge)));
    if (typeof theirs?.answer === "number" && Math.abs(theirs.answer / ours.answer - 1) > 1e-5) {
      throw new Error(
        `${name}: ours gives ${ours.answer}, but ${theirs.name} gives ${theirs.answer}.`,
      );
    }
    yield { name, ...ours, peer: theirs || undefined };
  }
}
