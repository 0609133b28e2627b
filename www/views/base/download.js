/**
 * Hands the reader a file.
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser needs a moment to take the file over.
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Without this mark, Excel reads a table in the machine's own alphabet. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * Hands the reader a table. Text stays text, even in a spreadsheet that would run it.
 * @param {string} name
 * @param {string[]} headings
 * @param {(number | string)[][]} rows
 */
export function downloadCsv(name, headings, rows) {
  const cell = (/** @type {number | string} */ value) =>
    typeof value === "number"
      ? value
      : `"${value.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const lines = [headings, ...rows].map((row) => `${row.map(cell).join()}\r\n`);
  download(`${name}.csv`, BYTE_ORDER_MARK + lines.join(""), "text/csv");
}
