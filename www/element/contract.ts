// The element's public types. They stand apart from its class, so that users need no types of Lit.
import type { HanoiError } from "../api/errors.js";
import type { Move, Puzzle, Stacks } from "../api/types.js";

export interface HanoiAtlasApi {
  /** Resolves when the element shows what it was last asked to, or says why it cannot. */
  readonly ready: Promise<void>;
  puzzle: Puzzle | undefined;
  readonly state: Stacks | undefined;
  /** Everything that is on show, as the part of a link after `#`. */
  link: string;
  /** A host's own messages, by key. */
  messages: Record<string, string | { one: string; other: string }> | undefined;
  /** An illegal move rejects with a `HanoiError`, and changes nothing. */
  move(from: number | string, to: number | string, count?: number): Promise<Move | undefined>;
  play(): Promise<void>;
  pause(): Promise<void>;
  reset(): Promise<void>;
}

export interface HanoiAtlasElement extends HTMLElement, HanoiAtlasApi {}

export interface MoveDetail {
  move: Move;
  state: Stacks;
  moves: bigint;
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-atlas": HanoiAtlasElement;
  }

  interface GlobalEventHandlersEventMap {
    "hanoi-move": CustomEvent<MoveDetail>;
    "hanoi-solved": CustomEvent<MoveDetail>;
    "hanoi-error": CustomEvent<HanoiError | Error>;
    "hanoi-change": Event;
  }
}
