import { unsafeCSS } from "lit";
import charts from "../styles/charts.css?inline";
import check from "../styles/check.css?inline";
import controls from "../styles/controls.css?inline";
import figures from "../styles/figures.css?inline";
import graph from "../styles/graph.css?inline";
import prose from "../styles/prose.css?inline";
import stage from "../styles/stage.css?inline";
import theme from "../styles/theme.css?inline";

/** Lit adopts these as constructed sheets, which a strict content security policy allows. */
export const styles = [theme, prose, controls, stage, graph, charts, figures, check].map(unsafeCSS);
