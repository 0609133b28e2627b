// Everything that CI checks, cheapest first. With --quick, only the tests that need no browser.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";
import { chromiumFlags, needChromium, needWasmPack, wantChromedriver } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

const CORE = ["--package", "hanoi-core"];

/** @type {(title: string, program: string, args: string[]) => void} */
function check(title, program, args) {
  console.log(`\n== ${title}`);
  run(program, args, { stdio: ["ignore", "inherit", "inherit"] });
}

function lint() {
  const strictly = ["--all-targets", "--locked", "--", "-D", "warnings"];
  const binding = ["--package", "hanoi-wasm", "--target", "wasm32-unknown-unknown"];
  check("rustfmt", "cargo", ["fmt", "--all", "--check"]);
  check("Prettier", "npx", ["prettier", "--check", "."]);
  check("ESLint", "npx", ["eslint", "--max-warnings", "0"]);
  check("TypeScript", "npx", ["tsc"]);
  check("Clippy", "cargo", ["clippy", "--workspace", "--all-features", ...strictly]);
  check("Clippy, for the crate alone", "cargo", ["clippy", ...CORE, ...strictly]);
  check("Clippy, for wasm", "cargo", ["clippy", ...binding, ...strictly]);
  const small = [...binding, "--no-default-features", "--lib", ...strictly.slice(1)];
  check("Clippy, for the small module", "cargo", ["clippy", ...small]);
}

/** @param {string[]} targets */
function testCore(...targets) {
  check("The core", "cargo", [
    "test",
    ...CORE,
    "--all-features",
    "--locked",
    "--quiet",
    ...targets,
  ]);
}

function testBinding() {
  needWasmPack();
  const capabilities = { "goog:chromeOptions": { binary: needChromium(), args: chromiumFlags } };
  writeFileSync(join(root, "crates/hanoi-wasm/webdriver.json"), JSON.stringify(capabilities));
  const driver = wantChromedriver();
  const tools = driver ? ["--mode", "no-install", "--chromedriver", driver] : [];
  if (!driver)
    console.error("wasm-pack will fetch the latest chromedriver. For another, set CHROMEDRIVER.");
  const args = ["test", "--headless", "--chrome", ...tools, "crates/hanoi-wasm"];
  check("The binding, in Chromium", "wasm-pack", args);
}

/** @type {(title: string, isChosen: (file: string) => boolean, concurrency: number) => void} */
function testJavaScript(title, isChosen, concurrency) {
  const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" });
  const tests = files.filter((file) => file.endsWith(".test.js") && isChosen(file)).sort();
  const flags = ["--test", `--test-concurrency=${concurrency}`, "--test-reporter=spec"];
  check(title, process.execPath, [...flags, ...tests.map((file) => join("tests", file))]);
}

const needsDist = (/** @type {string} */ file) => /^browser|installed/.test(file);

if (process.argv.includes("--quick")) {
  await buildWasm();
  testCore("--tests");
  testJavaScript("The package and the model", (file) => !needsDist(file), 2);
} else {
  await import("./build.js");
  lint();
  testCore();
  check("The core as a crate", "cargo", ["package", ...CORE, "--allow-dirty", "--quiet"]);
  testBinding();
  testJavaScript("The package and the built site", () => true, 1);
}
