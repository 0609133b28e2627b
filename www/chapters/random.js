import { html } from "lit";
import deadline from "../figures/random/deadline.js";
import endings from "../figures/random/endings.js";
import fivePuzzles from "../figures/random/five-puzzles.js";
import heatMap from "../figures/random/heat-map.js";
import proof from "../figures/random/proof.js";
import randomMonks from "../figures/random/random-monks.js";
import resistors from "../figures/random/resistors.js";
import threeInARow from "../figures/random/three-in-a-row.js";
import variation from "../figures/random/variation.js";
import voltages from "../figures/random/voltages.js";
import { display, math } from "../views/base/formula.js";
import { link, onward, thingsToTry } from "./prose.js";

export default () => html`
  <h1>Random moves</h1>
  <p class="lead">Forget all strategy, and pick each move blindly. How long does it take?</p>
  <p>
    Alekseyev and Berger ${link("references", "answered this exactly")}, for five versions of the
    question. Each move is drawn with equal chance from the legal ones. Their names number the pegs
    1 to 3, so 1→3 is our A→C; <em>r</em> is a random state, <em>a</em> is any perfect state, and ½
    is the half-way state, with the largest disc on B and the rest on A. Poole posed r→a, Bottomley
    conjectured its formula, and Berger posed 1→3.
  </p>
  ${fivePuzzles()}
  <p>
    Beware of 1→a. A third of its walks step out and straight back, while a rare few roam the whole
    gasket, so its histogram needs a logarithmic axis. A small crowd has usually met none of the
    long walks: its mean is too low, and its own spread gives no warning. The band above comes from
    the exact variance instead.
  </p>

  <h2>Where the time goes</h2>
  <p>
    Being near the goal helps less than you might think. A walker one step away often turns round,
    and then has the whole gasket to get lost in.
  </p>
  ${heatMap()}

  <h2>The paper’s proof</h2>
  <p>
    First ask where a walk ends. Puzzle 1→a comes back to A with probability ${math`p_1`}, and ends
    on each other peg with ${math`p_2`}. Puzzle ½→a ends on A, B and C with ${math`q_1`},
    ${math`q_2`} and ${math`q_3 = 2q_1`} in turn, where
  </p>
  ${display`p_1 = \frac{5^n - 5·3^{n-1}}{5^n - 3^n},  p_2 = \frac{3^{n-1}}{5^n - 3^n},  q_1 = \frac{5^{n-1} - 3^{n-1}}{5^n - 3^n},  q_2 = \frac{2·5^{n-1}}{5^n - 3^n}`}
  ${endings()}
  <p>
    The proof rests on one remark: the largest disc can move only while the others form a tower.
    Write ${math`A`} for the mean of 1→a, ${math`H`} for that of ½→a, and a prime for one disc
    fewer. Beside each equation are its two sides, computed from the graph itself.
  </p>
  ${proof()}

  <h2>The electrical proof</h2>
  <p>
    There is a second way to 1→3. Make each of the ${math`m`} edges a resistor of one ohm. If the
    resistance between two states is ${math`R`}, a random round trip between them takes ${math`2mR`}
    moves on average. This is the commute theorem of Chandra and others, after Doyle and Snell. And
    any triangle of resistors acts like a star, whose legs are each the product of two sides over
    the sum of all three.
  </p>
  ${resistors()}
  ${display`R(n+1) = \frac{5R(n) + 1}{3},  \text{ so }R(n) = \frac{5^n - 3^n}{2·3^n}`}
  <p>The theorem holds between any two states.</p>
  ${voltages()}
  <p>
    From corner to corner the way there and the way back are mirror images, so each is half the
    round trip. Without that symmetry they can differ, even on a path of three states.
  </p>
  ${threeInARow()}

  <h2>Monks who have forgotten the way</h2>
  <p>
    Each disc doubles the shortest solution, but makes the random one five times as long. The paper
    puts the ratio for 64 discs at roughly ${math`(5/2)^{64}`}; the exact figure below is half as
    much again.
  </p>
  ${randomMonks()}

  <h2>The open question</h2>
  <p>
    Is the mean a good forecast? The paper ends by asking for the coefficient of variation of 1→3,
    its standard deviation over its mean, in the hope that it is small. Reducing the gasket as
    above, with a leak to ground at every state, gives the variance exactly:
  </p>
  ${display`\frac{9}{5}25^n - \frac{15}{4}15^n + \frac{9}{4}9^n  - \frac{33}{10}(25/3)^n + \frac{99}{20}5^n - \frac{9}{4}3^n  + \frac{9}{4}(25/9)^n - \frac{27}{10}(5/3)^n + \frac{3}{4}`}
  <p>
    So the coefficient tends to ${math`2/\sqrt{5}`}. It is not small: the monks can promise little.
  </p>
  ${variation()} ${deadline()}
  ${thingsToTry(
    [
      "With one disc, why does 1→3 take two moves on average?",
      "Every move lands on C with chance one half, so it is like waiting for a coin to show heads.",
    ],
    [
      "Puzzle 1→a has a far smaller mean than 1→3. Where do most of its walks end?",
      "Back on A, without the largest disc having moved. The chance of that tends to 1 as discs are added.",
    ],
    [
      "Is the mean time long enough to give the monks an even chance?",
      "More than enough: nearly two walks in three are over by then, because a few very long ones pull the mean up.",
    ],
  )}
  ${onward("variants", "Variants")}
`;
