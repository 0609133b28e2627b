/** Semitones of a pentatonic scale, in which any run of notes sounds well. */
const SCALE = [0, 2, 4, 7, 9];
const HIGHEST_HERTZ = 880;
const SECONDS = 0.35;

/** Plays letters as notes. It makes no audio context until the first. */
export class Chime {
  /** @type {AudioContext | undefined} */
  #audio;
  #lastNote = -Infinity;

  /** @param {import("lit").ReactiveControllerHost} host */
  constructor(host) {
    host.addController(this);
  }

  /** @param {number} letter From 0, the highest. */
  play(letter) {
    const audio = (this.#audio ??= new AudioContext());
    if (audio.currentTime - this.#lastNote < SECONDS / 6) return;
    const now = (this.#lastNote = audio.currentTime);
    const semitones = 12 * Math.floor(letter / SCALE.length) + SCALE[letter % SCALE.length];
    const note = new OscillatorNode(audio, {
      type: "triangle",
      frequency: HIGHEST_HERTZ / 2 ** (semitones / 12),
    });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.2, now).exponentialRampToValueAtTime(0.001, now + SECONDS);
    note.connect(fade).connect(audio.destination);
    note.start();
    note.stop(now + SECONDS);
  }

  hostDisconnected() {
    this.#audio?.close();
    [this.#audio, this.#lastNote] = [undefined, -Infinity];
  }
}
