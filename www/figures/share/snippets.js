import { writeLink } from "../../model/codec/link.js";

/** @import { Fields } from "../../model/codec/fields.js" */

/** The widest and the narrowest that an iframe is expected to be. */
export const FRAME_WIDTHS = [760, 320];

/** @param {string} text */
const escape = (text) =>
  text.replace(/[&"<>\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");

/** @type {(home: string, fields: Fields) => string} */
export function elementSnippet(home, fields) {
  const attributes = Object.entries(fields).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<script type="module" src="${escape(home)}hanoi-atlas.js"></script>\n<hanoi-atlas${attributes.join("")}></hanoi-atlas>`;
}

/** @type {(home: string, fields: Fields, title: string, height: number) => string} */
export const iframeSnippet = (home, fields, title, height) =>
  `<iframe src="${escape(`${home}embed.html#${writeLink(fields)}`)}" title="${escape(title)}" width="${FRAME_WIDTHS[0]}" height="${height}" style="border:0;max-width:100%" sandbox="allow-scripts allow-downloads" allow="fullscreen" loading="lazy"></iframe>`;
