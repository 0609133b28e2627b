import { schemeOfHost } from "./host-colours.js";

/** Follows the reader's preferences, the host's colours and the printer. */
export class Appearance {
  reducedMotion = false;
  printing = false;
  /** @type {"light" | "dark" | undefined} The scheme that a host's own colours call for, whatever the theme. */
  hostScheme;
  #prefersDark = false;
  #host;
  #onChange;
  #connection = new AbortController();

  /**
   * @param {import("lit").LitElement} host
   * @param {() => void} onChange
   */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  /** @param {"auto" | "light" | "dark"} theme */
  scheme(theme) {
    const isDark = theme === "auto" ? this.#prefersDark : theme === "dark";
    return isDark && !this.printing ? "dark" : "light";
  }

  hostConnected() {
    const { signal } = (this.#connection = new AbortController());
    const [dark, calm] = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"].map(
      (query) => matchMedia(query),
    );
    const adapt = (printing = false) => {
      [this.printing, this.reducedMotion, this.#prefersDark] = [
        printing,
        calm.matches,
        dark.matches,
      ];
      this.#onChange();
    };
    for (const query of [dark, calm]) query.addEventListener("change", () => adapt(), { signal });
    addEventListener("beforeprint", () => adapt(true), { signal });
    addEventListener("afterprint", () => adapt(), { signal });
    adapt();
  }

  hostUpdated() {
    const probe = this.#host.renderRoot.querySelector(".host-colours");
    const scheme = probe ? schemeOfHost(probe) : undefined;
    if (scheme === this.hostScheme) return;
    this.hostScheme = scheme;
    queueMicrotask(this.#onChange);
  }

  hostDisconnected() {
    this.#connection.abort();
  }
}
