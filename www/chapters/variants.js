import { html } from "lit";
import antwerpen from "../figures/variants/antwerpen.js";
import builder from "../figures/variants/builder.js";
import fourOriented from "../figures/variants/four-oriented.js";
import irregular from "../figures/variants/irregular.js";
import lifting from "../figures/variants/lifting.js";
import londonFamily from "../figures/variants/london-family.js";
import londonProblems from "../figures/variants/london-problems.js";
import london from "../figures/variants/london.js";
import oriented from "../figures/variants/oriented.js";
import relaxed from "../figures/variants/relaxed.js";
import strongDigraphs from "../figures/variants/strong-digraphs.js";
import { math } from "../views/base/formula.js";
import { link, onward, thingsToTry } from "./prose.js";

export default () => html`
  <h1>Variants</h1>
  <p class="lead">Change one rule, and the graph changes its whole shape.</p>
  <p>
    Klavžar’s ${link("references", "lecture")} keeps just two things fixed: pegs and discs can be
    told apart, and discs move only from the top of a stack. Everything else is open: the number of
    pegs and their heights, the sizes and colours of the discs, which moves are allowed, and how
    many discs go at once.
  </p>

  <h2>The Tower of London</h2>
  <p>
    Three coloured balls, three pegs that hold one, two and three of them, and no rule about size.
    Psychologists use it to test planning, so they need problems of a known difficulty. Its graph
    ${math`L`} can be drawn without a crossing, and swapping the colours round turns the drawing by
    a third. It has a path through every state, a <em>Hamiltonian</em> path, but none that closes
    into a cycle.
  </p>
  ${london()}
  <p>
    Any start with any other goal makes a problem. A tester wants to know two things of each: how
    many moves it needs, and in how many ways that can be done. Choose one to play it.
  </p>
  ${londonProblems()}
  <p>
    With ${math`n`} balls and a list ${math`h`} of heights the graph is called ${math`L_h^n`}. One
    step up from the original, ${math`L_{234}^4`} can no longer be drawn without crossings. But
    ignore the colours, and only a few <em>shapes</em> are left. Each stands for all the ways of
    colouring it.
  </p>
  ${londonFamily()}

  <h2>The Tower of Antwerpen</h2>
  <p>
    Three towers, alike but for colour, and each must end on another peg. Discs of equal size may be
    stacked, whatever their numbers. The best plan gathers all the smaller discs on one peg, turns
    the largest three round, and spreads the rest out again. Without its colours the graph has a
    grid of triangles for the large discs, and the route comes back to where it began. Its length is
    usually quoted as a formula for every ${math`n`}, but try a single disc a tower.
  </p>
  ${antwerpen()}

  <h2>Oriented moves</h2>
  <p>
    Allow moves only along some arrows. One disc must then be able to get from any peg to any other:
    the arrows must be <em>strongly connected</em>. Surprisingly that is also enough, for any number
    of discs on three pegs or more.
  </p>
  ${oriented()}
  <p>
    Eighteen sets of arrows on three pegs are strongly connected, and renaming the pegs leaves five.
    The states stay where they were on the gasket; only edges vanish or turn one-way. With the pegs
    in a row, what is left is a single path through all ${math`3^n`} states, so that the shortest
    solution is also the longest.
  </p>
  ${strongDigraphs()}
  <p>
    With four pegs the smaller discs need not gather into a tower, and the counts come from a
    search.
  </p>
  ${fourOriented()}

  <h2>Bending the size rule</h2>
  <p>
    Suppose that someone has left the discs in any order, an <em>irregular</em> state. You must
    still put each disc on a larger one, so some moves cannot be taken back, and the graph has
    arrows. All ${math`(n+2)!/2`} states can be solved. From two discs on, the worst takes
    ${math`2^n - 1 + 2^{n-2}`} moves, and looks almost finished.
  </p>
  ${irregular()}
  <p>
    In the <em>bottleneck</em> puzzle of Wood, Poole, Dinitz and Solomon, a disc may lie anywhere
    above one that is only slightly smaller. The slack says by how much.
  </p>
  ${relaxed()}
  <p>
    Or keep the rule and grow a bigger hand. If ${math`k`} discs can be carried at once, they act as
    one thick disc, and the tower takes ${math`2^{⌈n/k⌉} - 1`} moves.
  </p>
  ${lifting()}

  <h2>Build your own</h2>
  <p>Mix any of these rules, drag the discs into a start and a goal, and send someone the link.</p>
  ${builder()}
  ${thingsToTry(
    [
      "In the Tower of London, which states have only two moves?",
      "Those with all three balls on the tall peg, and those with both shorter pegs full.",
    ],
    [
      "What is the fewest number of arrows that keeps three pegs solvable?",
      "Three, in a cycle. Every peg needs a way out, and the cycle gives each exactly one.",
    ],
    [
      "In the builder, give three discs pegs of heights 3, 1 and 3. Can the tower still be moved from A to C?",
      "No. To go straight to C the largest disc needs both others on B, which is too short. If it stops on B instead, it fills the peg that they need to get back from C to A.",
    ],
  )}
  ${onward("pegs", "More pegs")}
`;
