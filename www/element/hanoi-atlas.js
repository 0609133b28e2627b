import { ContextProvider } from "@lit/context";
import { html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { startEngine } from "../api/runtime/engine.js";
import { HanoiError, messageOf } from "../api/errors.js";
import { pick, readFields } from "../model/codec/fields.js";
import { writeLink } from "../model/codec/link.js";
import {
  ATTRIBUTES,
  FRAME,
  mainFigure,
  salvage,
  strayField,
  writePage,
} from "../model/codec/page.js";
import { readPeg } from "../model/codec/puzzle.js";
import { impose, reset } from "../model/commands.js";
import { GameController } from "../model/game-controller.js";
import { Store } from "../model/store.js";
import { Text } from "../text/text.js";
import { environment } from "../views/base/context.js";
import { button } from "../views/controls/buttons.js";
import { Appearance } from "./appearance.js";
import { loaderOf, showsChapter } from "./content.js";
import { loadText } from "./language.js";
import { resolve, withAttributes } from "./request.js";
import { styles } from "./styles.js";

/** @import { Puzzle } from "../api/types.js" */
/** @import { HanoiAtlasApi } from "./contract.js" */
/** @import { Request } from "./request.js" */
/** @typedef {{ chapter?: string, section?: string, figure?: string }} Place */

/**
 * `<hanoi-atlas>`: a puzzle, a figure or a chapter. `contract.ts` documents its public members.
 * @implements {HanoiAtlasApi}
 */
export class HanoiAtlas extends LitElement {
  /** @type {import("lit").CSSResultGroup} */
  static styles = styles;
  /** The address of the folder that holds the built files, and that of the whole atlas. */
  static addresses = { home: "", atlas: "" };

  static get observedAttributes() {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  store = new Store();
  #environment = new ContextProvider(this, { context: environment });
  #appearance = new Appearance(this, () => this.#refresh());
  #text = new Text();
  /** @type {HanoiAtlasApi["messages"]} */
  #messages;
  /** @type {Request} */
  #request = { stated: {} };
  /** @type {{ content: () => unknown, isChapter: boolean, strays: string[] } | undefined} */
  #shown;
  /** @type {unknown} */
  #error;
  /** @type {(() => void) | undefined} Lets loading begin, once the element is on a page. */
  #begin;
  /** @type {Promise<void>} */
  #loading = new Promise((resolve) => (this.#begin = resolve));

  constructor() {
    super();
    // Properties that were set before the element was defined would hide its accessors.
    for (const name of /** @type {const} */ (["puzzle", "link", "messages"])) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      queueMicrotask(() => Object.assign(this, { [name]: value }));
    }
    for (const type of ["change", "move", "solved"]) {
      this.store.addEventListener(type, (event) =>
        this.#emit(type, /** @type {CustomEvent} */ (event).detail),
      );
    }
    this.#ask({});
  }

  get ready() {
    const settled = async () => {
      for (let loading; loading !== this.#loading;) await (loading = this.#loading);
    };
    return settled();
  }

  /** @returns {Puzzle | undefined} */
  get puzzle() {
    return this.#request.puzzle ?? structuredClone(this.#player?.game.puzzle);
  }

  set puzzle(puzzle) {
    this.#ask({ puzzle });
  }

  get state() {
    return structuredClone(this.#player?.game.state);
  }

  get link() {
    const request = this.#request;
    return this.#isOpen
      ? this.store.link
      : (request.link ?? writeLink(withAttributes(request.stated, request)));
  }

  set link(link) {
    this.#ask({ link, attributes: undefined, puzzle: undefined });
  }

  get messages() {
    return this.#messages;
  }

  set messages(messages) {
    this.#messages = messages;
    this.#ask({});
  }

  /** @type {HanoiAtlasApi["move"]} */
  async move(from, to, count = 1) {
    const [source, target] = [from, to].map((peg) =>
      typeof peg === "string" ? readPeg(peg) : peg,
    );
    const verdict = (await this.#whenReady()).move(source, target, count);
    if (verdict.refusal) {
      const cause = { reason: "refused", values: { refusal: verdict.refusal } };
      throw new HanoiError("invalid-argument", "move", verdict.reason, cause);
    }
    return verdict.move;
  }

  async play() {
    const player = await this.#whenReady();
    return player.settings.view?.includes("walk") ? player.walk() : player.play();
  }

  async pause() {
    (await this.#whenReady()).pause();
  }

  async reset() {
    (await this.#whenReady()).dispatch(reset());
  }

  /**
   * The link to another chapter or figure, with every game as it is.
   * @param {Place} place
   */
  linkTo({ chapter, section, figure }) {
    const { frame, figures } = this.store.page;
    if (this.#isOpen)
      return writeLink(writePage({ frame: { ...frame, chapter, section, figure }, figures }));
    return writeLink({
      ...pick(salvage(this.link), (name) => name !== "figure"),
      ...(figure ? { figure } : { chapter: chapter ?? "play" }),
    });
  }

  /**
   * Goes to the heading of the section or chapter, or else to the first control.
   * @param {FocusOptions} [options]
   */
  focus(options) {
    const target =
      this.#section ??
      /** @type {HTMLElement | null} */ (this.renderRoot.querySelector("h1, button"));
    if (target && target.localName !== "button") target.tabIndex = -1;
    target?.focus(options);
  }

  /** Scrolls to the section that the link names, if the chapter has it. */
  showSection() {
    this.#section?.scrollIntoView({ block: "start" });
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (value !== old) this.#ask({ attributes: { ...this.#request.attributes, [name]: value } });
  }

  connectedCallback() {
    super.connectedCallback();
    this.#begin?.();
  }

  /** Whether the store holds what the host asked for, or did before the host last asked. */
  get #isOpen() {
    return !(this.#error instanceof HanoiError) && this.#mainFigure in this.store.page.figures;
  }

  get #section() {
    const headings = [...this.renderRoot.querySelectorAll("h2")];
    const { section = "" } = this.store.page.frame;
    return headings.find(({ dataset }) => dataset.section === section);
  }

  get #mainFigure() {
    return mainFigure(this.store.page.frame);
  }

  /** The controller of the main figure's game. */
  get #player() {
    const controller =
      this.#error || !this.#shown ? undefined : this.store.controller(this.#mainFigure);
    return controller instanceof GameController ? controller : undefined;
  }

  async #whenReady() {
    await this.ready;
    await this.#player?.narrated;
    if (this.#player) return this.#player;
    throw (
      this.#error ??
      new HanoiError("invalid-argument", "figure", "this one has no game to play", {
        reason: "noGame",
      })
    );
  }

  /**
   * Loads are queued, and all but the last of a burst are skipped.
   * @param {Partial<Request>} change
   */
  #ask(change) {
    const request = (this.#request = { ...this.#request, ...change });
    this.#loading = this.#loading.then(async () => {
      if (request !== this.#request) return;
      const errors = await this.#load(request)
        .catch((error) => {
          // A link or a puzzle that has been refused must not stand in the way of the host's next word.
          if (!(this.#error instanceof HanoiError) || !(change.puzzle ?? change.attributes))
            throw error;
          return this.#load({ ...request, link: undefined, puzzle: change.puzzle }, request);
        })
        .catch(async (error) => {
          this.#error = error;
          this.#text = await loadText(salvage(this.link).lang ?? "", this.#messages).catch(
            () => this.#text,
          );
          return [error];
        });
      await this.#refresh();
      await this.#painted();
      for (const error of errors) this.#emit("error", error);
      this.#emit("change");
    });
  }

  /**
   * Gives the errors that leave the rest of the page standing.
   * @param {Request} request
   * @param {Request} asked What this answers.
   */
  async #load(request, asked = request) {
    const [{ store }, before] = [this, this.store.page];
    const frame = readFields(FRAME, resolve(request, before).fields);
    const files = Promise.all([loadText(frame.lang, this.#messages), loaderOf(frame)()]);
    await Promise.all([startEngine(), files.catch(() => {})]);

    // A game may have played on in the meantime.
    const { fields, stated, strays } = resolve(request, store.page);
    await store.open(fields);
    if (request.puzzle) store.dispatch(this.#mainFigure, impose(request.puzzle));
    if (asked === this.#request) this.#request = { stated };

    const [text, { default: content }] = await files;
    [this.#text, this.#error] = [text, undefined];
    this.#shown = { content, isChapter: showsChapter(frame), strays };
    const isNewGame =
      store.page.figures[this.#mainFigure].game?.rules !==
      before.figures[this.#mainFigure]?.game?.rules;
    const startsPlaying = frame.autoplay && (isNewGame || !before.frame.autoplay);
    if (startsPlaying && !this.#appearance.reducedMotion && this.#player) void this.play();

    const failures = Object.entries(store.page.figures).flatMap(([name, { unreadable }]) =>
      unreadable && unreadable.error.message !== before.figures[name]?.unreadable?.error.message
        ? [unreadable.error]
        : [],
    );
    return [...strays.map(strayField), ...failures];
  }

  /** Draws anew, and has every component do so in the colours and words that now hold. */
  async #refresh() {
    const [{ store }, { reducedMotion, printing }] = [this, this.#appearance];
    const { locked } = store.page.frame;
    this.requestUpdate();
    this.#environment.setValue({
      ...HanoiAtlas.addresses,
      store,
      text: this.#text,
      locked,
      reducedMotion,
      printing,
    });
    await this.updateComplete;
  }

  /** Waits until the components have been drawn, each of which may have put in more. */
  async #painted() {
    for (let depth = 0; depth < 4; depth++) {
      const nodes = [...this.renderRoot.querySelectorAll("*")];
      await Promise.all(nodes.map((node) => node instanceof LitElement && node.updateComplete));
    }
  }

  /** @type {(type: string, detail?: unknown) => void} */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(`hanoi-${type}`, { detail, bubbles: true, composed: true }));
  }

  #navigate = async (/** @type {CustomEvent<Place>} */ { detail: place }) => {
    this.link = this.linkTo(place);
    await this.ready;
    (this.#section ?? this).scrollIntoView({ block: "start" });
    this.focus({ preventScroll: true });
  };

  render() {
    const restyle = (/** @type {Event} */ event) =>
      event.target === event.currentTarget && this.#refresh();
    return html`<div
      class="atlas ${this.#appearance.scheme(this.store.page.frame.theme)}"
      lang=${this.#text.lang}
      @navigate=${this.#navigate}
      @transitionend=${restyle}
    >
      ${this.#error ? this.#renderError() : this.#renderContent()}
    </div>`;
  }

  #renderContent() {
    if (!this.#shown) return html`<slot></slot>`;
    const { content, isChapter, strays } = this.#shown;
    const notice =
      strays.length > 0
        ? html`<p class="notice" role="alert">
            ${this.#text.say("error.strays", { names: strays.join(", ") })}
          </p>`
        : "";
    return html`${notice}
    ${isChapter ? html`<article class="chapter">${keyed(content, content())}</article>` : content()}`;
  }

  #renderError() {
    const isInput = this.#error instanceof HanoiError;
    const say = (/** @type {string} */ key) => this.#text.say(`error.${key}`);
    const salvaged = salvage(this.link);
    const mend = () => (isInput ? (this.link = writeLink(salvaged)) : this.#ask({}));
    const offer = !isInput ? "retry" : salvaged.figure ? "afreshFigure" : "afresh";
    return html`${isInput ? "" : html`<slot></slot>`}
      <div class="failure" role="alert">
        <p><b>${say(isInput ? "input" : "engine")}</b> ${messageOf(this.#error)}</p>
        ${button(say(offer), mend, { primary: true })}
      </div>`;
  }
}
