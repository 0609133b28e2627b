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

/** The decks of slides. Each is a Markdown file of that name, in `decks`. */
export const DECKS = ["lecture", "paper"];
