import { ContextProvider } from "@lit/context";
import { html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { HanoiError } from "../api/errors.js";
import { withReasons } from "../api/runtime/engine.js";
import { pick, readFields, writeFields } from "../model/codec/fields.js";
import { writeLink } from "../model/codec/link.js";
import { ATTRIBUTES, FRAME, salvage, writePage } from "../model/codec/page.js";
import { readPeg } from "../model/codec/puzzle.js";
import { reset } from "../model/commands.js";
import { GameController } from "../model/game-controller.js";
import { mainFigure, movedTo, presented } from "../model/place.js";
import { Store } from "../model/store.js";
import { environment } from "../views/base/context.js";
import { Appearance } from "./appearance.js";
import { Connection } from "./connection.js";
import { Kiosk } from "./kiosk.js";
import { UsualLanguage } from "./language.js";
import { failure, setback, strayNotice } from "./notices.js";
import { Opener } from "./opener.js";
import { styles } from "./styles.js";

/** @import { Puzzle } from "../api/types.js" */
/** @import { Fields } from "../model/codec/fields.js" */
/** @import { Place } from "../model/place.js" */
/** @import { HanoiAtlasApi } from "./contract.js" */

/**
 * `<hanoi-atlas>`: a puzzle, a figure, a chapter or slides. `contract.ts` documents its public members.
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
  /** Whether the element is all that its window is for. */
  ownsWindow = false;
  /** Whether a figure lays itself out to the window, as in an iframe. */
  fitsWindow = false;
  /** @type {UsualLanguage} */
  #language = new UsualLanguage(this, () => this.#opener.ask({}));
  /** @type {Opener} */
  #opener = new Opener(this.store, {
    usualTag: () => this.#language.tag,
    onOpened: (outcome) => this.#opened(outcome),
  });
  #environment = new ContextProvider(this, { context: environment });
  #appearance = new Appearance(this, () => this.#refresh());
  #kiosk = new Kiosk(this);
  #connection = new Connection(this, () => {
    this.#restarts += 1;
    this.store.recover();
    this.requestUpdate();
  });
  /** Each restart has views of its own, so that no zoom, dialog or failed job outlasts it. */
  #restarts = 0;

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
    this.#opener.ask({});
  }

  get ready() {
    return this.#opener.settled();
  }

  /** @returns {Puzzle | undefined} */
  get puzzle() {
    return this.#opener.request.puzzle ?? structuredClone(this.#player?.game.puzzle);
  }

  set puzzle(puzzle) {
    this.#opener.ask({ puzzle });
  }

  get state() {
    return structuredClone(this.#player?.game.state);
  }

  get link() {
    return this.#opener.link;
  }

  set link(link) {
    this.#opener.ask({ link, attributes: undefined, puzzle: undefined, isVisitors: false });
  }

  get messages() {
    return this.#opener.messages;
  }

  set messages(messages) {
    this.#opener.messages = messages;
    this.#opener.ask({});
  }

  /** @type {HanoiAtlasApi["move"]} */
  async move(from, to, count = 1) {
    const [source, target] = [from, to].map((peg) =>
      typeof peg === "string" ? readPeg(peg) : peg,
    );
    const player = await this.#whenReady();
    const verdict = await withReasons(() => player.move(source, target, count));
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

  get hasFailed() {
    return Boolean(this.#opener.error);
  }

  get slideCount() {
    return this.#opener.shown?.content.deck?.figures.length ?? 0;
  }

  /**
   * The link to another place, with every game as it is.
   * @param {Place} place
   * @param {Fields} [choices] Other fields of the frame to change.
   */
  linkTo(place, choices) {
    const { frame, figures } = this.store.page;
    if (this.#opener.isOpen) {
      const chosen = readFields(FRAME, { ...writeFields(FRAME, frame), ...choices });
      return writeLink(writePage({ frame: movedTo(chosen, place), figures }));
    }
    return writeLink({
      ...pick(salvage(this.link), (name) => name !== "figure"),
      ...writeFields(FRAME, movedTo(readFields(FRAME, choices ?? {}), place)),
    });
  }

  /** @type {(place: Place, choices?: Fields) => Promise<void>} */
  goTo(place, choices) {
    return this.#visit(this.linkTo(place, choices));
  }

  /**
   * Opens a link as if for the first time.
   * @param {string} link
   */
  async restart(link) {
    this.#restarts += 1;
    this.store.clear();
    await this.#visit(link);
    if (this.ownsWindow) scrollTo(0, 0);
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
    if (value !== old)
      this.#opener.ask({ attributes: { ...this.#opener.request.attributes, [name]: value } });
  }

  connectedCallback() {
    super.connectedCallback();
    this.#opener.begin();
  }

  /** @param {string} link */
  #visit(link) {
    this.#opener.ask({ link, attributes: undefined, puzzle: undefined, isVisitors: true });
    return this.ready;
  }

  get #section() {
    const headings = [...this.renderRoot.querySelectorAll("h2")];
    const { section = "" } = this.store.page.frame;
    return headings.find(({ dataset }) => dataset.section === section);
  }

  /** The controller of the main figure's game. */
  get #player() {
    const { error, shown } = this.#opener;
    const name = mainFigure(this.store.page.frame);
    const controller = error || !shown ? undefined : this.store.controller(name);
    return controller instanceof GameController ? controller : undefined;
  }

  async #whenReady() {
    await this.ready;
    await this.#player?.narrated;
    if (this.#player) return this.#player;
    throw (
      this.#opener.error ??
      new HanoiError("invalid-argument", "figure", "this one has no game to play", {
        reason: "noGame",
      })
    );
  }

  /** @param {import("./opener.js").Outcome} outcome */
  async #opened({ before, errors, request }) {
    const { frame, figures } = this.store.page;
    const [game, oldGame] = [figures, before.figures].map((all) => all[mainFigure(frame)]?.game);
    const startsPlaying =
      frame.autoplay && (game?.rules !== oldGame?.rules || !before.frame.autoplay);
    if (startsPlaying && !this.#appearance.reducedMotion && this.#player) void this.play();
    const isNewExhibit = (request.link ?? request.attributes ?? request.puzzle) !== undefined;
    if (isNewExhibit && !request.isVisitors) this.#kiosk.adopt();
    if (this.ownsWindow) document.documentElement.lang = this.#opener.text.lang;
    await this.#refresh();
    await this.#painted();
    for (const error of errors) this.#emit("error", error);
    this.#emit("change");
  }

  /** Draws anew, and has every component do so in the colours and words that now hold. */
  async #refresh() {
    const [{ store }, { reducedMotion, printing }] = [this, this.#appearance];
    const { locked, kiosk } = store.page.frame;
    this.requestUpdate();
    this.#environment.setValue({
      ...HanoiAtlas.addresses,
      store,
      text: this.#opener.text,
      locked,
      kiosk,
      ownsWindow: this.ownsWindow,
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
    const isTurn = presented(this.store.page.frame) && presented(place);
    await this.goTo(place);
    if (!isTurn) (this.#section ?? this).scrollIntoView({ block: "start" });
    this.focus({ preventScroll: true });
  };

  render() {
    const restyle = (/** @type {Event} */ event) =>
      event.target === event.currentTarget && this.#refresh();
    const [{ frame }, { error, text }] = [this.store.page, this.#opener];
    const isFigure = frame.figure !== undefined || frame.chapter === undefined;
    const classes = Object.entries({
      kiosk: frame.kiosk,
      window: this.ownsWindow,
      fitted: this.fitsWindow && isFigure && !presented(frame) && !error,
    }).flatMap(([name, isOn]) => (isOn ? name : []));
    const wished = this.#appearance.scheme(frame.theme);
    return html`<i class="host-colours wish-${wished}" @transitionend=${restyle}></i>
      <div
        class="atlas ${this.#appearance.hostScheme ?? wished} ${classes.join(" ")}"
        lang=${text.lang}
        @navigate=${this.#navigate}
        @transitionend=${restyle}
      >
        ${error ? failure(this.#opener, this) : this.#renderContent()}
      </div>`;
  }

  #renderContent() {
    if (!this.#opener.shown) return html`<slot></slot>`;
    const { content } = this.#opener.shown;
    return html`${strayNotice(this.#opener)} ${setback(this.#opener, this.#connection)}
    ${keyed(this.#restarts, keyed(content, content.default(this.#environment.value)))}`;
  }
}
