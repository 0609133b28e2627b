/** @typedef {"next" | "previous" | "first" | "last" | "press" | "fullScreen" | "leave"} Action */

/** @type {Record<string, Action>} What a clicker sends. These work wherever the focus is. */
const CLICKER = { PageDown: "next", PageUp: "previous", F5: "fullScreen" };

/** @type {Record<string, Action>} The keys that text needs for itself. */
const OUTSIDE_TEXT = { ".": "press", p: "press", f: "fullScreen", Escape: "leave" };

/** @type {Record<string, Action>} The keys that a control needs for itself, once Tab has led to it. */
const OUTSIDE_CONTROLS = {
  ArrowRight: "next",
  ArrowDown: "next",
  " ": "next",
  ArrowLeft: "previous",
  ArrowUp: "previous",
  Home: "first",
  End: "last",
};

/**
 * What a key does to the slides, if anything.
 * @param {KeyboardEvent} event
 * @param {boolean} hasTabbed Whether the focus was last moved by the keyboard.
 * @returns {Action | undefined}
 */
export function actionOf(event, hasTabbed) {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (ctrlKey || metaKey || altKey || target.closest("dialog")) return undefined;
  if (target.matches("textarea, select, input:not([type=range], [type=checkbox])"))
    return CLICKER[key];
  // Escape lets go of a disc first.
  if (key === "Escape" && target.closest(".pegs:has([aria-pressed=true])")) return undefined;
  const isInFigure = hasTabbed && target.closest(".figure");
  const isOwnKey = isInFigure || (hasTabbed && key === " " && target.matches("button"));
  return CLICKER[key] ?? OUTSIDE_TEXT[key] ?? (isOwnKey ? undefined : OUTSIDE_CONTROLS[key]);
}
