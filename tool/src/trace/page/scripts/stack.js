// The current node in words, and the path to it as a call stack.

import { clipped, counted, grouped, html } from "./dom.js";

/** @import { Scene } from "./drawing.js" */

/** The stack shows this many of its newest frames. */
const FRAMES = 10;

/** @type {(scene: Scene) => (Node | string)[]} */
export function describeNode({ tree, savings, current }) {
  const { status, nodes, solutions } = tree.nodes[current];
  const calls = tree.trace.kind === "calls";
  const below = counted(nodes - 1, calls ? "call" : "node");
  let [name, meaning] = [
    "Promising",
    `${below} below it, ${solutions > 0 ? `with ${counted(solutions, "solution")}` : "but no solution"}.`,
  ];
  if (calls)
    [name, meaning] = ["Call", nodes > 1 ? `${below} below it.` : "It makes no further call."];
  else if (status === "pruned")
    [name, meaning] = ["Pruned", "Not promising, so nothing below it is searched."];
  else if (status === "solution") {
    const rank = ` ${grouped(tree.solutions.indexOf(current) + 1)} of ${grouped(tree.trace.solutions)}`;
    name = `Solution${tree.solutions.length === tree.trace.solutions ? rank : ""}`;
    meaning = nodes > 1 ? meaning : "The choices on the stack are an answer.";
  }
  if (tree.unrecorded[current] > 0) meaning += " Not all are drawn.";
  if (savings?.skipped[current]) meaning += " The other run never checked it.";
  else if (savings?.below[current])
    meaning += ` The other run saved ${grouped(savings.below[current])} of them.`;
  return [
    html("b", {}, name),
    ` at depth ${grouped(tree.depth[current])}${calls || tree.parent[current] < 0 ? ":" : ", choice"} `,
    html("code", {}, clipped(tree.caption(current), 300)),
    html("br"),
    meaning,
  ];
}

/** @type {(scene: Scene, select: (node: number) => void) => HTMLElement[]} */
export function drawStack({ tree, current }, select) {
  const frames = [];
  let node = current;
  for (; node >= 0 && frames.length < FRAMES; node = tree.parent[node]) {
    const caption = clipped(tree.caption(node), 300);
    const button = html(
      "button",
      { title: caption, tabindex: -1, "aria-current": `${node === current}` },
      html("span", { class: "note" }, `#${tree.depth[node]}`),
      html("code", {}, caption),
    );
    button.onclick = select.bind(null, node);
    frames.unshift(html("li", {}, button));
  }
  if (node >= 0)
    frames.unshift(html("li", { class: "note" }, `${grouped(tree.depth[node] + 1)} more above`));
  return frames;
}
