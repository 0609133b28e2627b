import { writeLink } from "../../model/codec/link.js";

/** @import { Fields } from "../../model/codec/fields.js" */

/**
 * @typedef {object} Embedding
 * @property {string} home The address of the folder that holds the built files.
 * @property {Fields} fields
 * @property {string} title
 * @property {string} link To the same figure in the whole atlas.
 * @property {string} invitation The words of that link, for a reader who is left with nothing else.
 */

/** The widest that an iframe gets, in pixels. */
export const FRAME_WIDTH = 760;

/** @param {string} text */
const escape = (text) =>
  text.replace(/[&"<>\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`).replaceAll("&#38;", "&amp;");

/** @param {Embedding} embedding */
const fallback = ({ link, invitation }) => `<a href="${escape(link)}">${escape(invitation)}</a>`;

/** @param {Embedding} embedding */
export function elementSnippet(embedding) {
  const { home, fields } = embedding;
  const attributes = Object.entries(fields).map(([name, value]) => ` ${name}="${escape(value)}"`);
  return `<script type="module" src="${escape(home)}hanoi-atlas.js"></script>\n<hanoi-atlas${attributes.join("")}>${fallback(embedding)}</hanoi-atlas>`;
}

/**
 * WebKit gives a sandbox the full screen only with the star.
 * @type {(embedding: Embedding, height: number) => string}
 */
export function iframeSnippet(embedding, height) {
  const { home, fields, title } = embedding;
  return `<iframe src="${escape(`${home}embed.html#${writeLink(fields)}`)}" title="${escape(title)}" width="${FRAME_WIDTH}" height="${height}" style="border:0;max-width:100%" sandbox="allow-scripts allow-downloads" allow="fullscreen *" loading="lazy">${fallback(embedding)}</iframe>`;
}
