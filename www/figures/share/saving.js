import { html } from "lit";
import { formatMoves } from "../../api/format.js";
import { exportGraph } from "../../api/graph.js";
import { GameController } from "../../model/game-controller.js";
import { button, segments } from "../../views/controls/buttons.js";
import { textField, toggle } from "../../views/controls/fields.js";
import { alert } from "../../views/controls/problem.js";
import { progress } from "../../views/controls/progress.js";
import { download } from "../../views/base/download.js";
import { Component, defineComponent } from "../../views/base/component.js";
import { isPicture, toPng, toSvg } from "../../views/canvas/picture-file.js";
import { JobTask } from "../../model/job-task.js";
import { Graph } from "../../views/graph/graph.js";

/** @import { Job } from "../../api/types.js" */
/** @import { FigureController } from "../../model/figure-controller.js" */

/** The most moves, and states, that the page writes at once. The package writes more. */
const MOST_MOVES = 100_000n;
const MOST_STATES = 20_000;
/** Given a type that it knows, an iPhone adds that type's extension to the name. */
const ANY_BYTES = "application/octet-stream";
const MOVE_FILES = /** @type {const} */ ([
  ["text", "txt", "text/plain"],
  ["csv", "csv", "text/csv"],
  ["json", "json", "application/json"],
]);

/**
 * Everything that can be taken away from a figure.
 * @extends {Component<{ figure: Element, controller: FigureController }>}
 */
class Saving extends Component {
  #labels = true;
  /** Why the range of moves will not do. */
  #objection = "";
  /** @type {"played" | "solution" | undefined} */
  #source;
  #range = { first: "1", last: "1000" };
  #work = new JobTask(this, {
    job: (/** @type {(job: Job) => Promise<void>} */ save, job) => save(job),
  });

  /** @param {() => unknown} change */
  #set(change) {
    change();
    this.requestUpdate();
  }

  render() {
    const { figure, controller } = this.props;
    const views = [...figure.querySelectorAll("*")].filter(isPicture);
    const graph = views.find((view) => view instanceof Graph);
    if (views.length === 0) return "";
    return html`<h3>${this.say("save.title")}</h3>
      ${views.map((view) => this.#picture(view))}
      ${toggle(this.say("save.labels"), this.#labels, (on) => this.#set(() => (this.#labels = on)))}
      ${controller instanceof GameController ? html`${this.#graphFiles(controller, graph)} ${this.#moveFiles(controller)}` : ""}
      ${this.#objection ? alert(this.#objection) : ""} ${progress(this.text, this.#work)}`;
  }

  /** @type {(name: string, buttons: unknown) => unknown} */
  #row(name, buttons) {
    return html`<div class="settings" role="group" aria-label=${name}>
      <span class="heading">${name}</span>${buttons}
    </div>`;
  }

  /** @param {import("../../views/canvas/picture-file.js").Picture} view */
  #picture(view) {
    const kind = view.localName.replace("hanoi-atlas-", "");
    const svg = async () =>
      download(`hanoi-${kind}.svg`, toSvg(view, this.#labels), "image/svg+xml");
    const png = async () =>
      download(`hanoi-${kind}.png`, await toPng(view, this.#labels), "image/png");
    const { title } = /** @type {{ props?: { title?: string } }} */ (view).props ?? {};
    return this.#row(title ?? this.text.sayOf("save", kind), [
      button("SVG", () => this.#work.run([svg])),
      button("PNG", () => this.#work.run([png])),
    ]);
  }

  /** @type {(controller: GameController, graph: Graph | undefined) => unknown} */
  #graphFiles({ game }, graph) {
    const { puzzle, method } = graph?.layoutOnShow ?? { puzzle: game.puzzle, method: undefined };
    if (!method && !game.rules.orderUpTo(MOST_STATES)) return "";
    const save = (/** @type {"graphml" | "dot"} */ format) => () =>
      this.#work.run([
        async (job) =>
          download(
            `hanoi.${format}`,
            await exportGraph(puzzle, format, { ...job, method }),
            ANY_BYTES,
          ),
      ]);
    return this.#row(this.say("save.graphData"), [
      button("GraphML", save("graphml")),
      button("DOT", save("dot")),
    ]);
  }

  /** @param {GameController} controller */
  #moveFiles({ game: { timeline, rules, start, state }, guide, discovering }) {
    const way = discovering ? undefined : guide.way;
    const source = this.#source ?? (timeline.count > 0n ? "played" : "solution");
    const solution = source === "solution" ? way : undefined;
    const [span] = timeline.spans();
    const origin = rules.label(solution || !span ? state : span.route.stateAt(span.first));
    const length =
      solution?.left ?? timeline.spans().reduce((sum, { first, end }) => sum + end - first, 0n);
    const needsRange = length > MOST_MOVES;
    const save =
      (/** @type {(typeof MOVE_FILES)[number]} */ [format, extension, type]) =>
      async () => {
        const [first, last] = needsRange
          ? Object.values(this.#range).map((typed) => BigInt(typed.replace(/\D/g, "")))
          : [1n, length];
        if (
          needsRange &&
          (first < 1n || last < first || last > length || last - first >= MOST_MOVES)
        ) {
          const limits = { most: MOST_MOVES, last: this.text.number(length) };
          return this.#set(() => (this.#objection = this.say("save.badRange", limits)));
        }
        this.#set(() => (this.#objection = ""));
        const moves = solution
          ? solution.route.slice(solution.first + first - 1n, solution.first + last)
          : timeline.moves(first - 1n, last);
        download(`hanoi-moves.${extension}`, await formatMoves(moves, format), type);
      };
    /** @type {["played" | "solution", string][]} */
    const sources = [
      ["played", this.say("save.played")],
      ["solution", this.say("save.solution")],
    ];
    const end = (/** @type {"first" | "last"} */ name) =>
      textField(
        this.text.sayOf("save", name),
        this.#range[name],
        (typed) => (this.#range[name] = typed),
        { eager: true },
      );
    const files = MOVE_FILES.map((file) =>
      button(file[1].toUpperCase(), () => this.#work.run([save(file)]), {
        disabled: length === 0n,
      }),
    );
    return html`${way ? segments(this.say("status.moves"), sources, source, (chosen) => this.#set(() => (this.#source = chosen))) : ""}
    ${
      needsRange
        ? html`<p class="note">${this.say("save.range", { count: length })}</p>
            <div class="settings">${end("first")} ${end("last")}</div>`
        : ""
    }
    ${this.#row(this.say("status.moves"), files)}
    ${origin === rules.label(start) ? "" : html`<p class="note address">${this.say("save.origin", { state: this.text.names.spell(origin) })}</p>`}`;
  }
}

export const saving = defineComponent("saving", Saving);
