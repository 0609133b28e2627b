import { html } from "lit";
import { onward } from "./prose.js";

const TERMS = [
  ["Coefficient of variation", "The standard deviation of a random quantity, divided by its mean."],
  ["Degree", "The number of moves that can be made from a state."],
  ["Diameter", "The greatest distance between two states."],
  ["Digraph", "A graph whose edges are arrows."],
  ["Distance", "The fewest moves from one state to another."],
  ["Frame–Stewart number", "The length of Frame and Stewart’s solution for four pegs or more."],
  [
    "Gasket",
    "Sierpiński’s triangle made of three smaller copies of itself; the shape of the graph for three pegs.",
  ],
  ["Gray code", "A way of counting in binary in which each step changes a single bit."],
  ["Hamiltonian path", "A way through a graph that visits every state exactly once."],
  ["Hanoi graph", "The state graph of the puzzle under its usual rules, on any number of pegs."],
  ["Irregular state", "A state in which some disc lies on a smaller one."],
  ["Perfect state", "All the discs on one peg, in order: a tower."],
  ["Planar", "Able to be drawn with no edges crossing."],
  ["Random walk", "A run of moves, each drawn with equal chance from the legal ones."],
  ["Regular state", "A state in which no disc lies on a smaller one."],
  [
    "Resistance",
    "What an ohmmeter would read between two states, if every edge were a resistor of one ohm.",
  ],
  ["Square", "In a word, a block followed at once by its copy."],
  [
    "State",
    "One way in which the discs can lie. AAC names the peg of each disc, largest first; 3.1|2| lists each peg’s discs from the bottom up.",
  ],
  ["State graph", "A dot for every state, and a line for every move."],
  ["Strongly connected", "Having a way along the arrows from everywhere to everywhere."],
];

export default () => html`
  <h1>Glossary</h1>
  <dl>
    ${TERMS.map(
      ([term, meaning]) =>
        html`<dt>${term}</dt>
          <dd>${meaning}</dd>`,
    )}
  </dl>
  ${onward("references", "References")}
`;
