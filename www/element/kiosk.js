import { pick } from "../model/codec/fields.js";
import { HISTORY_FIELDS } from "../model/codec/history.js";
import { readLink, writeLink } from "../model/codec/link.js";
import { presented } from "../model/place.js";
import { pressMainButton } from "../views/controls/buttons.js";

const IDLE_MILLISECONDS = 120_000;
/** How long a slide stays up, and how often a figure that has come to rest is set off again. */
const SCENE_MILLISECONDS = 20_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel"];
/** What a visitor leaves in the address, which a reload would otherwise make a part of the exhibit. */
const TRACES = [...HISTORY_FIELDS, "helped", "found", "met", "best", "guess"];

/** Looks after an unattended screen: once nobody is there, it starts afresh and plays by itself. */
export class Kiosk {
  /** @type {string | undefined} The link to start afresh from, while this is a kiosk. */
  #opening;
  #isAlone = false;
  #timer = 0;
  #connection = new AbortController();
  #atlas;

  /** @param {import("./hanoi-atlas.js").HanoiAtlas} atlas */
  constructor(atlas) {
    this.#atlas = atlas;
    atlas.addController(this);
  }

  /** Takes the page as the one to come back to, if it is a kiosk's. */
  adopt() {
    const { store } = this.#atlas;
    const isKept = (/** @type {string} */ name) => !TRACES.includes(name.replace(/.*\./, ""));
    this.#opening = store.page.frame.kiosk
      ? writeLink(pick(readLink(store.link), isKept))
      : undefined;
    this.#watch();
  }

  hostConnected() {
    this.#watch();
  }

  hostDisconnected() {
    this.#connection.abort();
    clearTimeout(this.#timer);
  }

  /** Only a kiosk listens to its whole window. */
  #watch() {
    this.#connection.abort();
    this.#awaitIdleness();
    if (!this.#opening || !this.#atlas.isConnected) return;
    const { signal } = (this.#connection = new AbortController());
    for (const type of SIGNS_OF_LIFE)
      addEventListener(type, this.#notice, { signal, capture: true, passive: true });
  }

  /** Whoever comes gets the slide that caught their eye, or else a puzzle that nobody has begun. */
  #notice = () => {
    const restarts = this.#isAlone && !presented(this.#atlas.store.page.frame);
    this.#awaitIdleness();
    if (restarts && this.#opening) void this.#atlas.restart(this.#opening);
  };

  #awaitIdleness() {
    this.#isAlone = false;
    this.#playIn(IDLE_MILLISECONDS);
  }

  /** @param {number} milliseconds */
  #playIn(milliseconds) {
    clearTimeout(this.#timer);
    if (this.#opening && this.#atlas.isConnected)
      this.#timer = window.setTimeout(() => this.#playScene(), milliseconds);
  }

  async #playScene() {
    const [atlas, wasAlone] = [this.#atlas, this.#isAlone];
    const { frame } = atlas.store.page;
    this.#isAlone = true;
    this.#playIn(SCENE_MILLISECONDS);
    const slide = (frame.slide || 1) + 1;
    if (wasAlone && slide <= atlas.slideCount) await atlas.goTo({ ...frame, slide });
    else if (wasAlone && atlas.store.isPlaying && !presented(frame)) return;
    else await atlas.restart(this.#opening ?? "");
    if (this.#isAlone) pressMainButton(atlas.renderRoot);
  }
}
