/** What can be said when no catalogue could be loaded. */
export default {
  "error.engine": "The interactive figure could not be loaded.",
  "error.needs":
    "It needs a connection, and Safari 16.4, Chrome or Edge 111, Firefox 125, or a later one.",
  "error.retry": "Try again",
};
