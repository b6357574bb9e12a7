// The solution's state at a node: a chessboard, a grid or text.

import { clamp, clipped, html, svg } from "./dom.js";

/** @import { Grid, Queens, State } from "./model.d.ts" */
/** @import { Tree } from "./tree.js" */

/** @typedef {[row: number, column: number]} Square */

const SQUARE = 24;
/** Of a larger board or grid, this many rows and columns are drawn. */
const LARGEST_BOARD = 32;
const CROWN = "M-7 8h14v-2h-14zM-6 5l-3-11 5 5 1-7 3 6 3-6 1 7 5-5-3 11z";

/** @type {(a: Square, b: Square) => boolean} */
const attacks = ([row, column], [r, c]) =>
  row === r || column === c || Math.abs(row - r) === Math.abs(column - c);

/** @type {(square: Square) => [number, number]} */
const centre = ([row, column]) => [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];

/** @type {(square: Square, kind: string) => SVGElement} */
const tile = ([row, column], kind) =>
  svg("rect", {
    class: `square ${kind}`,
    x: column * SQUARE,
    y: row * SQUARE,
    width: SQUARE,
    height: SQUARE,
  });

/**
 * An empty board with numbered sides, and those of its squares that are in view around `focus`.
 * @type {(rows: number, columns: number, focus: Square, name: string) => {board: SVGElement, squares: Square[]}}
 */
function emptyBoard(rows, columns, focus, name) {
  /** @type {(size: number, at: number) => number[]} */
  const range = (size, at) => {
    const from = clamp(at - LARGEST_BOARD / 2, 0, size - LARGEST_BOARD);
    return Array.from({ length: Math.min(size, LARGEST_BOARD) }, (_, step) => from + step);
  };
  const [down, across] = [range(rows, focus[0]), range(columns, focus[1])];
  const [x, y] = [(across[0] ?? 0) * SQUARE, (down[0] ?? 0) * SQUARE];
  const viewBox = `${x - 16} ${y - 14} ${across.length * SQUARE + 17} ${down.length * SQUARE + 15}`;
  const board = svg(
    "svg",
    { viewBox, role: "img", "aria-label": name },
    ...down.map((row) => svg("text", { class: "small", x: x - 9, y: row * SQUARE + 16 }, `${row}`)),
    ...across.map((column) =>
      svg("text", { class: "small", x: column * SQUARE + 12, y: y - 4 }, `${column}`),
    ),
  );
  return {
    board,
    squares: down.flatMap((row) => across.map((column) => /** @type {Square} */ ([row, column]))),
  };
}

/**
 * The square that a pruned node's label names: `(row, column)`, or a column of the next row.
 * @type {(state: Queens, label: string, nextRow: number) => Square | null}
 */
function refusedSquare({ n, squares }, label, nextRow) {
  const pair = /^\((\d+), (\d+)\)$/.exec(label);
  const byRows = squares.filter(([row]) => row < nextRow).length === nextRow;
  if (!pair && !(byRows && /^\d+$/.test(label))) return null;
  const [row, column] = pair ? [Number(pair[1]), Number(pair[2])] : [nextRow, Number(label)];
  return row < n && column < n ? [row, column] : null;
}

