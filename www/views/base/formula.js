// Formulas as the browser's MathML, from a few of TeX's signs: ^ _ { } \frac \sqrt \text.
import { html, mathml } from "lit";

/** @typedef {import("lit").TemplateResult} Node */

const TOKEN = /\\text\{[^}]*\}|\\[a-z]+|\d+(?:[.,]\d+)*|\S/gu;

/** @type {(tokens: string[]) => Node[]} */
function readRow(tokens) {
  const nodes = [];
  while (tokens.length > 0 && tokens[0] !== "}") {
    let node = readAtom(tokens);
    const [below, above] = ["_", "^"].map(
      (sign) => tokens[0] === sign && tokens.shift() && readAtom(tokens),
    );
    if (below && above) node = mathml`<msubsup>${node}${below}${above}</msubsup>`;
    else if (below) node = mathml`<msub>${node}${below}</msub>`;
    else if (above) node = mathml`<msup>${node}${above}</msup>`;
    nodes.push(node);
  }
  tokens.shift();
  return nodes;
}

/** @type {(tokens: string[]) => Node} */
function readAtom(tokens) {
  const token = tokens.shift() ?? "";
  if (token === "{") return mathml`<mrow>${readRow(tokens)}</mrow>`;
  if (token === "\\frac") return mathml`<mfrac>${readAtom(tokens)}${readAtom(tokens)}</mfrac>`;
  if (token === "\\sqrt") return mathml`<msqrt>${readAtom(tokens)}</msqrt>`;
  if (token.startsWith("\\text"))
    return mathml`<mtext>${token.slice(6, -1).replaceAll(" ", "\u00a0")}</mtext>`;
  if (/^\p{N}/u.test(token)) return mathml`<mn>${token}</mn>`;
  if (/\p{L}/u.test(token)) return mathml`<mi>${token}</mi>`;
  if ("()[]⌈⌉/′→".includes(token))
    return mathml`<mo stretchy="false" lspace="0" rspace="0">${token}</mo>`;
  // A piece of a long formula may begin with its sign.
  return mathml`<mo form="infix">${token === "-" ? "−" : token}</mo>`;
}

/** @param {string} source */
const read = (source) => readRow(source.match(TOKEN) ?? []);

/**
 * A formula within a line: math`2^n - 1`.
 * @type {(strings: TemplateStringsArray, ...values: unknown[]) => Node}
 */
export const math = (strings, ...values) =>
  html`<math>${read(String.raw(strings, ...values))}</math>`;

/**
 * Formulas on a line of their own. A double space marks where the line may break.
 * @type {(strings: TemplateStringsArray, ...values: unknown[]) => Node}
 */
export const display = (strings, ...values) =>
  html`<div class="formula">
    ${String.raw(strings, ...values)
      .split(/\s{2,}/)
      .map((piece) => html`<math displaystyle="true">${read(piece)}</math>`)}
  </div>`;
