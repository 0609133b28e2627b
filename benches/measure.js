// Measures one side of one case in a process of its own, and prints the outcome as JSON.
import { readFileSync, writeFileSync } from "node:fs";
import { solve } from "hanoi-atlas";
import { packageCases } from "./package-cases.js";

/** A quick call is repeated for this long, and its median taken. */
const SAMPLING_MILLISECONDS = 600;

const [seed, index, side] = process.argv.slice(2);
const { ours, peer, judge } = packageCases(Number(seed))[index];
// On Linux, the usual figure never falls below that of the process that started this one.
const ownPeak = () => /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
const peak = () =>
  (process.platform === "linux" ? ownPeak() : process.resourceUsage().maxRSS) * 1.024e-3;

await solve({ discs: 1 });
const run = await (side === "ours" ? ours : peer.js)();
// The peak of making the input would hide that of the call.
if (process.platform === "linux") writeFileSync("/proc/self/clear_refs", "5");
const [before, times] = [peak(), []];
let [answer, mb] = [];
while (times.length < 1000 && times.reduce((sum, time) => sum + time, 0) < SAMPLING_MILLISECONDS) {
  const began = performance.now();
  answer = await run();
  times.push(performance.now() - began);
  mb ??= peak() - before;
}
const ms = times.sort((first, second) => first - second)[Math.floor((times.length - 1) / 2)];
console.log(JSON.stringify({ ms, mb, answer: judge ? await judge(answer) : answer }));
