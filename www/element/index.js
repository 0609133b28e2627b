// The module that a host page loads: hanoi-atlas.js.
import { define } from "./define.js";

define(import.meta.url);
