// The package as its users get it: installed outside the checkout.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as vite from "vite";
import webpack from "webpack";
import { root, spawn } from "../../scripts/shell.js";
import { newPage, sees, startHost } from "../support/browser.js";

const scratch = mkdtempSync(join(tmpdir(), "hanoi-atlas-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

function run(cwd, program, args, env) {
  const options = { cwd, encoding: "utf8", timeout: 900_000, env: { ...process.env, ...env } };
  const { status, stdout, stderr } = spawn(program, args, options);
  assert.equal(status, 0, `${program} failed: ${stdout}${stderr}`);
  return stdout;
}

function project(name, source, flags = [], env = {}) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name, type: "module" }));
  run(folder, "npm", ["install", ...flags, source], env);
  return folder;
}

/** Needs a worker, and must let the process exit. */
const SCRIPT = `
  import "hanoi-atlas/element";
  import { preset, solve } from "hanoi-atlas";
  solve(preset("row", 11), { method: "search" }).then(({ length }) => {
    if (globalThis.document) document.body.append("Length " + length);
    else console.log("Length " + length);
  });`;

const runsInNode = (folder) =>
  assert.equal(
    run(folder, process.execPath, ["--input-type=module", "--eval", SCRIPT]),
    "Length 449\n",
  );

run(root, "npm", ["pack", "--ignore-scripts", "--pack-destination", scratch]);
const [filename] = readdirSync(scratch);
const app = project("app", join(scratch, filename));
const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script><hanoi-atlas figure="london"></hanoi-atlas>`;
writeFileSync(join(app, "main.js"), SCRIPT);
writeFileSync(join(app, "index.html"), PAGE);

async function worksAt(t, url) {
  const page = await newPage(t);
  await page.goto(url);
  await sees(page, "Length 449");
  await page.getByRole("button", { name: "Visit every state once" }).click();
  await page.getByRole("button", { name: "Pause" }).waitFor();
}

test("the tarball runs in Node, where the element is harmless", () => runsInNode(app));

test(
  "a git address builds it",
  { skip: !existsSync(join(root, ".git")) && "this is not a clone" },
  () => {
    runsInNode(
      project("from-git", `git+${pathToFileURL(root)}`, ["--allow-git=all"], {
        CARGO_TARGET_DIR: join(root, "target/from-git"),
      }),
    );
  },
);

test("it type-checks in a TypeScript project", () => {
  const source = `
    import "hanoi-atlas/element";
    import { HanoiError, hittingTime, solve, type Move, type Puzzle } from "hanoi-atlas";
    const puzzle: Puzzle = { discs: 3, arcs: [[0, 1]] };
    const solution = await solve(puzzle);
    export const moves: Move[] = solution ? [...solution] : [];
    export const exact: string | undefined = (await hittingTime(puzzle)).mean.exact;
    export const state: number[][] | undefined = document.querySelector("hanoi-atlas")?.state;
    document.addEventListener("hanoi-move", (event) => event.detail.move.disc);
    export const code = (error: unknown) => error instanceof HanoiError && error.code;
    // @ts-expect-error A misspelt key is caught.
    await solve({ disks: 3 });`;
  writeFileSync(join(app, "typed.ts"), source);
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  assert.equal(
    run(app, process.execPath, [
      join(root, "node_modules/typescript/bin/tsc"),
      ...flags,
      "typed.ts",
    ]),
    "",
  );
});

test("it works in Vite's dev server", async (t) => {
  const server = await vite.createServer({
    root: app,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  await server.listen();
  await worksAt(t, server.resolvedUrls.local[0]);
});

test("it works in Vite's build", async (t) => {
  await vite.build({ root: app, logLevel: "error" });
  const server = await startHost({ folder: join(app, "dist") });
  await worksAt(t, server.url);
});

test("it works in webpack", async (t) => {
  const config = {
    context: app,
    mode: "production",
    entry: "./main.js",
    output: { path: join(app, "packed") },
    optimization: { minimize: false },
    performance: false,
  };
  const stats = await new Promise((resolve, reject) =>
    webpack(config, (error, stats) => (error ? reject(error) : resolve(stats))),
  );
  assert.deepEqual(stats.toJson().errors, []);
  const server = await startHost({
    folder: join(app, "packed"),
    pages: { "/index.html": PAGE.replace('type="module"', "defer") },
  });
  await worksAt(t, server.url);
});
