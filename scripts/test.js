// Everything that CI checks, cheapest first.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";
import { chromiumFlags, needChromedriver, needChromium, needWasmPack } from "./toolchain.js";

await import("./build.js");
needWasmPack();
const [chromium, chromedriver] = [needChromium(), needChromedriver()];

/** @type {(title: string, program: string, args: string[]) => void} */
function check(title, program, args) {
  console.log(`\n== ${title}`);
  run(program, args, { stdio: ["ignore", "inherit", "inherit"] });
}

const binding = ["--package", "hanoi-wasm", "--target", "wasm32-unknown-unknown"];
check("rustfmt", "cargo", ["fmt", "--all", "--check"]);
check("Prettier", "npx", ["prettier", "--check", "."]);
check("ESLint", "npx", ["eslint", "--max-warnings", "0"]);
check("TypeScript", "npx", ["tsc"]);
check("Clippy", "cargo", [
  "clippy",
  "--workspace",
  "--all-targets",
  "--locked",
  "--",
  "-D",
  "warnings",
]);
check("Clippy, for wasm", "cargo", ["clippy", ...binding, "--all-targets", "--", "-D", "warnings"]);
check("The core", "cargo", ["test", "--package", "hanoi-core", "--locked"]);
check("The core as a crate", "cargo", [
  "package",
  "--package",
  "hanoi-core",
  "--allow-dirty",
  "--quiet",
]);

const capabilities = { "goog:chromeOptions": { binary: chromium, args: chromiumFlags } };
writeFileSync(join(root, "crates/hanoi-wasm/webdriver.json"), JSON.stringify(capabilities));
const headless = ["--mode", "no-install", "--headless", "--chrome", "--chromedriver", chromedriver];
check("The binding, in Chromium", "wasm-pack", ["test", ...headless, "crates/hanoi-wasm"]);

const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" });
const tests = files.filter((file) => file.endsWith(".test.js")).map((file) => join("tests", file));
check("The package and the built site", process.execPath, [
  "--test",
  "--test-concurrency=1",
  "--test-reporter=spec",
  ...tests.sort(),
]);
