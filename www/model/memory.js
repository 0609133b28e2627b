// How many bytes the page asks the core to use.

/** A phone's or a tablet's browser ends the tab, where another would refuse the memory. */
export const isHandheld = globalThis.matchMedia?.("(pointer: coarse)").matches ?? false;

/** For what the reader has asked for. */
export const MOST_MEMORY = isHandheld ? 400_000_000 : 1_000_000_000;
/** For a search that nobody asked for. */
export const UNASKED_MEMORY = 128_000_000;
