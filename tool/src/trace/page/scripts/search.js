// A search on the page: its two views, its side panel, and the moves between its nodes.

import { revealChanges } from "./board.js";
import { LETTERS } from "./comparison.js";
import { byId, control, firstWhere } from "./dom.js";
import { IcicleView } from "./icicle.js";
import { findSavings } from "./savings.js";
import { describeNode, Stack } from "./stack.js";
import { drawState } from "./state.js";
import { summarySections } from "./summary.js";
import { Tree } from "./tree.js";
import { TreeView } from "./tree-view.js";
import { drawValues } from "./values.js";
/** @import { Pair } from "./comparison.js" */
/** @import { Trace } from "./model.d.ts" */

export class Search {
  /** @param {Trace} trace @param {Pair | null} pair @param {(node: number) => void} select */
  constructor(trace, pair, select) {
    this.tree = new Tree(trace);
    this.length = this.tree.size;
    this.current = 0;
    const other = pair?.runs[0] === trace ? 1 : 0;
    this.savings =
      pair && !pair.obstacle && pair.runs[other].tree.length > 0
        ? findSavings(this.tree, new Tree(pair.runs[other]), LETTERS[other])
        : null;
    this.stack = new Stack(this, select);
    this.views = { tree: new TreeView(this, select), icicle: new IcicleView(this, select) };
    this.folds = this.views.tree.folds;
    control("folding").value = this.folds.rule;
    byId("summary").replaceChildren(...summarySections(trace, pair));
  }

  drawPanel() {
    byId("node").replaceChildren(...describeNode(this));
    const { tree, current } = this;
    byId("state").replaceChildren(...drawState(tree, current), ...drawValues(tree, current));
    revealChanges(byId("state"));
    this.stack.draw();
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
