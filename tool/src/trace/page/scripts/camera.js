// The part of a drawing that an element shows, moved by dragging and by the wheel.

import { clamp } from "./dom.js";

/** @import { Box } from "./dom.js" */

/** Below this, labels cannot be read and a screen holds too many nodes to draw at once. */
const LEAST_ZOOM = 0.35;
const MOST_ZOOM = 2.5;

export class Camera {
  /** @param {HTMLElement | SVGElement} element */
  constructor(element) {
    this.element = element;
    /** The point of the drawing in the middle of the element. */
    this.x = 0;
    this.y = 0;
    this.zoom = 1;
  }

  /**
   * @param {() => void} moved
   * @param {(target: Element) => void} clicked
   */
  listen(moved, clicked) {
    const { element } = this;
    /** @type {{target: Element, x: number, y: number, distance: number} | null} */
    let press = null;
    element.onpointerdown = (event) => {
      if (event.button !== 0) return;
      press = {
        target: /** @type {Element} */ (event.target),
        x: event.x,
        y: event.y,
        distance: 0,
      };
      element.setPointerCapture(event.pointerId);
    };
    element.onpointermove = ({ x, y }) => {
      if (!press) return;
      this.pan(press.x - x, press.y - y);
      press = { ...press, x, y, distance: press.distance + Math.hypot(press.x - x, press.y - y) };
      moved();
    };
    element.onpointerup = () => {
      if (press && press.distance < 5) clicked(press.target);
    };
    element.onlostpointercapture = () => {
      press = null;
    };
    element.onwheel = (event) => {
      event.preventDefault();
      if (event.ctrlKey) this.zoomBy(Math.exp(-clamp(event.deltaY, -20, 20) / 100));
      else this.pan(event.deltaX, event.deltaY);
      moved();
    };
  }

  /** @param {number} right @param {number} down in pixels of the screen */
  pan(right, down) {
    this.x += right / this.zoom;
    this.y += down / this.zoom;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = clamp(this.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  }

  /** Zooms to show all of `bounds`, if that is within the limits. @param {Box} bounds @param {number} most */
  fit(bounds, most, least = LEAST_ZOOM) {
    const across = this.element.clientWidth / (bounds.right - bounds.left);
    const down = this.element.clientHeight / (bounds.bottom - bounds.top);
    const zoom = Math.min(across, down, most);
    this.zoom = zoom >= least ? zoom : Math.max(least, Math.min(across, 1));
  }

  /** Moves as little as brings a point well into view. @param {number} x @param {number} y */
  reveal(x, y) {
    const { left, right, top, bottom } = this.box();
    const [across, down] = [(right - left) * 0.3, (bottom - top) * 0.22];
    this.x = clamp(this.x, x - across, x + across);
    this.y = clamp(this.y, y - down, y + down);
  }

  /** Centres a drawing that fits, and otherwise stops at its edges. @param {Box} bounds */
  confine(bounds) {
    const { left, right, top, bottom } = this.box();
    /** @type {(value: number, low: number, high: number, span: number) => number} */
    const within = (value, low, high, span) =>
      high - low <= span ? (low + high) / 2 : clamp(value, low + span / 2, high - span / 2);
    this.x = within(this.x, bounds.left, bounds.right, right - left);
    this.y = within(this.y, bounds.top, bounds.bottom, bottom - top);
  }

  /** @returns {Box} */
  box() {
    const across = this.element.clientWidth / this.zoom / 2;
    const down = this.element.clientHeight / this.zoom / 2;
    return {
      left: this.x - across,
      right: this.x + across,
      top: this.y - down,
      bottom: this.y + down,
    };
  }

  /** @param {SVGElement} drawing */
  show(drawing) {
    const { left, right, top, bottom } = this.box();
    this.element.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    this.element.replaceChildren(drawing);
  }
}
