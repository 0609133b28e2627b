import { HanoiError } from "../api/errors.js";
import { startSmallEngine, withReasons } from "../api/runtime/engine.js";
import { readFields } from "../model/codec/fields.js";
import { writeLink } from "../model/codec/link.js";
import { FRAME, salvage, strayField } from "../model/codec/page.js";
import { impose } from "../model/commands.js";
import { withSlideSettings } from "../model/deck.js";
import { mainFigure } from "../model/place.js";
import { Text } from "../text/text.js";
import { loadContent } from "./content.js";
import { languageOf, loadText } from "./language.js";
import { resolve, withAttributes } from "./request.js";

/** @import { Page, Store } from "../model/store.js" */
/** @import { Request } from "./request.js" */
/** @typedef {{ before: Page, errors: unknown[], request: Request }} Outcome */

const PLACE = /** @type {const} */ (["chapter", "figure", "deck", "slide"]);

/**
 * Brings a store to what an element's host has asked for, and loads the content and the words for it.
 * Requests are queued, and all but the last of a burst are skipped.
 */
export class Opener {
  text = new Text();
  /** @type {import("./contract.js").HanoiAtlasApi["messages"]} */
  messages;
  /** @type {{ content: import("./content.js").Content, strays: string[] } | undefined} */
  shown;
  /** @type {unknown} Why the last request could not be met. */
  error;
  /** Whether the page is still in its last language, since the new one could not be loaded. */
  lacksLanguage = false;
  /** @type {Request} */
  request = { stated: {} };
  /** @type {() => void} Lets loading begin. */
  begin = () => {};
  /** @type {Promise<void>} */
  #queue = new Promise((resolve) => (this.begin = resolve));
  #store;
  #host;

  /**
   * @param {Store} store
   * @param {object} host
   * @param {() => string} host.usualTag The language, where the frame names none.
   * @param {(outcome: Outcome) => Promise<void>} host.onOpened
   */
  constructor(store, host) {
    this.#store = store;
    this.#host = host;
  }

  /** Whether the store holds what the host asked for, or did before the host last asked. */
  get isOpen() {
    const { frame, figures } = this.#store.page;
    return !(this.error instanceof HanoiError) && mainFigure(frame) in figures;
  }

  /** The store's link or, failing that, the one that was asked for. */
  get link() {
    const { request } = this;
    if (this.isOpen) return this.#store.link;
    return request.link ?? writeLink(withAttributes(request.stated, request));
  }

  async settled() {
    for (let queue; queue !== this.#queue;) await (queue = this.#queue);
  }

  /** @param {Partial<Request>} change */
  ask(change) {
    const request = (this.request = { ...this.request, ...change });
    this.#queue = this.#queue.then(async () => {
      if (request !== this.request) return;
      const before = this.#store.page;
      const errors = await this.#open(request)
        .catch((error) => {
          // A link or a puzzle that has been refused must not stand in the way of the host's next word.
          if (!(this.error instanceof HanoiError) || !(change.puzzle ?? change.attributes))
            throw error;
          return this.#open({ ...request, link: undefined, puzzle: change.puzzle }, request);
        })
        .catch(async (error) => {
          this.error = error;
          const { lang, names } = salvage(this.link);
          const text = await loadText(lang || this.#host.usualTag(), this.messages).catch(
            () => this.text,
          );
          this.text = text.naming(names);
          return [error];
        });
      await this.#host.onOpened({ before, errors, request });
    });
  }

  /**
   * Gives the errors that leave the rest of the page standing.
   * @param {Request} request
   * @param {Request} asked What this answers.
   */
  async #open(request, asked = request) {
    const [store, before] = [this.#store, this.#store.page];
    const frame = readFields(FRAME, resolve(request, before).fields);
    const files = this.#loadFiles(frame);
    const [, loaded] = await Promise.all([startSmallEngine(), files.catch(() => undefined)]);

    // A game may have played on in the meantime.
    const { fields, stated, strays } = resolve(request, store.page);
    const deck = loaded?.content.deck;
    await store.open(deck ? withSlideSettings(fields, deck, frame, before.frame) : fields);
    const { puzzle } = request;
    if (puzzle) await withReasons(() => store.dispatch(mainFigure(frame), impose(puzzle)));
    if (asked === this.request) this.request = { stated };

    const isInPlace = PLACE.every((field) => frame[field] === before.frame[field]);
    this.lacksLanguage = !loaded && isInPlace && this.shown !== undefined && !this.error;
    if (this.lacksLanguage) return [await files.catch((error) => error)];
    const { text, content } = await files;
    [this.text, this.shown, this.error] = [text, { content, strays }, undefined];
    const failures = Object.entries(store.page.figures).flatMap(([name, { unreadable }]) =>
      unreadable && unreadable.error.message !== before.figures[name]?.unreadable?.error.message
        ? [unreadable.error]
        : [],
    );
    return [...strays.map(strayField), ...failures];
  }

  /**
   * A name that is not known throws at once, before the store has been changed.
   * @param {Page["frame"]} frame
   */
  #loadFiles(frame) {
    const tag = frame.lang || this.#host.usualTag();
    return Promise.all([loadContent(frame, languageOf(tag)), loadText(tag, this.messages)]).then(
      ([content, text]) => ({
        text: text.naming(frame.names === "auto" ? content.deck?.names : frame.names),
        content,
      }),
    );
  }
}
