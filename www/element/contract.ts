// The element's public types. They stand apart from its class, so that users need no types of Lit.
import type { HanoiError } from "../api/errors.js";
import type { Move, Puzzle, Stacks } from "../api/types.js";
import type english from "../text/en.js";

export type MessageKey = keyof typeof english;
export type Message = string | { one: string; other: string; huge?: string };
/** Any other key is passed over, so that one object can serve several releases. */
export type Messages = { [Key in MessageKey]?: Message } & Record<string, Message | undefined>;

export interface HanoiAtlasApi {
  /** Resolves when the element shows what it was last asked to, or says why it cannot. */
  readonly ready: Promise<void>;
  puzzle: Puzzle | undefined;
  readonly state: Stacks | undefined;
  /** Everything that is on show, as the part of a link after `#`. */
  link: string;
  /** A host's own messages, by key. */
  messages: Messages | undefined;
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

export interface SolvedDetail extends MoveDetail {
  /** `"reader"` only if the page chose none of the moves. */
  by: "reader" | "solver";
}

declare global {
  interface HTMLElementTagNameMap {
    "hanoi-atlas": HanoiAtlasElement;
  }

  interface GlobalEventHandlersEventMap {
    "hanoi-move": CustomEvent<MoveDetail>;
    "hanoi-solved": CustomEvent<SolvedDetail>;
    "hanoi-error": CustomEvent<HanoiError | Error>;
    "hanoi-change": Event;
  }
}
