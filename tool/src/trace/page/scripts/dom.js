// Elements and text. Strings only ever become text nodes, so a label cannot turn into markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** The width of one character of the drawings' monospaced type, in pixels. */
export const CHARACTER = 7.3;

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

const GROUPED = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {number} count */
export const grouped = (count) => GROUPED.format(count);

/** A count in at most five characters. @param {number} count */
export const compact = (count) => (count < 10000 ? grouped(count) : COMPACT.format(count));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** Text on one line, without the characters that XML forbids. @type {(text: string, length: number) => string} */
export function clipped(text, length) {
  const characters = [...text.slice(0, 2 * length + 2).replace(/[\p{Cc}\ufffe\uffff]/gu, " ")];
  if (characters.length > length) characters.splice(length - 1, Infinity, "…");
  return characters.join("");
}

/** Room enough for `text`: anything but Latin letters and arrows may be twice as wide. @param {string} text */
export const textWidth = (text) => CHARACTER * text.replace(/[^ -ÿ…→]/gu, "xx").length;

/**
 * The first position in `0..length` where `reached` holds, given that it holds from there on.
 * @type {(length: number, reached: (position: number) => boolean) => number}
 */
export function firstWhere(length, reached) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
