// The key under the drawing.

import { byId, html, svg } from "./dom.js";

/** @import { LegendEntry } from "./drawing.js" */

/** @param {LegendEntry[]} entries */
export function showLegend(entries) {
  const frame = { viewBox: "-17 -18 34 44", width: 20, height: 26 };
  byId("legend").replaceChildren(
    ...entries.map(([sample, meaning]) => html("li", {}, svg("svg", frame, sample), meaning)),
  );
}