/** @type {(state: Queens, refused: Square | null) => Element[]} */
function drawQueens({ n, squares: queens }, refused) {
  const newest = queens.at(-1);
  const { board, squares } = emptyBoard(n, n, refused ?? newest ?? [0, 0], "Chessboard");
  const crowns = [];
  for (const square of squares) {
    const [cx, cy] = centre(square);
    /** @param {Square | null | undefined} other */
    const is = (other) => other?.[0] === square[0] && other[1] === square[1];
    const plain = (square[0] + square[1]) % 2 ? "dark" : "";
    board.append(tile(square, is(refused ?? newest) ? "changed" : plain));
    if (queens.some(is))
      crowns.push(svg("path", { class: "queen", d: CROWN, transform: `translate(${cx} ${cy})` }));
    else if (!is(refused) && queens.some((queen) => attacks(queen, square)))
      board.append(svg("circle", { class: "attacked", cx, cy, r: 2.2 }));
  }
  let note = queens.length > 0 ? "A dot marks an attacked square." : "No queen is placed yet.";
  if (refused) {
    const attackers = queens.filter((queen) => attacks(queen, refused));
    const [x, y] = centre(refused);
    for (const queen of attackers)
      board.append(svg("path", { class: "attack", d: `M${centre(queen)}L${x} ${y}` }));
    board.append(svg("circle", { class: "square changed", cx: x, cy: y, r: 10 }));
    board.append(
      svg("path", { class: "cross refused", d: `M${x - 5} ${y - 5}l10 10m0-10l-10 10` }),
    );
    const names = attackers.map(([row, column]) => `(${row}, ${column})`).join(" and ");
    note = `Row ${refused[0]}, column ${refused[1]} is ${names ? `attacked from ${names}` : "refused"}.`;
  }
  board.append(...crowns);
  return [board, html("p", { class: "note" }, note)];
}

/** @type {(state: Grid, before?: State, first?: State) => Element[]} */
function drawGrid({ rows, box }, before, first) {
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  /** @type {(other?: State) => (square: Square) => boolean} */
  const differsFrom =
    (other) =>
    ([row, column]) =>
      other?.kind === "grid" && other.rows[row]?.[column] !== rows[row][column];
  const [changed, filledIn] = [differsFrom(before), differsFrom(first)];
  const changedRow = rows.findIndex((cells, row) =>
    cells.some((_, column) => changed([row, column])),
  );
  const changedColumn =
    rows[changedRow]?.findIndex((_, column) => changed([changedRow, column])) ?? 0;
  const { board, squares } = emptyBoard(rows.length, columns, [changedRow, changedColumn], "Grid");
  const lines = svg("g");
  for (const square of squares) {
    const cell = rows[square[0]][square[1]] ?? "";
    const [x, y] = centre(square);
    board.append(
      tile(
        square,
        cell === "#" ? "wall" : changed(square) ? "changed" : filledIn(square) ? "filled" : "",
      ),
    );
    if (!["", ".", "#"].includes(cell))
      board.append(
        svg("text", { class: cell.length > 1 ? "" : "cell", x, y: y + 5 }, clipped(cell, 3)),
      );
    /** @type {(kind: string, side: number) => SVGElement} */
    const frame = (kind, side) =>
      svg("rect", { class: kind, x: x - SQUARE / 2, y: y - SQUARE / 2, width: side, height: side });
    if (changed(square)) lines.append(frame("outline", SQUARE));
    if (box && square[0] % box === 0 && square[1] % box === 0)
      lines.prepend(frame("frame", box * SQUARE));
  }
  board.append(lines);
  const changes =
    changedRow < 0 ? "" : "Outlined: changed by this choice. Shaded: by earlier ones.";
  const walls = rows.some((cells) => cells.includes("#")) ? " Solid: blocked." : "";
  return [board, html("p", { class: "note" }, (changes + walls).trim())];
}

/** @type {(tree: Tree, node: number) => Element[]} */
export function drawState(tree, node) {
  const state = tree.state(node);
  if (!state) return [];
  const { status, label } = tree.nodes[node];
  const inherited = tree.stateOwner[node] !== node;
  const heading = html("h3", {}, inherited ? "State before this choice" : "State");
  if (state.kind === "text") return [heading, html("pre", {}, state.text)];
  if (state.kind === "queens")
    return [
      heading,
      ...drawQueens(
        state,
        status === "pruned" && inherited ? refusedSquare(state, label, tree.depth[node] - 1) : null,
      ),
    ];

  return [heading, ...drawGrid(state, tree.state(tree.parent[node]), tree.state(0))];
}
