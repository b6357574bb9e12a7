// Loads the traces, and connects buttons and keys to the views.

import { compareRuns, LETTERS, namedRuns, runName, verdict } from "./comparison.js";
import { byId, clipped, control, html } from "./dom.js";
import { exportPicture } from "./export.js";
import { showLegend } from "./legend.js";
import { isEmpty, runNotices, undoNotices, walkNotices } from "./notices.js";
import { Player } from "./player.js";
import { parseTrace } from "./saved.js";
import { Search } from "./search.js";
import { shapeName } from "./shapes.js";
import { totals } from "./summary.js";
import { WalksView } from "./walks.js";

/** @import { Pair } from "./comparison.js" */
/** @import { Comparison, Trace } from "./model.d.ts" */
/** @import { Notice } from "./notices.js" */

/** @typedef {"tree" | "icicle" | "walks" | "nothing"} Mode */

/** @type {[Trace, Trace | null, Comparison | null]} */
const [ownTrace, embeddedOther, embeddedComparison] = JSON.parse(`${byId("traces").textContent}`);
let drawnTrace = ownTrace;
/** @type {Pair | null} */
let comparedPair = null;
/** @type {Search | null} */
let search = null;
/** @type {WalksView | null} */
let walksView = null;
/** @type {Mode} */
let mode = "tree";

const activeView = () => ({ ...search?.views, walks: walksView, nothing: null })[mode];
const otherTrace = () => comparedPair?.runs.find((run) => run !== drawnTrace);
const player = new Player(
  () => (mode === "walks" ? walksView : search) ?? { current: 0, length: 1 },
  redraw,
);

function redraw() {
  activeView()?.draw();
  if (mode !== "walks") search?.drawPanel();
  player.drawControls();
}

/** @param {Mode} next */
function setMode(next) {
  if (next !== "nothing" && !(next === "walks" ? walksView : search)) return;
  mode = next;
  player.pause();
  for (const element of document.querySelectorAll("[data-views]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-views")?.includes(mode));
  }
  for (const button of byId("views").children)
    button.setAttribute("aria-pressed", `${button.id === `show-${mode}`}`);
  showLegend(activeView()?.legend() ?? []);
  showNotices();
  redraw();
}

/** @returns {Notice[]} */
function standingNotices() {
  const runs = comparedPair?.runs ?? [drawnTrace];
  const ofRuns = runs.flatMap((run, at) =>
    runNotices(run, comparedPair ? `${LETTERS[at]} (${run.problem})` : run.problem).map((notice) =>
      run === drawnTrace ? notice : { text: notice.text },
    ),
  );
  return [
    ...(comparedPair?.obstacle ? [{ text: comparedPair.obstacle }] : []),
    ...ofRuns,
    ...undoNotices(drawnTrace),
    ...(mode === "walks" && walksView ? walkNotices(drawnTrace, walksView.walk) : []),
  ];
}

/** @param {Notice[]} passing */
function showNotices(...passing) {
  const lines = [...passing, ...standingNotices()].map(({ text, node }) => {
    if (typeof node !== "number") return html("p", {}, text);
    const button = html("button", {}, "Go there");
    button.onclick = () => {
      if (mode === "walks") setMode("tree");
      player.go(node);
    };
    return html("p", {}, text, button);
  });
  byId("notices").replaceChildren(...lines);
}

/** @param {Trace} trace */
function load(trace) {
  drawnTrace = trace;
  search = trace.tree.length > 0 ? new Search(trace, comparedPair, (at) => player.go(at)) : null;
  walksView = trace.walks.length > 0 ? new WalksView(trace.walks[0], trace) : null;
  document.title = `${runName(trace)} · Bonsai`;
  byId("letter").textContent = comparedPair && LETTERS[comparedPair.runs.indexOf(trace)];
  byId("problem").textContent = trace.problem;
  byId("input").textContent = `run on ${trace.input}`;
  byId("totals").replaceChildren(
    ...totals(trace).map(([name, count]) =>
      html("div", {}, html("dt", {}, name), html("dd", {}, count)),
    ),
  );
  byId("walk").replaceChildren(
    ...trace.walks.map(({ shape }, at) => new Option(`${at + 1}: ${shapeName(shape)}`, `${at}`)),
  );
  byId("views").hidden = byId("compare").hidden = !search;
  byId("show-walks").hidden = !walksView;
  byId("swap").hidden = !otherTrace()?.tree.length;
  setMode(isEmpty(trace) ? "nothing" : search ? "tree" : "walks");
}

/**
 * Draws the run that the other saves on, since that is where the saved nodes are.
 * @param {Trace} other
 * @param {Comparison} comparison
 */
