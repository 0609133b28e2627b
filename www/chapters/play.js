import { html } from "lit";
import play from "../figures/play/play.js";
import { link, onward, thingsToTry } from "./prose.js";

const exercises = thingsToTry(
  [
    "Solve three discs, and watch the dot. Which part of the triangle does the shortest way follow?",
    "The bottom side, straight from corner A to corner C.",
  ],
  [
    "Move nothing but the smallest disc. Where can the dot go?",
    "Only round one tiny triangle. Every tiny triangle is the smallest disc visiting its three pegs.",
  ],
  [
    "Set 64 discs, press Solve, and pull the speed all the way up. Can you stop at the moment when the largest disc moves?",
    "It moves just once, half-way through. Type 9223372036854775808 as the move, and step back one.",
  ],
);

/** @type {import("./index.js").Chapter} */
export default () => html`
  <h1 class="unseen">Play the Tower of Hanoi</h1>
  ${play()}
  <h2>One puzzle, two pictures</h2>
  <p>
    Move one disc at a time, always from the top of a stack, and never put a disc on a smaller one.
    That is the whole puzzle.
  </p>
  <p>
    The triangle is the same puzzle seen from above. Every dot is one way in which the discs can
    lie, and every line is one move. Move a disc and the ringed dot slides along a line; choose a
    dot and the discs follow. A state is named by the peg of each disc, largest first: in AAC the
    two larger discs are on A and the smallest is on C. ${link("graph", "Why is it a triangle?")}
  </p>
  <details>
    <summary>Keys and gestures</summary>
    <p>
      On the board, drag a disc, or choose one peg and then another: by tapping, with the arrow keys
      and Enter, or by typing the pegs’ letters. Z undoes, Y redoes, and S reads out the state.
      Where several discs may be carried, ↓ and ↑ take more or fewer.
    </p>
    <p>
      On the graph, pinch or hold Ctrl and scroll to zoom, and drag to pan. The arrow keys visit the
      states and Enter goes there; + and − zoom, Shift with an arrow pans, and 0 shows everything.
    </p>
  </details>
  ${exercises} ${onward("graph", "The graph")}
`;
