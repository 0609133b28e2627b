import { html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { startEngine } from "../api/engine.js";
import { HanoiError, messageOf } from "../api/errors.js";
import { Game } from "../model/game.js";
import { readLink, writeLink } from "../model/link.js";
import { readFlag, readPeg, unreadable, writePuzzle } from "../model/puzzle-fields.js";
import { GAME_FIELDS, Session, SESSION_FIELDS } from "../model/session.js";
import { Context } from "../views/context.js";
import { button } from "../views/controls/buttons.js";
import { isOwnFigure, loadContent } from "./content.js";
import { loadText } from "./language.js";
import { styles } from "./styles.js";

/** @import { Move, Puzzle, Stacks } from "../api/types.js" */
/** @import { HanoiAtlasApi } from "./contract.js" */
/** @import { Figure } from "../figures/frame/figure.js" */
/** @import { Fields } from "../model/puzzle-fields.js" */

/** The fields that concern the element as a whole. */
const FRAME_FIELDS = ["chapter", "figure", "autoplay", "locked", "lang", "theme"];

/**
 * `<hanoi-atlas>`: a puzzle, a figure or a chapter.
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
  /** @type {Fields} What the element is asked to show. */
  #fields = {};
  /** @type {{ fields: Fields, content: (props: any) => unknown, session: Session } | undefined} */
  #shown;
  /** @type {unknown} */
  #error;
  /** @type {Puzzle | undefined} A puzzle that was set as a property and is not yet on show. */
  #assigned;
  /** @type {import("../text/text.js").Catalogue | undefined} */
  #messages;
  #connection = new AbortController();
  /** @type {(() => void) | undefined} Starts the first load, once the element is on a page. */
  #begin;
  /** @type {Promise<void>} */
  #loading = new Promise((resolve) => (this.#begin = resolve));
  #requests = 0;
  /** Whether the game must be read from the fields again. */
  #isStale = true;

  constructor() {
    super();
    // Properties that were set before the element was defined would hide its accessors.
    for (const name of /** @type {const} */ (["puzzle", "link", "messages"])) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      queueMicrotask(() => Object.assign(this, { [name]: value }));
    }
    this.#reload();
  }

  /** Resolves when the element shows what it was last asked to, or says why it cannot. */
  get ready() {
    const settled = async () => {
      for (let loading; loading !== this.#loading;) await (loading = this.#loading);
    };
    return settled();
  }

  /** @returns {Puzzle | undefined} */
  get puzzle() {
    return this.#assigned ?? structuredClone(this.#game?.puzzle);
  }

  set puzzle(puzzle) {
    this.#assigned = puzzle;
    this.#isStale = true;
    this.#reload();
  }

  /** @returns {Stacks | undefined} */
  get state() {
    return structuredClone(this.#game?.state);
  }

  /** Everything that is on show, as the part of a link after `#`. Setting it overrides the attributes. */
  get link() {
    const frame = Object.entries(this.#fields).filter(([field]) => FRAME_FIELDS.includes(field));
    const own = isOwnFigure(this.#fields) ? this.#figure?.fields : this.#shown?.session.fields;
    return writeLink(this.#error ? this.#fields : { ...Object.fromEntries(frame), ...own });
  }

  set link(link) {
    const game = (/** @type {Fields} */ fields) =>
      GAME_FIELDS.map((field) => fields[field]).join("&");
    const [before, fields] = [readLink(this.link), readLink(link)];
    this.#isStale ||= game(fields) !== game(before) || isOwnFigure(fields) !== isOwnFigure(before);
    this.#fields = fields;
    this.#reload({ strict: true });
  }

  /** A host's own messages, by key, in place of the catalogue's. */
  get messages() {
    return this.#messages;
  }

  set messages(messages) {
    this.#messages = messages;
    this.#reload();
  }

  /**
   * Makes a move. An illegal one rejects with a `HanoiError`, and changes nothing.
   * @param {number | string} from A peg's number or letter.
   * @param {number | string} to
   * @returns {Promise<Move | undefined>}
   */
  async move(from, to, count = 1) {
    const [source, target] = [from, to].map((peg) =>
      typeof peg === "string" ? readPeg(peg) : peg,
    );
    const verdict = (await this.#whenReady()).move(source, target, count);
    if (verdict.refusal) throw new HanoiError("invalid-argument", "move", verdict.reason);
    return verdict.move;
  }

  /** Plays what lies ahead or, where nothing does, the solution. */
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
    if (this.#error || !this.#game)
      throw (
        this.#error ?? new HanoiError("invalid-argument", "figure", "this one has no game to play")
      );
    return this.#game;
  }

  get #figure() {
    return /** @type {Figure & { game?: Game } | undefined} */ (
      this.renderRoot?.querySelector(".figure, .problem")?.parentElement
    );
  }

  get #game() {
    if (this.#error) return undefined;
    return isOwnFigure(this.#fields) ? this.#figure?.game : this.#shown?.session.game;
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    const stated = [...this.attributes].map((attribute) => [attribute.name, attribute.value]);
    // A figure's own settings are attributes too, under names that only it knows.
    const fields = {
      ...(this.hasAttribute("figure") && Object.fromEntries(stated)),
      ...this.#fields,
    };
    if (value === null) delete fields[name];
    else fields[name] = value;
    this.#fields = fields;
    this.#isStale ||= GAME_FIELDS.includes(name) || name === "figure";
    if (value !== old) this.#reload();
  }

  connectedCallback() {
    super.connectedCallback();
    this.#context.attachTo(/** @type {ShadowRoot} */ (this.renderRoot));
    const { signal } = (this.#connection = new AbortController());
    const [dark, calm] = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map(
      (query) => matchMedia(query),
    );
    const adapt = (printing = false) => {
      Object.assign(this.#context, { printing, calm: calm.matches });
      this.#prefersDark = dark.matches;
      this.requestUpdate();
      this.updateComplete.then(() => this.#context.changed());
    };
    for (const query of [dark, calm]) query.addEventListener("change", () => adapt(), { signal });
    addEventListener("beforeprint", () => adapt(true), { signal });
    addEventListener("afterprint", () => adapt(), { signal });
    adapt();
    this.#begin?.();
  }
  #prefersDark = false;

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** Loads are queued, and all but the last of a burst are skipped. */
  #reload({ strict = false } = {}) {
    const request = ++this.#requests;
    this.#loading = this.#loading.then(async () => {
      if (request !== this.#requests) return;
      try {
        await this.#load(strict);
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

  /** @param {boolean} strict Whether an unknown field is an error, as in a link. */
  async #load(strict) {
    const [fields, assigned, wasStale] = [this.#fields, this.#assigned, this.#isStale];
    const isOwn = isOwnFigure(fields);
    const [text, content] = await Promise.all([
      loadText(fields.lang ?? "", this.#messages),
      loadContent(fields),
      startEngine(),
    ]);
    this.#context.text = text;
    const stranger = Object.keys(fields).find(
      (field) => ![...SESSION_FIELDS, ...FRAME_FIELDS].includes(field),
    );
    if (strict && !isOwn && stranger !== undefined)
      throw new HanoiError("invalid-argument", stranger.slice(0, 40), "a link has no such field");
    if (fields.theme !== undefined && !/^(light|dark|auto)$/i.test(fields.theme))
      unreadable("theme", fields.theme, "light, dark or auto");
    const [locked, autoplay] = ["locked", "autoplay"].map(
      (field) => field in fields && readFlag(fields[field], field),
    );

    const before = this.#shown;
    let session = wasStale ? undefined : before?.session;
    session ??= assigned
      ? new Session(new Game(assigned))
      : await Session.open(isOwn ? {} : fields);
    if (!isOwn)
      session.configure({
        ...(strict ? {} : { best: session.fields.best, guess: session.fields.guess }),
        ...fields,
      });
    if (session !== before?.session)
      session.game.addEventListener(
        "change",
        () => session === this.#shown?.session && this.#announce(),
      );
    const figureFields = assigned
      ? { ...fields, ...writePuzzle(assigned) }
      : wasStale || strict || !before
        ? fields
        : before.fields;
    this.#shown = { fields: figureFields, content, session };
    this.#error = undefined;
    if (fields === this.#fields && assigned === this.#assigned)
      [this.#assigned, this.#isStale] = [undefined, false];

    Object.assign(this.#context, HanoiAtlas.addresses, { locked });
    this.requestUpdate();
    await this.#painted();
    if (autoplay && (wasStale || !("autoplay" in (before?.fields ?? {}))) && !this.#context.calm)
      void this.play().catch(() => {});
  }

  /** Waits until the parts have been drawn, each of which may have put in more. */
  async #painted() {
    await this.updateComplete;
    this.#context.changed();
    await this.#figure?.updateComplete;
    await this.#figure?.opened;
    const waiting = () =>
      [...this.renderRoot.querySelectorAll("*")].filter(
        (node) => node instanceof LitElement && node.isUpdatePending && node.isConnected,
      );
    for (let depth = 0; depth < 5; depth++)
      await Promise.all(waiting().map((node) => /** @type {LitElement} */ (node).updateComplete));
  }

  #announce() {
    this.dispatchEvent(new Event("hanoi-change", { bubbles: true, composed: true }));
  }

  #navigate = (/** @type {CustomEvent<string>} */ { detail: chapter }) => {
    this.#fields = { ...this.#fields, chapter };
    this.#reload();
    this.ready.then(() => this.scrollIntoView({ block: "start" }));
  };

  #startAfresh = () => {
    const { chapter } = this.#fields;
    this.#assigned = undefined;
    this.#isStale = true;
    this.link = chapter === undefined ? "" : "chapter=play";
  };

  render() {
    const theme = this.#fields.theme?.toLowerCase();
    const isDark =
      !this.#context.printing && (theme === "dark" || (theme !== "light" && this.#prefersDark));
    // A host that changes a colour sets off a brief transition, which tells the canvases.
    const restyle = (/** @type {Event} */ event) =>
      event.target === event.currentTarget && this.#context.changed();
    return html`<div
      class="atlas ${isDark ? "dark" : "light"}"
      lang=${this.#context.text.lang}
      @navigate=${this.#navigate}
      @transitionend=${restyle}
    >
      ${this.#error ? this.#renderError() : this.#renderContent()}
    </div>`;
  }

  #renderContent() {
    if (!this.#shown) return html`<slot></slot>`;
    const { fields, content, session } = this.#shown;
    const isChapter = !("figure" in this.#fields) && "chapter" in this.#fields;
    return isChapter
      ? html`<article class="chapter">${keyed(content, content({ session }))}</article>`
      : content({ fields, session });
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
