import { html } from "lit";

export default () => html`
  <h1>References</h1>
  <p>The atlas follows two works.</p>
  <ul>
    <li>
      S. Klavžar, <cite>Different aspects of the Tower of Hanoi game</cite>, lecture, Trieste, 2017.
      The classical puzzle and its graph, the variants, more pegs, and the sequences.
    </li>
    <li>
      M. A. Alekseyev and T. Berger, <cite>Solving the Tower of Hanoi with Random Moves</cite>. The
      five random puzzles, both proofs, and the open question.
    </li>
  </ul>
  <h2>Results that are credited in the chapters</h2>
  <ul>
    <li>
      More pegs: Frame and Stewart (1941); Korf (2004); Korf and Felner (2007); Bousch (2014); Hinz
      and Petr.
    </li>
    <li>Oriented moves on three pegs: Sapir (2004).</li>
    <li>The bottleneck puzzle: Wood; Poole; Dinitz and Solomon.</li>
    <li>Walks and resistance: Doyle and Snell; Chandra and others.</li>
    <li>
      Square-free words: Thue (1906); Allouche, Astoorian, Randall and Shallit (1994); Hinz (1996).
    </li>
  </ul>
  <p>P. K. Stockmeyer keeps a bibliography of the puzzle.</p>
  <h2>Integer sequences</h2>
  <p>These are entries in the <cite>On-Line Encyclopedia of Integer Sequences</cite>.</p>
  <ul>
    <li>
      Random moves: A007798 (r→a), A134939 (1→3), A003462 (1→a), A226511 (½→a), A246961 (r→1).
    </li>
    <li>Frame–Stewart numbers: A007664, A007665 and A182058, for four, five and six pegs.</li>
    <li>
      Oriented moves: A005665 and A005666 (cyclic); A026599 and A026583 (cyclic plus one); A160002,
      A291876 and A292764 (four pegs).
    </li>
    <li>Distances: A290004 (their sum) and A340309 (pairs with two shortest paths).</li>
  </ul>
  <p>
    Every number in a figure is computed in your browser, unless its caption says that it is quoted.
    The variance of 1→3 was computed for this atlas; no claim is made to be first.
  </p>
`;
