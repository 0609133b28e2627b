// Finds each tool on the PATH or in the cache folder, and installs it there if it is in neither.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, isProgram, output, putOnPath, root, run, stop, which } from "./shell.js";

const cache =
  process.env.HANOI_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hanoi-atlas");

const WASM = "wasm32-unknown-unknown";
const RUSTUP_TIME_LIMIT = 120_000;

/** @param {string} what */
const announce = (what) => console.error(`Installing ${what} (once)…`);

export function needPackages() {
  const installed = join(root, "node_modules/.package-lock.json");
  const age = (/** @type {string} */ path) => statSync(path).mtimeMs;
  if (existsSync(installed) && age(installed) >= age(join(root, "package-lock.json"))) return;
  announce("the npm packages");
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

/**
 * @param {string} folder
 * @param {string[]} packages
 */
function fromCondaForge(folder, packages) {
  const args = ["create", "--yes", "--quiet", "--prefix", folder, "--override-channels"];
  return which("micromamba") && attempt("micromamba", [...args, "-c", "conda-forge", ...packages]);
}

function hasWasmTarget() {
  const library = output("rustc", ["--print", "target-libdir", "--target", WASM]);
  return library !== "" && existsSync(library);
}

export function needRust() {
  if (hasWasmTarget()) return;
  const folder = join(cache, "rust");
  putOnPath(join(folder, "bin"));
  if (hasWasmTarget()) return;
  announce("Rust's WebAssembly target");
  if (which("rustup")) attempt("rustup", ["target", "add", WASM], { timeout: RUSTUP_TIME_LIMIT });
  if (!hasWasmTarget()) fromCondaForge(folder, ["rust=1.96", `rust-std-${WASM}=1.96`]);
  if (!hasWasmTarget()) {
    stop(
      `Rust for WebAssembly is missing: install rustup from https://rustup.rs and run "rustup target add ${WASM}".`,
    );
  }
}

/**
 * @param {string} folder
 * @param {string} crate
 */
function fromCrates(folder, crate) {
  run("cargo", ["install", "--debug", "--locked", "--quiet", "--root", folder, crate]);
}

/** The generator must be the very version of the library that the wasm was built with. */
export function needWasmBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  const folder = join(cache, `wasm-bindgen-${version}`);
  putOnPath(join(folder, "bin"));
  if (output("wasm-bindgen", ["--version"]).split(" ")[1] === version) return;
  announce(`wasm-bindgen ${version}, which takes a minute or two`);
  fromCrates(folder, `wasm-bindgen-cli@${version}`);
}

export function needWasmPack() {
  const folder = join(cache, "wasm-pack");
  putOnPath(join(folder, "bin"));
  if (which("wasm-pack")) return;
  announce("wasm-pack");
  if (!fromCondaForge(folder, ["wasm-pack"])) fromCrates(folder, "wasm-pack");
}

/**
 * Debian's packages can be installed unasked only by root, as on a build machine.
 * @param {string[]} packages
 */
function fromDebian(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  announce(packages.join(" and "));
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt("apt-get", ["install", "-y", "-qq", ...packages], { env });
}

const CHROME_ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** Playwright's own build, which its installer fetches into the user's cache. */
function playwrightChromium() {
  const path = createRequire(import.meta.url)("playwright-core").chromium.executablePath();
  return isProgram(path) ? String(path) : undefined;
}

export function needChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const find = () =>
    process.env.CHROMIUM ??
    names.map(which).find(Boolean) ??
    CHROME_ELSEWHERE.find(isProgram) ??
    playwrightChromium();
  if (!find()) fromDebian(["chromium", "chromium-driver"]);
  if (!find()) {
    announce("Chromium, by Playwright's installer");
    attempt("npx", ["playwright-core", "install", "--no-shell", "chromium"]);
  }
  return find() ?? stop("Chromium is missing: install it or Chrome, or set CHROMIUM to its path.");
}

/** Without one, wasm-pack fetches its own. */
export function wantChromedriver() {
  const find = () => process.env.CHROMEDRIVER ?? which("chromedriver");
  if (!find()) fromDebian(["chromium-driver"]);
  return find();
}

/** WebKitGTK's driver and its browser run the smoke tests too, on Linux. Without them those are skipped. */
export function wantWebKit() {
  const browsers = ["x86_64", "aarch64"].map(
    (machine) => `/usr/lib/${machine}-linux-gnu/webkit2gtk-4.1/MiniBrowser`,
  );
  const find = () => {
    const [driver, display, browser] = [
      which("WebKitWebDriver"),
      which("xvfb-run"),
      browsers.find(isProgram),
    ];
    return driver && display && browser ? { driver, display, browser } : undefined;
  };
  if (!find()) fromDebian(["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"]);
  return find();
}

/** Firefox runs the smoke tests once more. Without it they are skipped, and say so. */
export function wantFirefox() {
  const find = () => process.env.FIREFOX ?? which("firefox") ?? which("firefox-esr");
  if (!find()) fromDebian(["firefox-esr"]);
  return find();
}

/** The flags that keep a headless Chromium off the network. It needs no sandbox only as root. */
export const chromiumFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
