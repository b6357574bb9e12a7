// Boards of squares with numbered sides, and a grid of cells on one.

import { clamp, clipped, html, svg, textWidth } from "./dom.js";

/** @import { TraceNode } from "./model.d.ts" */

/** @typedef {[row: number, column: number]} Square */

export const SQUARE = 24;
/** Of a larger board, this many rows and columns are drawn. */
const LARGEST_BOARD = 64;

export class Board {
  /**
   * @param {string} name
   * @param {Square} size
   * @param {Square} focus what must be drawn of a large board
   * @param {number} width of a square
   */
  constructor(name, [rows, columns], focus, width = SQUARE) {
    /** @type {(size: number, at: number) => number[]} */
    const range = (size, at) => {
      const from = clamp(at - LARGEST_BOARD / 2, 0, size - LARGEST_BOARD);
      return Array.from({ length: Math.min(size, LARGEST_BOARD) }, (_, step) => from + step);
    };
    const [down, across] = [range(rows, focus[0]), range(columns, focus[1])];
    const [x, y] = [(across[0] ?? 0) * width, (down[0] ?? 0) * SQUARE];
    const gutter = 10 + 6 * `${rows - 1}`.length;
    const wide = across.length * width + gutter + 2;
    this.width = width;
    this.squares = down.flatMap((row) => across.map((c) => /** @type {Square} */ ([row, c])));
    this.drawing = svg(
      "svg",
      {
        viewBox: `${x - gutter} ${y - 14} ${wide} ${down.length * SQUARE + 16}`,
        role: "img",
        "aria-label": name,
        style: `--width: ${wide}px`,
      },
      ...down.map((row) =>
        svg("text", { class: "small", x: x - gutter / 2 - 1, y: row * SQUARE + 16 }, `${row}`),
      ),
      ...across.map((column) =>
        svg("text", { class: "small", x: (column + 0.5) * width, y: y - 4 }, `${column}`),
      ),
    );
    this.element = html("div", {}, html("div", { class: "board" }, this.drawing));
    if (this.squares.length < rows * columns)
      this.element.append(html("p", { class: "note" }, `A part of ${rows} × ${columns}.`));
  }

  /** @param {Square} square */
  centre([row, column]) {
    return [(column + 0.5) * this.width, (row + 0.5) * SQUARE];
  }

  /** @param {Square} square @param {string} kind @param {number} side in squares */
  rectangle([row, column], kind, side = 1) {
    const { width } = this;
    const size = { width: side * width, height: side * SQUARE };
    return svg("rect", { class: kind, x: column * width, y: row * SQUARE, ...size });
  }
}

/**
 * @typedef {object} GridLook
 * @property {(square: Square) => boolean} changed
 * @property {(square: Square) => boolean} shaded
 * @property {string[]} [unwritten] cells that are drawn with no text
 * @property {number | null} [box] the side of a Sudoku's boxes
 * @property {TraceNode["tried"]} [refused]
 */

/** @type {(name: string, rows: string[][], look: GridLook) => HTMLElement} */
export function drawCells(name, rows, { changed, shaded, unwritten, box, refused }) {
  let [columns, width] = [0, SQUARE];
  /** @type {Square | undefined} */
  let focus = refused && [refused.row, refused.column];
  for (const [row, cells] of rows.entries()) {
    columns = Math.max(columns, cells.length);
    for (const [column, cell] of cells.entries()) {
      if (cell.length > 2) width = Math.max(width, Math.ceil(textWidth(cell)) + 6);
      if (!focus && changed([row, column])) focus = [row, column];
    }
  }
  const board = new Board(name, [rows.length, columns], focus ?? [0, 0], width);
  const lines = svg("g");
  for (const square of board.squares) {
    const [row, column] = square;
    if (column >= rows[row].length) continue;
    const tried = refused?.row === row && refused.column === column;
    const cell = tried ? refused.text : rows[row][column];
    const fresh = !tried && changed(square);
    const plain = fresh ? "changed" : shaded(square) ? "filled" : "";
    const kind = tried ? "refused" : cell === "#" ? "wall" : plain;
    board.drawing.append(board.rectangle(square, `square ${kind} ${cell === "@" ? "here" : ""}`));
    if (cell && !unwritten?.includes(cell)) {
      const [x, y] = board.centre(square);
      const style = `cell ${cell.length > 1 ? "long" : ""} ${kind === "wall" ? "inverse" : ""}`;
      board.drawing.append(svg("text", { class: style, x, y: y + 5 }, clipped(cell, Infinity)));
    }
    if (tried || fresh) lines.append(board.rectangle(square, `outline ${tried ? "tried" : ""}`));
    if (box && row % box === 0 && column % box === 0)
      lines.prepend(board.rectangle(square, "frame", box));
  }
  board.drawing.append(lines);
  return board.element;
}

/** The key to the kinds of square that `parts` have. @type {(parts: Element[], meanings: Record<string, string>) => HTMLElement} */
export function squareKey(parts, meanings) {
  const entries = Object.entries(meanings)
    .filter(([kind]) => parts.some((part) => part.querySelector(`.${kind}`)))
    .map(([kind, meaning]) => html("li", {}, html("i", { "data-kind": kind }), meaning));
  return html("ul", { class: "key" }, ...entries);
}

/** Scrolls each board that is larger than its box to what changed. @param {Element} panel */
export function revealChanges(panel) {
  for (const board of panel.querySelectorAll(".board")) {
    const change = board.querySelector(".outline, .changed")?.getBoundingClientRect();
    if (!change) continue;
    const { left, top, width, height } = board.getBoundingClientRect();
    board.scrollBy(change.left - left - width / 2, change.top - top - height / 2);
  }
}
