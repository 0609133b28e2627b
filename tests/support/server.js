import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { root } from "../../scripts/shell.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * A static host on the loopback address. It serves `folder` under `prefix`, and `pages` by path.
 * `refuse` picks requests to answer with 404, and `onPost` hears what is posted.
 */
export async function serve({
  folder = join(root, "dist"),
  prefix = "/",
  pages = {},
  headers = {},
  types = {},
  refuse,
  onPost,
} = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    if (request.method === "POST") onPost(await text(request));
    const path = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
    const file = () =>
      path.startsWith(prefix)
        ? readFile(join(folder, path.slice(prefix.length))).catch(() => null)
        : null;
    const body = refuse?.(path) ? null : (pages[path] ?? (await file()));
    const type = { ...TYPES, ...types }[extname(path)] ?? "text/plain";
    response
      .writeHead(body !== null ? 200 : path === "/favicon.ico" ? 204 : 404, {
        "content-type": type,
        ...headers,
      })
      .end(body ?? "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, pages, requests, close };
}
