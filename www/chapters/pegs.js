import { html } from "lit";
import allWays from "../figures/pegs/all-ways.js";
import fourPegs from "../figures/pegs/four-pegs.js";
import frameStewart from "../figures/pegs/frame-stewart.js";
import korf from "../figures/pegs/korf.js";
import lucas from "../figures/pegs/lucas.js";
import split from "../figures/pegs/split.js";
import { math } from "../views/base/formula.js";
import { onward, thingsToTry } from "./prose.js";

export default () => html`
  <h1>More pegs</h1>
  <p class="lead">A fourth peg makes the puzzle far shorter, and the mathematics far harder.</p>
  <p>
    In 1939 the <cite>American Mathematical Monthly</cite> asked for the fewest moves with more than
    three pegs. Frame and Stewart each gave the same answer in 1941, but neither proved it best.
    Korf checked four pegs by computer up to 30 discs, and only in 2014 did Bousch prove that case.
    For five pegs and more the question is still open.
  </p>

  <h2>Frame and Stewart’s strategy</h2>
  <p>
    Park the ${math`k`} smallest discs on a spare peg, using all the pegs. Move the others to the
    goal without that peg. Then fetch the parked ones. Park too few and the middle phase is long;
    park too many and the other two are. Drag ${math`k`} to find the balance.
  </p>
  ${split()}
  <p>Taking the best ${math`k`} at every level gives the Frame–Stewart numbers.</p>
  ${frameStewart()}

  <h2>The graph</h2>
  <p>
    With ${math`p`} pegs the graph ${math`H_p^n`} has ${math`p^n`} states and
    ${math`p(p-1)(p^n - (p-2)^n)/4`} edges. It is still made of copies, one for each peg. But the
    largest disc can now move while the others are spread over <em>two</em> pegs, so the copies are
    joined by many bridges, and it is no longer clear which to take.
  </p>
  ${fourPegs()}
  <p>
    Which task is the most demanding? The greatest distance between any two states is the graph’s
    <em>diameter</em>. Compare it above with the moves from tower to tower.
  </p>

  <p>
    With so many bridges there is seldom just one best way. Below, the graph keeps only the states
    that lie on a shortest way, in a column for each move. Every path from left to right is a
    shortest solution.
  </p>
  ${allWays()}

  <h2>Korf’s phenomenon</h2>
  <p>
    Surely no state is farther from a tower than another tower? That is true up to 14 discs. To see
    what happens at 15, visit every one of the ${math`4^{15}`} states, nearest first. Your device
    can do it now.
  </p>
  ${korf()}
  <p>
    It next happens at 20 discs, as Korf (2004) and Korf and Felner (2007) found. That search visits
    a million million states, which is too many for a browser. Set Discs to 20 to see what it finds.
  </p>

  <h2>Lucas’s puzzle of 1889</h2>
  <p>
    Lucas himself went on to five pegs, with 16 discs in four colours. The usual rule holds, and
    everything must reach the middle peg. The search here proves its answer shortest, leaning on
    Hinz and Petr’s check of the five-peg towers.
  </p>
  ${lucas()}
  ${thingsToTry(
    [
      "How many pegs let you move n discs in 2n − 1 moves?",
      "n + 1. Every disc but the largest waits on a peg of its own, and moves just twice.",
    ],
    [
      "On four pegs, by how much does each extra disc lengthen the solution?",
      "By 1 once, by 2 twice, by 4 three times, by 8 four times, and so on.",
    ],
    [
      "Find a number of discs for which two different splits are both best.",
      "On four pegs, any but the triangular numbers 1, 3, 6, 10, …",
    ],
  )}
  ${onward("sequences", "Sequences")}
`;
