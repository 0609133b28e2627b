import { unsafeCSS } from "lit";
import arcs from "../styles/arcs.css?inline";
import charts from "../styles/charts.css?inline";
import controls from "../styles/controls.css?inline";
import figures from "../styles/figures.css?inline";
import fitted from "../styles/fitted.css?inline";
import graph from "../styles/graph.css?inline";
import letters from "../styles/letters.css?inline";
import prose from "../styles/prose.css?inline";
import stage from "../styles/stage.css?inline";
import theme from "../styles/theme.css?inline";

/**
 * Lit adopts these as constructed sheets, which a strict content security policy allows. Those that
 * the first screen can do without come with their components, as `sheet`.
 */
export const styles = [
  theme,
  prose,
  controls,
  stage,
  graph,
  charts,
  figures,
  arcs,
  letters,
  fitted,
].map(unsafeCSS);
