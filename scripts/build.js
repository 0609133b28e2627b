import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";
import { buildWasm } from "./wasm.js";

await buildWasm();
await (await import("./dist.js")).buildDist();

rmSync(join(root, "types"), { recursive: true, force: true });
run("npx", ["tsc", "--project", "tsconfig.types.json"]);
// Symbol.dispose would fail the type check of any project that targets less than ESNext.
const glue = readFileSync(join(root, "www/api/generated/hanoi.d.ts"), "utf8");
mkdirSync(join(root, "types/api/generated"), { recursive: true });
writeFileSync(
  join(root, "types/api/generated/hanoi.d.ts"),
  glue.replace(/.*Symbol\.dispose.*\n/g, ""),
);
console.error("Built dist/ and types/.");
