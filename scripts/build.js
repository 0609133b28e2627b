import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";
import { buildWasm } from "./wasm.js";

await buildWasm();
await (await import("./dist.js")).buildDist();

rmSync(join(root, "types"), { recursive: true, force: true });
run("npx", ["tsc", "--project", "tsconfig.types.json"]);
cpSync(join(root, "www/api/generated/hanoi.d.ts"), join(root, "types/api/generated/hanoi.d.ts"));
console.error("Built dist/ and types/.");
