/** Follows the reader's preferences and the printer, and tells the parts. */
export class Appearance {
  #host;
  #context;
  #prefersDark = false;
  #connection = new AbortController();

  /**
   * @param {import("lit").LitElement} host
   * @param {import("../views/context.js").Context} context
   */
  constructor(host, context) {
    this.#host = host;
    this.#context = context;
    host.addController(this);
  }

  /** @param {string | undefined} theme */
  scheme(theme = "auto") {
    const isDark =
      theme.toLowerCase() === "auto" ? this.#prefersDark : theme.toLowerCase() === "dark";
    return isDark && !this.#context.printing ? "dark" : "light";
  }

  hostConnected() {
    const { signal } = (this.#connection = new AbortController());
    const [dark, calm] = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map(
      (query) => matchMedia(query),
    );
    const adapt = (printing = false) => {
      Object.assign(this.#context, { printing, calm: calm.matches });
      this.#prefersDark = dark.matches;
      this.#host.requestUpdate();
      this.#host.updateComplete.then(() => this.#context.changed());
    };
    for (const query of [dark, calm]) query.addEventListener("change", () => adapt(), { signal });
    addEventListener("beforeprint", () => adapt(true), { signal });
    addEventListener("afterprint", () => adapt(), { signal });
    adapt();
  }

  hostDisconnected() {
    this.#connection.abort();
  }
}
