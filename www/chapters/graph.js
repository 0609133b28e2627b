import { html } from "lit";
import edgeRule from "../figures/graph/edge-rule.js";
import gasket from "../figures/graph/gasket.js";
import pascal from "../figures/graph/pascal.js";
import threeCopies from "../figures/graph/three-copies.js";
import { display, math } from "../views/base/formula.js";
import { onward, thingsToTry } from "./prose.js";

export default () => html`
  <h1>The graph</h1>
  <p class="lead">Draw a dot for every state and a line for every move, and a fractal appears.</p>

  <h2>Why a triangle</h2>
  <p>
    One disc has three states, each a move from the others: a triangle. Now slide a larger disc
    underneath. While it stays on its peg it is just part of the floor, so the old graph turns up
    three times, once for each peg. The new disc itself can move only when all the others are
    stacked on the third peg. That gives three bridges, and nothing else.
  </p>
  ${threeCopies()}

  <h2>The rule for the edges</h2>
  <p>
    A disc can go from one peg to another only if every smaller disc is out of the way, on the third
    peg. So a move changes one letter of the name, and all the letters after it are that third peg.
    With ${math`i`}, ${math`j`}, ${math`k`} for the three pegs and ${math`s`} for any beginning, the
    edges of disc ${math`d`} are
  </p>
  ${display`s i k^{d-1} ↔ s j k^{d-1}`} ${edgeRule()}

  <h2>Counting, and zooming</h2>
  <p>
    Each of ${math`n`} discs may be on any peg, and its size then fixes its place in the stack, so
    the Hanoi graph ${math`H_3^n`} has ${math`3^n`} states. The three <em>perfect</em> states, the
    corners, have two moves each, and all others have three. Each edge has two ends, which makes
    ${math`3(3^n - 1)/2`} edges.
  </p>
  <p>
    With every disc the graph doubles in width and triples in states. In the limit it is the
    Sierpiński gasket, whose dimension is ${math`\text{log }3 / \text{log }2`}, between a line’s and
    a plane’s. All of the graph for 64 discs is below, and you can go down to any one state of it.
  </p>
  ${gasket()}

  <h2>Pascal’s triangle</h2>
  <p>
    Mark the odd numbers in the first ${math`2^n`} rows of Pascal’s triangle, and join those that
    touch. It is the same graph. The reason is the same too: the row after those is odd only at its
    two ends, and each of those starts a fresh copy of the pattern above.
  </p>
  ${pascal()}
  ${thingsToTry(
    [
      "Which disc moves along the three edges that join the three colours?",
      "The largest, and it moves nowhere else.",
    ],
    [
      "Are AABC and AACC joined by an edge? What about ABBC and ACBC?",
      "The first pair is not: disc 2 cannot land on C while disc 1 is there. Nor is the second: disc 3 needs both smaller discs on A.",
    ],
    [
      "Can you visit every state of the three-disc graph exactly once?",
      "Yes. Never move a disc directly between A and C, and never take a move back. This is the linear puzzle of the Variants chapter.",
    ],
  )}
  ${onward("shortest", "The shortest way")}
`;
