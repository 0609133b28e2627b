import { html } from "lit";

/** Strokes on a grid of 24. */
const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  reset: "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3-4 3-8.5a6 6 0 0 0-12 0c0 4.5 3 5 3 8.5Z",
  play: "M7 4.5v15L19.5 12Z",
  pause: "M8 5v14m8-14v14",
  back: "M18 5v14L8 12ZM5 5v14",
  forward: "M6 5v14l10-7Zm13 0v14",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  enlarge: "M14 4h6v6m0-6-6 6M10 20H4v-6m0 6 6-6",
  more: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5m-6 5v5",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  fit: "M12 4 21 19H3Z",
  follow: "M12 2v4m0 12v4M2 12h4m12 0h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12Zm0 5.5v1",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "m6 6 12 12M18 6 6 18",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
