import { root } from "./shell.js";
import { buildWasm } from "./wasm.js";

await buildWasm();
const { createServer } = await import("vite");
const { chapters } = await import("./markdown/plugin.js");
const port = Number(process.env.PORT) || undefined;
const server = await createServer({
  root,
  plugins: [chapters],
  server: { port, watch: { ignored: ["**/target/**"] } },
});
await server.listen();
console.log(`Hanoi Atlas is at ${server.resolvedUrls?.local[0]}`);
