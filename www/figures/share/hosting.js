// What the host of the built files can serve to other pages.

/**
 * @typedef {object} Hosting
 * @property {boolean} hasFiles Whether the snippets' files are there. The single file and a bundle may be alone.
 * @property {boolean} allowsOthers Whether other sites are known to be allowed the element's script.
 * @property {boolean} isLocal Whether it is this very device.
 */

/** @type {(home: string) => Promise<Hosting>} */
export async function surveyHosting(home) {
  const { protocol, hostname } = new URL(home, location.href);
  const isLocal = protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  if (!protocol.startsWith("http")) return { hasFiles: false, allowsOthers: false, isLocal };
  // A sandbox cannot ask, but has itself been loaded from those files.
  if (origin === "null") return { hasFiles: true, allowsOthers: false, isLocal };
  const answer = await fetch(`${home}embed.js`, { method: "HEAD" }).catch(() => undefined);
  return {
    // Some hosts answer any address with their front page.
    hasFiles: Boolean(answer?.ok && answer.headers.get("content-type")?.includes("javascript")),
    allowsOthers:
      answer?.type === "cors" || answer?.headers.get("access-control-allow-origin") === "*",
    isLocal,
  };
}
