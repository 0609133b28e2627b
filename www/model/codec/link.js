// Fields as the part of a link after `#`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { HanoiError } from "../../api/errors.js";
import { MAX_PROSE } from "./fields.js";

/** @import { Fields } from "./fields.js" */

/** A longer value is deflated, written in base64url, and marked by a suffix to its name. */
const MAX_PLAIN = 1000;
const PACKED = "-zip";
/** What a sentence puts after a link, and a mail program takes for a part of it. */
export const PUNCTUATION = /[.,;:!?)]+$/;

/** @type {Map<string, { value: string, packed: string }>} A long value outlasts many links. */
const lastPacked = new Map();

/** @type {(name: string, value: string) => string} */
function pack(name, value) {
  const last = lastPacked.get(name);
  if (last?.value === value) return last.packed;
  const base64 = btoa(strFromU8(deflateSync(strToU8(value)), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  lastPacked.set(name, { value, packed });
  return packed;
}

/** @type {(name: string, packed: string) => string} */
function unpack(name, packed) {
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    return strFromU8(inflateSync(bytes, { out: new Uint8Array(3 * MAX_PROSE) }));
  } catch {
    const problem = "this cannot be unpacked; the link may have been cut short";
    throw new HanoiError("invalid-argument", name.slice(0, 40), problem, {
      reason: "linkCutShort",
    });
  }
}

/** @param {Fields} fields */
export function writeLink(fields) {
  const entries = Object.entries(fields).map(([name, value]) =>
    value.length > MAX_PLAIN ? [name + PACKED, pack(name, value)] : [name, value],
  );
  return String(new URLSearchParams(entries))
    .replace(/%2C|%3A/g, decodeURIComponent)
    .replace(/[.,:]$/, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

/**
 * @param {string} link
 * @returns {Fields}
 */
export function readLink(link) {
  const entries = [...new URLSearchParams(link.replace(/^#/, ""))].map(([key, value]) => {
    const name = key.slice(0, -PACKED.length);
    return key.endsWith(PACKED) ? [name, unpack(name, value)] : [key, value];
  });
  return Object.fromEntries(entries);
}