function compareWith(other, comparison) {
  comparedPair = { ...comparison, runs: [ownTrace, other] };
  load(comparison.saving?.by === 0 && other.tree.length > 0 ? other : ownTrace);
}

control("chooser").onchange = async () => {
  const file = control("chooser").files?.[0];
  if (!file) return;
  const other = parseTrace(await file.text(), ownTrace.format);
  control("chooser").value = "";
  if (other) return compareWith(other, compareRuns(ownTrace, other, file.name));
  showNotices({
    text: `${file.name} is not the trace of a search. Make one with: bonsai trace ID --format json -o FILE`,
  });
  activeView()?.paint();
};

control("walk").onchange = () => {
  walksView = new WalksView(drawnTrace.walks[Number(control("walk").value)], drawnTrace);
  setMode("walks");
};

control("folding").onchange = () => {
  search?.folds.setRule(control("folding").value);
  redraw();
};

function saveView() {
  const picture = activeView()?.picture();
  if (!picture) return;
  const counts = totals(drawnTrace).map(([name, count]) => ` · ${count} ${name}`);
  const letter = comparedPair ? `${byId("letter").textContent}: ` : "";
  const notes = new Set(comparedPair ? [...namedRuns(comparedPair), verdict(comparedPair)] : []);
  for (const { text } of standingNotices()) notes.add(text);
  if (player.run().current > 0) {
    const node = mode === "walks" ? "" : ` ${byId("node").textContent.replace("\n", ". ")}`;
    notes.add(`${byId("position").textContent}.${node}`);
  }
  const title = clipped(letter + runName(drawnTrace), 120) + counts.join("");
  exportPicture(picture, title, [...notes], `${drawnTrace.problem}.svg`);
}

/** @type {(target: (search: Search) => number) => () => void} */
const jump = (target) => () => {
  if (search && mode !== "walks") player.go(target(search));
};

/** @type {(move: (view: NonNullable<ReturnType<typeof activeView>>) => void) => () => void} */
const moveView = (move) => () => {
  const view = activeView();
  if (view) move(view);
  view?.paint();
};

function toggleFold() {
  search?.folds.toggle(search.current);
  redraw();
}

/** @type {{button?: string, keys?: string[], run: () => void}[]} */
const ACTIONS = [
  { button: "step", keys: ["arrowright"], run: () => player.move(1) },
  { button: "back", keys: ["arrowleft"], run: () => player.move(-1) },
  { button: "play", keys: ["p", " "], run: () => player.toggle() },
  { keys: ["home"], run: () => player.go(0) },
  { keys: ["end"], run: () => player.go(Infinity) },
  { keys: ["pageup"], run: () => player.leap(-1) },
  { keys: ["pagedown"], run: () => player.leap(1) },
  { button: "solution", keys: ["n"], run: jump((from) => from.nextSolution()) },
  { keys: ["b"], run: jump((from) => from.previousSolution()) },
  { keys: ["arrowup"], run: jump((from) => from.parentNode()) },
  { keys: ["arrowdown"], run: jump((from) => from.afterSubtree()) },
  { button: "fold", keys: ["f"], run: toggleFold },
  { button: "zoom-in", keys: ["+", "="], run: moveView((view) => view.zoomBy(1.25)) },
  { button: "zoom-out", keys: ["-"], run: moveView((view) => view.zoomBy(0.8)) },
  { button: "fit", keys: ["0"], run: moveView((view) => view.fit()) },
  { button: "show-tree", keys: ["t"], run: () => setMode("tree") },
  { button: "show-icicle", keys: ["i"], run: () => setMode("icicle") },
  { button: "show-walks", keys: ["w"], run: () => setMode("walks") },
  { button: "export", keys: ["e"], run: saveView },
  { button: "compare", run: () => byId("chooser").click() },
  { button: "swap", run: () => load(otherTrace() ?? drawnTrace) },
];

for (const { button, run } of ACTIONS) if (button) byId(button).onclick = run;

document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const { target } = event;
  const choosesOption =
    target instanceof HTMLSelectElement && ["arrowup", "arrowdown"].includes(key);
  const action = ACTIONS.find(({ keys }) => keys?.includes(key));
  if (!action || mode === "nothing" || choosesOption) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // Firefox would still press the button, or open the menu, that has the focus.
  if (key === " " && target instanceof HTMLElement) target.blur();
  action.run();
};

window.onresize = redraw;
if (embeddedOther && embeddedComparison) compareWith(embeddedOther, embeddedComparison);
else load(ownTrace);
