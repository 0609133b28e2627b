import { html } from "lit";
import abandoned from "../figures/shortest/abandoned.js";
import doubling from "../figures/shortest/doubling.js";
import ionah from "../figures/shortest/ionah.js";
import irregular from "../figures/variants/irregular.js";
import legend from "../figures/shortest/legend.js";
import meanDistance from "../figures/shortest/mean-distance.js";
import olive from "../figures/shortest/olive.js";
import recursion from "../figures/shortest/recursion.js";
import twoRoutes from "../figures/shortest/two-routes.js";
import { display, math } from "../views/base/formula.js";
import { onward, thingsToTry } from "./prose.js";

export default () => html`
  <h1>The shortest way</h1>
  <p class="lead">There is exactly one best solution, and each disc doubles its length.</p>

  <h2>The legend</h2>
  <p>
    The puzzle went on sale in 1883 under the name of “N. Claus (de Siam)”, an anagram of Lucas
    d’Amiens: the mathematician Édouard Lucas. It came with a story. In a temple, monks move 64
    golden discs between three diamond needles, and when they finish, the world will end. Should we
    worry?
  </p>
  ${legend()}
  <p>
    A tower of ${math`n`} discs takes ${math`2^n - 1`} moves. Doubling is easy to say and hard to
    feel, so add the discs one at a time.
  </p>
  ${doubling()}

  <h2>The recursion</h2>
  <p>
    To move a tower, move all but its largest disc to the third peg, move the largest, and put the
    others back on top. Moving the others is the same problem, one disc smaller.
  </p>
  ${recursion()}
  <p>
    Nothing is shorter. When the largest disc first moves, all the others must be a tower on one
    peg, and so they must when it last moves. By induction, getting them there takes at least
    ${math`2^{n-1} - 1`} moves, and so does bringing them back:
  </p>
  ${display`(2^{n-1} - 1) + 1 + (2^{n-1} - 1)  = 2^n - 1`}
  <p>
    Nor is anything else as short. To match that count the largest disc must move just once, and
    each half must be a shortest solution, of which by induction there is only one.
  </p>

  <h2>Olive’s algorithm</h2>
  <p>
    You need not keep that tree in your head. On odd turns move the smallest disc, always the same
    way round: first to the goal if the number of discs is odd, and otherwise first to the third
    peg. On even turns there is only one move of another disc. Count the turns in binary, and the
    bit that comes on is the disc that moves. In the Gray code it is the only bit that changes.
  </p>
  ${olive()}

  <h2>The Tower of Ionah</h2>
  <p>
    The Mathematikum in Gießen shows the puzzle upside down. The discs lie in funnels, smallest
    lowest, so the widest is the one that is free. Number them from the top, and it is the same
    puzzle with the same graph.
  </p>
  ${ionah()}

  <h2>Further tasks</h2>
  <p>
    Someone has walked away from a half-played puzzle. Did they make a mistake, and how do you go
    on? From any state to a tower, look at the largest disc that is out of place: clear the way for
    it, move it once, and repeat. A state lies on the shortest path exactly when its distances from
    the start and to the goal add up to ${math`2^n - 1`}.
  </p>
  ${abandoned()}
  <p>
    Between two scattered states there is a surprise. The largest disc that differs can cross one
    bridge, or go round by the third copy and cross two. Sometimes moving it twice is quicker.
  </p>
  ${twoRoutes()}
  <p>
    Averaged over all pairs of states, the distance is a little over half the longest. Divided by
    ${math`2^n`} it tends to the curious fraction ${math`466/885`}.
  </p>
  ${meanDistance()}
  <p>
    Finally, the discs may have been left in an irregular state, large ones on small. It can always
    be put right.
  </p>
  ${irregular()}
  ${thingsToTry(
    [
      "Which disc makes move 96 of the shortest solution?",
      "Disc 6. In binary 96 is 1100000, which ends in five zeros.",
    ],
    [
      "In the solution for ten discs, how often does the smallest disc move?",
      "512 times: on every odd turn.",
    ],
    [
      "Find two states with two different shortest paths between them.",
      "With two discs, AB to BA: three moves whether disc 2 moves once or twice.",
    ],
  )}
  ${onward("random", "Random moves")}
`;
