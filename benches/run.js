// npm run bench [-- --seed N] [--only PATTERN] prints one table, in Markdown.
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, only: { type: "string", default: "" } },
});
const [seed, wanted] = [Number(values.seed), new RegExp(values.only, "i")];

await import("../scripts/build.js");
const [{ benchPackage }, { benchPage }] = await Promise.all([
  import("./package.js"),
  import("./page.js"),
]);

const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const time = (ms) => (ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`);
const memory = (mb) => (mb === undefined ? "" : `${Math.round(mb)} MB`);
const result = (answer) =>
  typeof answer === "number" && (answer > 1e9 || !Number.isInteger(answer))
    ? answer.toPrecision(4)
    : String(answer ?? "");
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

row("Case", "Time", "Memory", "Result", "Peer", "Times as fast");
row(...Array(6).fill("---"));
for (const bench of [benchPackage, benchPage]) {
  for await (const { name, ms, mb, answer, peer } of bench(seed, wanted)) {
    const theirs =
      peer &&
      [
        peer.name,
        time(peer.ms),
        memory(peer.mb),
        ...(typeof peer.answer === "string" ? [peer.answer] : []),
      ].join(", ");
    row(
      name,
      time(ms),
      memory(mb),
      result(answer),
      theirs ?? "",
      peer ? rounded(peer.ms / ms) : "",
    );
  }
}
