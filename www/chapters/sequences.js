import { html } from "lit";
import firstSquare from "../figures/sequences/first-square.js";
import greedy from "../figures/sequences/greedy.js";
import sixLetters from "../figures/sequences/six-letters.js";
import { onward, thingsToTry } from "./prose.js";

export default () => html`
  <h1>Sequences</h1>
  <p class="lead">The shortest solution is full of pattern, and yet it never stutters.</p>
  <p>
    A <em>square</em> is a block followed at once by its copy, like <em>anan</em> in
    <em>banana</em>. A word with none is <em>square-free</em>, or non-repetitive. Type any word, or
    numbers with commas or spaces between them.
  </p>
  ${firstSquare()}

  <h2>The greedy rule</h2>
  <p>
    To write a square-free word that never ends, always add the smallest number that makes no
    square. The result is 1, 2, 1, 3, 1, 2, 1, 4, …: exactly the discs that the shortest solution
    moves.
  </p>
  ${greedy()}

  <h2>Six letters, then five</h2>
  <p>
    That needs ever more numbers. So name the moves instead: three letters for one way round the
    pegs, and the same with a bar for the other. Allouche, Astoorian, Randall and Shallit showed in
    1994 that this word, too, is square-free. Hinz noticed in 1996 that cut into threes it shows
    only five different triples, which makes a square-free word on five letters.
  </p>
  ${sixLetters()}
  <p>That is not the record. Thue had shown in 1906 that three letters are enough.</p>
  ${thingsToTry(
    [
      "How long can a square-free word on two letters be?",
      "Three. The letters must alternate, and abab is a square.",
    ],
    ["Is the word “hotshots” square-free?", "No: it is “hots” twice."],
    [
      "Why can two neighbouring blocks of 1, 2, 1, 3, … never be the same?",
      "Each would contain its largest number, and between any two equal numbers of the sequence there is a larger one.",
    ],
  )}
  ${onward("check", "Check a solution")}
`;
