// Builds www/api/generated: both modules of wasm, their glue, the presets, and the worker as one classic script.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, root, run } from "./shell.js";
import { needPackages, needRust, needWasmBindgen } from "./toolchain.js";

const generated = join(root, "www/api/generated");

export async function buildWasm() {
  needPackages();
  needRust();
  needWasmBindgen();
  buildModule("hanoi", "release", []);
  buildModule("hanoi-small", "small", ["--no-default-features"]);
  // As a module, since Safari 16 cannot import JSON.
  const presets = readFileSync(join(root, "crates/hanoi-core/data/presets.json"), "utf8");
  writeFileSync(join(generated, "presets.js"), `export default ${presets}`);
  await bundleWorker();
}

/** @type {(name: string, profile: string, features: string[]) => void} */
function buildModule(name, profile, features) {
  // Panic messages name source files, and should not name the builder's home.
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  const config = `target.wasm32-unknown-unknown.rustflags=${flags}`;
  const target = ["--target", "wasm32-unknown-unknown", "--config", config, "--profile", profile];
  run("cargo", ["build", "--locked", "--package", "hanoi-wasm", ...features, ...target]);

  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  const built = join(
    metadata.target_directory,
    "wasm32-unknown-unknown",
    profile,
    "hanoi_wasm.wasm",
  );
  const stamp = join(generated, `.${name}-built-from`);
  const digest = createHash("sha256").update(readFileSync(built)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  const naming = ["--out-dir", generated, "--out-name", name, "--omit-default-module-path"];
  run("wasm-bindgen", [built, "--target", "web", "--remove-name-section", ...naming]);
  writeFileSync(stamp, digest);
}

/** Module workers cannot start from a blob on `file://` or in a sandbox; classic ones can. */
async function bundleWorker() {
  const { build } = await import("vite");
  const entry = join(root, "www/api/platform/browser-worker.js");
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      lib: { entry, formats: ["iife"], name: "worker", fileName: () => "worker.js" },
      outDir: generated,
      emptyOutDir: false,
      copyPublicDir: false,
    },
  });
}
