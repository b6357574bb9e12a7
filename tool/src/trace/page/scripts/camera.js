// The part of a drawing that an element shows.

import { clamp } from "./dom.js";
import { setWholeHeight } from "./gestures.js";

/** @import { Box } from "./dom.js" */

/** Below this, labels cannot be read and a screen holds too many nodes to draw in full. */
const LEGIBLE_ZOOM = 0.35;
const MOST_ZOOM = 2.5;

export class Camera {
  /**
   * @param {HTMLElement | SVGElement} element
   * @param {() => Box} bounds of the whole drawing
   * @param {boolean} stretches whether, from afar, each axis shrinks only as far as it must
   */
  constructor(element, bounds, stretches = false) {
    this.element = element;
    this.bounds = bounds;
    this.stretches = stretches;
    /** The point of the drawing in the middle of the element. */
    this.x = 0;
    this.y = 0;
    this.zoom = 1;
  }

  /** The zooms at which the drawing's width, and its height, just fit. */
  fitting() {
    const { left, right, top, bottom } = this.bounds();
    // From afar the drawing's own margin shrinks to nothing.
    const room = (/** @type {number} */ pixels) => Math.max(1, pixels - (this.stretches ? 24 : 0));
    const { clientWidth, clientHeight } = this.element;
    return [room(clientWidth) / (right - left), room(clientHeight) / (bottom - top)];
  }

  isFar() {
    return this.zoom < LEGIBLE_ZOOM;
  }

  /** Pixels for each unit, across and down. */
  scales() {
    if (!this.stretches || !this.isFar()) return [this.zoom, this.zoom];
    return this.fitting().map((fitting) => Math.max(this.zoom, Math.min(1, fitting)));
  }

  /** @param {number} right @param {number} down in pixels of the screen */
  pan(right, down) {
    const [across, upright] = this.scales();
    this.x += right / across;
    this.y += down / upright;
  }

  /** @param {number} factor @param {number[]} at the pixel that stays where it is */
  zoomBy(factor, [x, y]) {
    const [right, down] = [x - this.element.clientWidth / 2, y - this.element.clientHeight / 2];
    this.pan(right, down);
    // From afar there is a long way to go.
    const zoom = this.zoom * factor ** (this.zoom < LEGIBLE_ZOOM / 2 ? 3 : 1);
    this.zoom = clamp(zoom, Math.min(LEGIBLE_ZOOM, ...this.fitting()), MOST_ZOOM);
    this.pan(-right, -down);
  }

  /** Zooms on a point if it is in view, or else on the middle. @param {number} factor @param {number[]} point */
  zoomOn(factor, [x, y]) {
    const { left, right, top, bottom } = this.box();
    const inView = left <= x && x <= right && top <= y && y <= bottom;
    this.zoomBy(factor, [this.element.clientWidth / 2, this.element.clientHeight / 2]);
    if (inView) this.reveal(x, y);
  }

  /** Zooms to show the whole drawing. @param {number} most */
  fit(most) {
    this.zoom = Math.min(most, ...this.fitting());
  }

  /** Moves as little as brings a point well into view. @param {number} x @param {number} y */
  reveal(x, y) {
    const { left, right, top, bottom } = this.box();
    const [across, down] = [(right - left) * 0.3, (bottom - top) * 0.22];
    this.x = clamp(this.x, x - across, x + across);
    this.y = clamp(this.y, y - down, y + down);
  }

  /** Centres a drawing that fits, and otherwise stops at its edges. */
  confine() {
    const { left, right, top, bottom } = this.box();
    const bounds = this.bounds();
    /** @type {(value: number, low: number, high: number, span: number) => number} */
    const within = (value, low, high, span) =>
      high - low <= span ? (low + high) / 2 : clamp(value, low + span / 2, high - span / 2);
    this.x = within(this.x, bounds.left, bounds.right, right - left);
    this.y = within(this.y, bounds.top, bounds.bottom, bottom - top);
    setWholeHeight(this.element, this.scales()[1] <= this.fitting()[1]);
  }

  /** The element's own box, in pixels. @returns {Box} */
  screen() {
    return { left: 0, top: 0, right: this.element.clientWidth, bottom: this.element.clientHeight };
  }

  /** @returns {Box} */
  box() {
    const scales = this.scales();
    const across = this.element.clientWidth / scales[0] / 2;
    const down = this.element.clientHeight / scales[1] / 2;
    return {
      left: this.x - across,
      right: this.x + across,
      top: this.y - down,
      bottom: this.y + down,
    };
  }

  /** @param {SVGElement} drawing @param {Box} box */
  show(drawing, { left, right, top, bottom }) {
    this.element.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    this.element.replaceChildren(drawing);
  }
}
