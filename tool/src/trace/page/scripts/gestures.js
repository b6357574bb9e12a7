// Turns drags, pinches, the wheel and clicks on an element into moves of what it shows.

import { clamp } from "./dom.js";

/**
 * Distances and points are in pixels of the screen, from the element's top left corner.
 * @typedef {object} Movable
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, at: [number, number]) => void} zoomBy
 * @property {() => void} paint
 * @property {(at: [number, number], target: Element) => void} [click]
 */

/** A press that moves less than this is a click. */
const CLICK_SLACK = 5;

/** @type {(element: HTMLElement | SVGElement, view: Movable) => void} */
export function listenForGestures(element, view) {
  /** @type {Map<number, [number, number]>} */
  const pointers = new Map();
  let press = { target: /** @type {Element} */ (element), distance: 0 };
  /** @type {(event: MouseEvent) => [number, number]} */
  const point = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const target = /** @type {Element} */ (event.target);
    press = { target, distance: pointers.size > 0 ? Infinity : 0 };
    pointers.set(event.pointerId, point(event));
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = (event) => {
    const [from, to] = [pointers.get(event.pointerId), point(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    press.distance += Math.hypot(from[0] - to[0], from[1] - to[1]);
    const still = [...pointers.values()].find((other) => other !== to);
    if (still) {
      /** @param {number[]} finger */
      const gap = ([x, y]) => Math.max(1, Math.hypot(x - still[0], y - still[1]));
      view.zoomBy(gap(to) / gap(from), still);
    } else view.pan(from[0] - to[0], from[1] - to[1]);
    view.paint();
  };
  element.onpointerup = (event) => {
    if (pointers.delete(event.pointerId) && press.distance < CLICK_SLACK)
      view.click?.(point(event), press.target);
  };
  element.onlostpointercapture = (event) => pointers.delete(event.pointerId);
  element.onwheel = (event) => {
    const upright = Math.abs(event.deltaY) > Math.abs(event.deltaX);
    if (upright && !event.ctrlKey && element.classList.contains("whole-height")) return;
    event.preventDefault();
    if (event.ctrlKey) view.zoomBy(Math.exp(-clamp(event.deltaY, -20, 20) / 100), point(event));
    else view.pan(event.deltaX, event.deltaY);
    view.paint();
  };
}

/**
 * A drawing with nothing more above or below leaves scrolling to the page around it.
 * @type {(element: Element, whole: boolean) => void}
 */
export const setWholeHeight = (element, whole) => {
  element.classList.toggle("whole-height", whole);
};
