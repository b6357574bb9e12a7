// The current node in words, and the path to it as a call stack.

import { byId, clipped, counted, grouped, html } from "./dom.js";
import { FAULTS } from "./drawing.js";

/** @import { Scene } from "./drawing.js" */

/** The stack shows this many of its newest frames, and this many times more each time it is opened. */
const FRAMES = 10;
const OPENING = 30;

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
  const fault = tree.faults.get(current);
  if (fault) meaning += ` It ${FAULTS[fault].meaning}.`;
  if (savings) {
    const fewer = savings.fewer[current];
    if (savings.skipped[current]) meaning += ` ${savings.by} never checked it.`;
    else if (fewer > 0) meaning += ` ${savings.by} saved ${grouped(fewer)} of them.`;
    else if (fewer < 0) meaning += ` ${savings.by} has ${grouped(-fewer)} more here.`;
    else if (Number.isNaN(fewer)) meaning += ` The drawing of ${savings.by} has no match for it.`;
  }
  return [
    html("b", {}, name),
    ` at depth ${grouped(tree.depth[current])}${calls || tree.parent[current] < 0 ? ":" : ", choice"} `,
    html("code", {}, clipped(tree.caption(current), Infinity)),
    html("br"),
    meaning,
  ];
}

export class Stack {
  /** @param {Scene} scene @param {(node: number) => void} select */
  constructor(scene, select) {
    this.scene = scene;
    this.select = select;
    this.most = FRAMES;
  }

  /** @param {number} node */
  frame(node) {
    const { tree, current } = this.scene;
    const button = html(
      "button",
      { tabindex: -1, "aria-current": `${node === current}` },
      html("span", { class: "note" }, `#${tree.depth[node]}`),
      html("code", {}, clipped(tree.caption(node), Infinity)),
    );
    button.onclick = () => this.select(node);
    return html("li", {}, button);
  }

  draw() {
    const { tree, current } = this.scene;
    const path = [];
    for (let node = current; node >= 0 && path.length < this.most; node = tree.parent[node])
      path.push(node);
    const [list, button] = [byId("stack"), byId("frames")];
    list.replaceChildren();
    for (const node of path.reverse()) list.append(this.frame(node));
    list.scrollTop = list.scrollHeight;

    const above = tree.depth[path[0]];
    button.hidden = tree.depth[current] < FRAMES;
    button.textContent = above > 0 ? `${grouped(above)} more above` : `Only the last ${FRAMES}`;
    button.onclick = () => {
      this.most = above > 0 ? this.most * OPENING : FRAMES;
      this.draw();
      list.scrollTop = 0;
    };
  }
}
