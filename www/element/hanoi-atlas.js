import { html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { startEngine } from "../api/engine.js";
import { HanoiError, messageOf } from "../api/errors.js";
import { Rules } from "../api/rules.js";
import { Game } from "../model/game.js";
import { readLink, writeLink } from "../model/link.js";
import { readPeg, writePuzzle } from "../model/puzzle-fields.js";
import { GAME_FIELDS, Session, SESSION_FIELDS } from "../model/session.js";
import { Context } from "../views/context.js";
import { button } from "../views/controls/buttons.js";
import { Appearance } from "./appearance.js";
import { loadContent } from "./content.js";
import { loadText } from "./language.js";
import { byFigure, FRAME_FIELDS, isOwnFigure, pick, readFrame, underFigures } from "./request.js";
import { styles } from "./styles.js";

/** @import { Puzzle } from "../api/types.js" */
/** @import { Figure } from "../figures/frame/figure.js" */
/** @import { Fields } from "../model/puzzle-fields.js" */
/** @import { HanoiAtlasApi } from "./contract.js" */

/**
 * `<hanoi-atlas>`: a puzzle, a figure or a chapter. `contract.ts` documents its members.
 * @implements {HanoiAtlasApi}
 */
export class HanoiAtlas extends LitElement {
  /** @type {import("lit").CSSResultGroup} */
  static styles = styles;
  /** The address of the folder that holds the built files, and that of the whole atlas. */
  static addresses = { home: "", atlas: "" };

  static get observedAttributes() {
    return [...super.observedAttributes, ...SESSION_FIELDS, ...FRAME_FIELDS];
  }

  #context = new Context();
  #appearance = new Appearance(this, this.#context);
  /**
   * What the element is asked to show. It is `fresh` until its game has been loaded; after that
   * only the way of showing it changes.
   * @type {{ fields: Fields, puzzle?: Puzzle, isLink?: boolean, fresh: boolean }}
   */
  #request = { fields: {}, fresh: true };
  /** @type {{ fields: Fields, own: Fields, content: (props: any) => unknown, session: Session } | undefined} */
  #shown;
  /** @type {unknown} */
  #error;
  /** @type {HanoiAtlasApi["messages"]} */
  #messages;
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
    return this.#request.puzzle ?? structuredClone(this.#game?.puzzle);
  }

  set puzzle(puzzle) {
    this.#ask({ puzzle, fresh: true });
  }

  get state() {
    return structuredClone(this.#game?.state);
  }

  get link() {
    if (this.#error || !this.#shown) return writeLink(this.#request.fields);
    const { fields, session } = this.#shown;
    const frame = pick(fields, (field) => FRAME_FIELDS.includes(field));
    if (isOwnFigure(fields)) return writeLink({ ...frame, ...this.#figures[0]?.fields });
    return writeLink({ ...frame, ...session.fields, ...underFigures(this.#figureFields) });
  }

  set link(link) {
    const [before, fields] = [readLink(this.link), readLink(link)];
    const isSameGame =
      GAME_FIELDS.every((field) => fields[field] === before[field]) &&
      !isOwnFigure(fields) &&
      !isOwnFigure(before);
    this.#ask({
      fields,
      isLink: true,
      puzzle: undefined,
      fresh: this.#request.fresh || !isSameGame,
    });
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
    if (verdict.refusal) throw new HanoiError("invalid-argument", "move", verdict.reason);
    return verdict.move;
  }

  async play() {
    const game = await this.#whenReady();
    return this.#shown?.session.views.includes("walk") ? game.wander() : game.play();
  }

  async pause() {
    (await this.#whenReady()).pause();
  }

  async reset() {
    (await this.#whenReady()).reset();
  }

  async #whenReady() {
    await this.ready;
    if (this.#game) return this.#game;
    throw (
      this.#error ?? new HanoiError("invalid-argument", "figure", "this one has no game to play")
    );
  }

  get #figures() {
    const frames = [...(this.renderRoot?.querySelectorAll(".figure") ?? [])];
    return frames.map((frame) => /** @type {Figure & { game?: Game }} */ (frame.parentElement));
  }

  /** Those of the figures on show as they are now, and of the others as they were left. */
  get #figureFields() {
    const current = this.#figures
      .filter(({ name }) => name !== "play")
      .map(({ name, fields }) => [name, fields]);
    return { ...this.#context.figureFields, ...Object.fromEntries(current) };
  }

  get #game() {
    if (this.#error || !this.#shown) return undefined;
    return isOwnFigure(this.#shown.fields) ? this.#figures[0]?.game : this.#shown.session.game;
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (value === old) return;
    // A figure's own settings are attributes too, under names that only it knows.
    const unobserved = this.hasAttribute("figure")
      ? [...this.attributes].map(({ name, value }) => [name, value])
      : [];
    const fields = { ...Object.fromEntries(unobserved), ...this.#request.fields, [name]: value };
    const fresh = this.#request.fresh || GAME_FIELDS.includes(name) || name === "figure";
    this.#ask({ fields: pick(fields, (field) => fields[field] !== null), isLink: false, fresh });
  }

  connectedCallback() {
    super.connectedCallback();
    this.#context.attachTo(/** @type {ShadowRoot} */ (this.renderRoot));
    this.#begin?.();
  }

  /**
   * Loads are queued, and all but the last of a burst are skipped.
   * @param {{ fields?: Fields, puzzle?: Puzzle, isLink?: boolean, fresh?: boolean }} change
   */
  #ask(change) {
    const request = (this.#request = { ...this.#request, ...change });
    this.#loading = this.#loading.then(async () => {
      if (request !== this.#request) return;
      try {
        await this.#load(request);
      } catch (error) {
        this.#error = error;
        this.requestUpdate();
        await this.updateComplete;
        this.dispatchEvent(
          new CustomEvent("hanoi-error", { detail: error, bubbles: true, composed: true }),
        );
      }
      this.#announce();
    });
  }

  /** @param {{ fields: Fields, puzzle?: Puzzle, isLink?: boolean, fresh: boolean }} request */
  async #load(request) {
    const { fields, puzzle, isLink = false, fresh } = request;
    const [before, isOwn] = [this.#shown, isOwnFigure(fields)];
    const [text, content] = await Promise.all([
      loadText(fields.lang ?? "", this.#messages),
      loadContent(fields),
      startEngine(),
    ]);
    this.#context.text = text;
    const { locked, autoplay } = readFrame(fields, isLink);

    const kept = fresh ? undefined : before;
    const session =
      kept?.session ??
      (puzzle ? new Session(new Game(puzzle)) : await Session.open(isOwn ? {} : fields));
    // A pupil's table outlasts a change of attributes, but a link brings its own.
    const table = isLink ? {} : pick(session.fields, (field) => ["best", "guess"].includes(field));
    if (!isOwn) session.configure({ ...table, ...fields });
    const own = kept?.own ?? { ...fields, ...(puzzle && writePuzzle(new Rules(puzzle).puzzle)) };
    // Figures that stay on show are left alone; those that leave are remembered.
    const remembered =
      content === before?.content ? this.#context.figureFields : this.#figureFields;
    const figureFields = isLink ? byFigure(fields) : remembered;
    Object.assign(this.#context, HanoiAtlas.addresses, { locked, figureFields });
    [this.#shown, this.#error] = [{ fields, own, content, session }, undefined];
    Object.assign(request, { puzzle: undefined, fresh: false, isLink: false });

    this.requestUpdate();
    await this.#painted();
    if (autoplay && !(kept && "autoplay" in kept.fields) && !this.#context.calm && this.#game)
      void this.play();
  }

  /** Waits until the parts have been drawn, each of which may have put in more. */
  async #painted() {
    await this.updateComplete;
    this.#context.changed();
    for (let depth = 0; depth < 4; depth++) {
      const parts = [...this.renderRoot.querySelectorAll("*")].filter(
        (node) => node instanceof LitElement,
      );
      await Promise.all([
        ...parts.map((part) => part.updateComplete),
        ...this.#figures.map((figure) => figure.opened),
      ]);
    }
  }

  #announce = () =>
    this.dispatchEvent(new Event("hanoi-change", { bubbles: true, composed: true }));

  #navigate = async (/** @type {CustomEvent<string>} */ { detail: chapter }) => {
    this.#ask({ fields: { ...this.#request.fields, ...readLink(this.link), chapter } });
    await this.ready;
    this.scrollIntoView({ block: "start" });
    this.focus({ preventScroll: true });
  };

  /**
   * Goes to the heading of a chapter, or else to the first control.
   * @param {FocusOptions} [options]
   */
  focus(options) {
    const target = /** @type {HTMLElement | null} */ (this.renderRoot.querySelector("h1, button"));
    if (target?.localName === "h1") target.tabIndex = -1;
    target?.focus(options);
  }

  #startAfresh = () => {
    const fields = pick(this.#request.fields, (field) => field === "chapter");
    this.#ask({
      fields: "chapter" in fields ? { chapter: "play" } : {},
      puzzle: undefined,
      isLink: true,
      fresh: true,
    });
  };

  render() {
    const restyle = (/** @type {Event} */ event) =>
      event.target === event.currentTarget && this.#context.changed();
    return html`<div
      class="atlas ${this.#appearance.scheme(this.#request.fields.theme)}"
      lang=${this.#context.text.lang}
      @navigate=${this.#navigate}
      @figure-change=${this.#announce}
      @transitionend=${restyle}
    >
      ${this.#error ? this.#renderError() : this.#renderContent()}
    </div>`;
  }

  #renderContent() {
    if (!this.#shown) return html`<slot></slot>`;
    const { fields, own, content, session } = this.#shown;
    if ("figure" in fields || !("chapter" in fields)) return content({ fields: own, session });
    return html`<article class="chapter">${keyed(content, content({ session }))}</article>`;
  }

  #renderError() {
    const { text } = this.#context;
    const isInput = this.#error instanceof HanoiError;
    return html`${isInput ? "" : html`<slot></slot>`}
      <div class="failure" role="alert">
        <p>
          <b>${text.say(isInput ? "error.input" : "error.engine")}</b> ${messageOf(this.#error)}
        </p>
        ${isInput ? button(text.say("error.afresh"), this.#startAfresh, { primary: true }) : ""}
      </div>`;
  }
}
