/** Follows the reader's preferences and the printer. */
export class Appearance {
  reducedMotion = false;
  printing = false;
  #prefersDark = false;
  #onChange;
  #connection = new AbortController();

  /**
   * @param {import("lit").ReactiveControllerHost} host
   * @param {() => void} onChange
   */
  constructor(host, onChange) {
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

  hostDisconnected() {
    this.#connection.abort();
  }
}
