import { html } from "lit";
import check from "../figures/check/check.js";
import { onward, thingsToTry } from "./prose.js";

export default () => html`
  <h1>Check a solution</h1>
  <p class="lead">Paste a pupil’s list of moves, or a program’s, or a language model’s.</p>
  ${check()}
  <h2>What it reads</h2>
  <p>
    Paste the whole answer, in any language. The moves may be written as <code>A → C</code>,
    <code>1-3</code>, <code>Move disk 1 from rod A to rod C</code>, <code>[1, 0, 2]</code>, a
    planner’s <code>(move d1 d2 peg3)</code>, JSON, or a table with its columns in any order. A list
    of states will do too, if it begins with the start.
  </p>
  <p>
    The lines that were read are shaded. Plans, programs and remarks around them are left alone.
    Where there are several lists, such as a draft and a final answer, the last is checked, and you
    can choose another. If a line looks like a move but cannot be read, or the list could mean two
    things, you are asked.
  </p>
  <p>
    The list stays on your device. To take moves away from any figure, as text, CSV or JSON, use its
    Share button.
  </p>
  ${thingsToTry(
    [
      "The sample list is one move too long. Mend it.",
      "Replace moves 3 and 4, which take disc 1 from C to B by way of A, with C → B.",
    ],
    [
      "Can a solution be exactly one move longer than the shortest, for any number of discs?",
      "Yes. Any move of the smallest disc can be made in two, round the other side of its little triangle.",
    ],
  )}
  ${onward("glossary", "Glossary")}
`;
