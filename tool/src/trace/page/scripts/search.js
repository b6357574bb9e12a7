// A search on the page: its two views, its side panel, and the moves between its nodes.

import { findSavings } from "./compare.js";
import { byId, control, firstWhere } from "./dom.js";
import { IcicleView } from "./icicle.js";
import { describeNode, drawStack } from "./stack.js";
import { drawState } from "./state.js";
import { summarySections } from "./summary.js";
import { Tree } from "./tree.js";
import { TreeView } from "./tree-view.js";
/** @import { Trace } from "./model.d.ts" */

export class Search {
  /** @param {Trace} trace @param {Trace | null} other @param {(node: number) => void} select */
  constructor(trace, other, select) {
    this.tree = new Tree(trace);
    this.length = this.tree.size;
    this.current = 0;
    this.savings = other && findSavings(this.tree, new Tree(other));
    this.select = select;
    this.views = { tree: new TreeView(this, select), icicle: new IcicleView(this, select) };
    this.folds = this.views.tree.folds;
    control("folding").value = this.folds.rule;
    byId("summary").replaceChildren(...summarySections(trace, other));
  }

  drawPanel() {
    byId("node").replaceChildren(...describeNode(this));
    byId("state").replaceChildren(...drawState(this.tree, this.current));
    byId("stack").replaceChildren(...drawStack(this, this.select));
    control("solution").disabled = this.tree.solutions.length === 0;
    control("fold").disabled = this.tree.end[this.current] === this.current + 1;
  }

  /** After the last comes the first again. */
  nextSolution() {
    const { solutions } = this.tree;
    const next = firstWhere(solutions.length, (at) => solutions[at] > this.current);
    return solutions[next] ?? solutions[0] ?? this.current;
  }

  previousSolution() {
    const { solutions } = this.tree;
    return (
      solutions.at(firstWhere(solutions.length, (at) => solutions[at] >= this.current) - 1) ??
      this.current
    );
  }

  parentNode() {
    return this.tree.nodes[this.current].parent ?? this.current;
  }

  afterSubtree() {
    const next = this.tree.end[this.current];
    return next < this.length ? next : this.current;
  }
}
