// Saves a view as an SVG file. It brings its own light background, so it can go on any page.

import { byId, clipped, html, svg, textWidth } from "./dom.js";

/** @import { Box } from "./dom.js" */
/** @import { LegendEntry } from "./drawing.js" */

/** @typedef {{drawing: SVGElement, box: Box, legend: LegendEntry[]}} Picture */

/** The drawing's rules with their colours written out, since few editors know CSS variables. */
function standaloneStyle() {
  const colours = getComputedStyle(byId("light"));
  return `${byId("drawing-style").textContent}`
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/var\((--[\w-]+)\)/g, (_, name) => colours.getPropertyValue(name))
    .replace(/\s+/g, " ");
}

/** A picture is at least as wide as the first, and its text no wider than the second. */
const TEXT_WIDTHS = [640, 1200];

/** @type {(text: string, width: number) => string[]} */
function wrapped(text, width) {
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const word of clipped(paragraph, Infinity).match(/\S{1,36}\s*/gu) ?? []) {
      if (textWidth(lines.at(-1) + word) > width) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    return lines;
  });
}

/** @type {(picture: Picture, title: string, notes: string[], fileName: string) => void} */
export function exportPicture({ drawing, box, legend }, title, notes, fileName) {
  const [inner, innerHeight] = [box.right - box.left, box.bottom - box.top];
  const width = Math.ceil(Math.max(inner, TEXT_WIDTHS[0], textWidth(title) * 1.2 + 40));
  const room = Math.min(width, TEXT_WIDTHS[1]) - 40;
  const key = svg("g");
  let [x, y] = [32, Math.ceil(innerHeight) + 58];
  for (const [sample, meaning] of legend) {
    if (x + textWidth(meaning) > room) [x, y] = [32, y + 28];
    key.append(
      svg("g", { transform: `translate(${x} ${y}) scale(0.7)` }, sample),
      svg("text", { class: "start", x: x + 18, y: y + 4 }, meaning),
    );
    x += textWidth(meaning) + 52;
  }
  const lines = notes.flatMap((note) => wrapped(note, room));
  for (const [at, line] of lines.entries())
    key.append(svg("text", { class: "start remark", x: 20, y: y + 38 + 17 * at }, line));
  const height = y + 26 + (lines.length > 0 ? 12 + 17 * lines.length : 0);
  const viewBox = `${box.left} ${box.top} ${inner} ${innerHeight}`;
  const file = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    svg("title", {}, title),
    svg("style", {}, standaloneStyle()),
    svg("rect", { class: "paper", width, height, rx: 10 }),
    svg("text", { class: "title start", x: 20, y: 30 }, title),
    svg(
      "svg",
      { x: (width - inner) / 2, y: 44, width: inner, height: innerHeight, viewBox },
      drawing,
    ),
    key,
  );
  const text = `${new XMLSerializer().serializeToString(file)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  html("a", { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}
