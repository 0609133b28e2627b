/** The chapters in order. Each is a Markdown file of that name. */
export const CHAPTERS = [
  "play",
  "graph",
  "shortest",
  "random",
  "variants",
  "pegs",
  "sequences",
  "check",
  "glossary",
  "references",
];
