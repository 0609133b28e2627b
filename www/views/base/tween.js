/** A number that glides to a target, redrawing its component as it goes. */
export class Tween {
  #host;
  #frame = 0;

  /**
   * @param {import("./component.js").Component<any>} host
   * @param {number} value
   */
  constructor(host, value) {
    this.#host = host;
    this.value = value;
    host.addController(this);
  }

  get running() {
    return this.#frame !== 0;
  }

  /** @param {number} value */
  set(value) {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.value = value;
    this.#host.requestUpdate();
  }

  /**
   * @param {number} target
   * @param {number} seconds
   */
  glideTo(target, seconds) {
    const [from, began] = [this.value, performance.now()];
    const tick = () => {
      const fraction = this.#host.context.reducedMotion
        ? 1
        : (performance.now() - began) / (1000 * seconds);
      this.set(fraction < 1 ? from + (target - from) * fraction : target);
      if (fraction < 1) this.#frame = requestAnimationFrame(tick);
    };
    tick();
  }

  hostDisconnected() {
    this.set(this.value);
  }
}
