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

/**
 * Hands the reader a table. A heading stays text, even in a spreadsheet that would run it.
 * @param {string} name
 * @param {string[]} headings
 * @param {(number | undefined)[][]} rows
 */
export function downloadCsv(name, headings, rows) {
  const quote = (/** @type {string} */ heading) =>
    `"${heading.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  download(
    `${name}.csv`,
    [headings.map(quote), ...rows, []].map((row) => row.join()).join("\r\n"),
    "text/csv",
  );
}
