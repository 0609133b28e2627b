// Running other programs. Only Node's own modules are used, since nothing may be installed yet.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const isWindows = process.platform === "win32";

/**
 * Ends the script with one sentence.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The path of a program, if it is on the PATH.
 * @param {string} name
 */
export function which(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name));
  return paths.find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * On Windows npm and npx are scripts, which only a shell can run, and a shell needs its arguments quoted.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function spawn(program, args, options) {
  if (!isWindows || !["npm", "npx"].includes(program))
    return spawnSync(program, args, { cwd: root, ...options });
  const line = [program, ...args.map((arg) => `"${arg}"`)].join(" ");
  return spawnSync(line, { cwd: root, shell: true, ...options });
}

/**
 * Runs a program and says whether it succeeded. What it prints goes to the error stream, which
 * leaves the output of `npm pack` clean.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options) {
  return spawn(program, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/**
 * Runs a program, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) stop(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or nothing if it cannot be run.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  return (spawnSync(program, args, { cwd: root, encoding: "utf8" }).stdout ?? "").trim();
}
