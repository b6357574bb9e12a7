// The tree on screen: it follows the current node, and is laid out again only when a fold changes.

import { Camera } from "./camera.js";
import { byId } from "./dom.js";
import { drawTree, nodeWidth, ROW, treeBounds, treeLegend } from "./drawing.js";
import { Folds } from "./folds.js";
import { Layout } from "./layout.js";

/** @import { Scene } from "./drawing.js" */
/** @import { Picture } from "./export.js" */

/** An export of more nodes than this is cut to what is on screen. */
const MOST_EXPORTED = 20000;
const DEPTHS_IN_VIEW = 9;

export class TreeView {
  /** @param {Scene} scene @param {(node: number) => void} select */
  constructor(scene, select) {
    this.scene = scene;
    this.folds = new Folds(scene.tree);
    this.layout = this.layOut(this.folds.shown(scene.current));
    this.fitted = false;
    this.camera = new Camera(byId("tree"));
    this.camera.listen(
      () => this.paint(),
      (target) => {
        const node = target.closest("[data-node]")?.getAttribute("data-node");
        if (!node) return;
        const folded = this.folds.isFolded(Number(node), scene.current);
        if (folded) this.folds.chosen.delete(Number(node));
        else if (Number(node) === scene.current) this.folds.toggle(scene.current);
        select(Number(node));
      },
    );
  }

  /** @param {Int32Array} shown */
  layOut(shown) {
    const { tree } = this.scene;
    return new Layout(tree, shown, (node, open) => nodeWidth(tree, node, open));
  }

  draw() {
    const { tree, current } = this.scene;
    const shown = this.folds.shown(current);
    const before = this.layout;
    if (
      shown.length !== before.shown.length ||
      shown.some((node, at) => node !== before.shown[at])
    ) {
      this.layout = this.layOut(shown);
      // Keep the current node where it was, so that the eye does not lose it.
      if (before.shown.includes(current))
        this.camera.x += this.layout.x[current] - before.x[current];
    }
    if (!this.fitted)
      this.camera.fit(this.bounds(), this.folds.rule === "nothing" ? 1.4 : 1.1, 0.7);
    this.fitted = true;
    this.camera.reveal(this.layout.x[current], tree.depth[current] * ROW);
    this.paint();
  }

  /** Has room for depths that are folded away, so that the root stays put as they open. */
  bounds() {
    const bounds = treeBounds(this.layout);
    const depths = Math.min(this.scene.tree.trace.depths.length, DEPTHS_IN_VIEW);
    return { ...bounds, bottom: Math.max(bounds.bottom, depths * ROW - 20) };
  }

  paint() {
    this.camera.confine(this.bounds());
    this.camera.show(drawTree(this.scene, this.layout, this.camera.box()));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.camera.zoomBy(factor);
  }

  fit() {
    this.camera.fit(this.bounds(), 1.4);
  }

  legend(folds = true) {
    return treeLegend(this.scene, folds);
  }

  /** @returns {Picture} */
  picture() {
    const { layout, scene } = this;
    const box = layout.shown.length > MOST_EXPORTED ? this.camera.box() : treeBounds(layout);
    const drawing = drawTree({ ...scene, current: scene.current || -1 }, layout, box);
    return { box, drawing, legend: this.legend(drawing.querySelector(".folded") !== null) };
  }
}
