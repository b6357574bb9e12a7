// Saves a view as an SVG file. It brings its own light background, so it can go on any page.

import { byId, html, svg, textWidth } from "./dom.js";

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

/** @type {(picture: Picture, title: string, fileName: string) => void} */
export function exportPicture({ drawing, box, legend }, title, fileName) {
  const [inner, innerHeight] = [box.right - box.left, box.bottom - box.top];
  const height = Math.ceil(innerHeight) + 84;
  const key = svg("g");
  let x = 32;
  for (const [sample, meaning] of legend) {
    key.append(
      svg("g", { transform: `translate(${x} ${height - 26}) scale(0.7)` }, sample),
      svg("text", { class: "start", x: x + 18, y: height - 22 }, meaning),
    );
    x += textWidth(meaning) + 52;
  }
  const width = Math.ceil(Math.max(inner, x, textWidth(title) * 1.2 + 40));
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
