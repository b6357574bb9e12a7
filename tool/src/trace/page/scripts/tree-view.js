// The tree on screen: it follows the current node, and is laid out again only when a fold changes.

import { Camera } from "./camera.js";
import { byId, clamp } from "./dom.js";
import { drawTree, faultLegend, nodeWidth, ROW, treeBounds, treeLegend } from "./drawing.js";
import { Folds } from "./folds.js";
import { listenForGestures } from "./gestures.js";
import { Layout } from "./layout.js";
import { showLegend } from "./legend.js";
import { drawOverview, nearestNode, overviewLegend } from "./overview.js";

/** @import { Scene } from "./drawing.js" */
/** @import { Picture } from "./export.js" */

/** An export of more nodes than this is cut to what is on screen. */
const MOST_EXPORTED = 20000;
const DEPTHS_IN_VIEW = 9;

export class TreeView {
  /** @param {Scene} scene @param {(node: number) => void} select */
  constructor(scene, select) {
    this.select = select;
    this.scene = scene;
    this.folds = new Folds(scene.tree);
    this.layout = this.layOut(this.folds.shown(scene.current));
    this.fitted = false;
    this.camera = new Camera(byId("tree"), () => this.bounds(), true);
    listenForGestures(byId("tree"), this);
  }

  /** @param {number[]} at @param {Element} target */
  click(at, target) {
    const { scene, folds, camera } = this;
    if (camera.isFar()) return this.select(nearestNode(scene, this.layout, camera, at));
    const node = Number(target.closest("[data-node]")?.getAttribute("data-node") ?? -1);
    if (node < 0) return;
    if (folds.isFolded(node, scene.current)) folds.chosen.delete(node);
    else if (node === scene.current) folds.toggle(node);
    this.select(node);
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
    if (!this.fitted) {
      // A large tree opens where it can be read.
      const { camera } = this;
      camera.fit(this.folds.rule === "nothing" ? 1.4 : 1.1);
      if (camera.zoom < 0.7) camera.zoom = clamp(camera.fitting()[0], 0.7, 1);
    }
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

  /** @returns {Picture} */
  onScreen() {
    const { scene, layout, camera } = this;
    const legend = this.legend();
    return camera.isFar()
      ? { box: camera.screen(), drawing: drawOverview(scene, layout, camera), legend }
      : { box: camera.box(), drawing: drawTree(scene, layout, camera.box()), legend };
  }

  legend() {
    const { scene } = this;
    const entries = this.camera.isFar() ? overviewLegend(scene) : treeLegend(scene, true);
    return [...entries, ...faultLegend(scene.tree)];
  }

  paint() {
    showLegend(this.legend());
    this.camera.confine();
    const { drawing, box } = this.onScreen();
    this.camera.show(drawing, box);
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.camera.pan(right, down);
  }

  /** @param {number} factor @param {number[]} [at] */
  zoomBy(factor, at) {
    const { tree, current } = this.scene;
    if (at) this.camera.zoomBy(factor, at);
    else this.camera.zoomOn(factor, [this.layout.x[current], tree.depth[current] * ROW]);
  }

  fit() {
    this.camera.fit(1.4);
    // From afar the key is another, which may leave the tree less room.
    showLegend(this.legend());
    this.camera.fit(1.4);
  }

  /** @returns {Picture} */
  picture() {
    const { layout } = this;
    if (layout.shown.length > MOST_EXPORTED || this.camera.isFar()) return this.onScreen();
    const scene = { ...this.scene, current: this.scene.current || -1 };
    const box = treeBounds(layout);
    const legend = [...treeLegend(scene, layout.hasFolds), ...faultLegend(scene.tree)];
    return { box, drawing: drawTree(scene, layout, box), legend };
  }
}
