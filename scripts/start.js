import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";
import { buildWasm } from "./wasm.js";

await buildWasm();
await (await import("./dist.js")).buildDist();
const { createServer } = await import("vite");
const { chapters } = await import("./markdown/plugin.js");

/** @type {import("vite").Plugin} A snippet may be tried in any page. The sources stay closed to other sites. */
const openBuiltFiles = {
  name: "open-built-files",
  configureServer({ middlewares }) {
    middlewares.use(({ url = "" }, response, next) => {
      const isBuilt =
        /^\/(assets\/)?[\w.-]+\.(js|wasm)$/.test(url) && existsSync(join(root, "dist", url));
      if (isBuilt) response.setHeader("access-control-allow-origin", "*");
      next();
    });
  },
};

const port = Number(process.env.PORT) || undefined;
const server = await createServer({
  root,
  // For the files that Share's snippets name.
  publicDir: "dist",
  plugins: [chapters, openBuiltFiles],
  server: { port, cors: false, watch: { ignored: ["**/target/**"] } },
});
await server.listen();
console.log(`Hanoi Atlas is at ${server.resolvedUrls?.local[0]}`);
