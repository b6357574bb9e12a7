// The solution's state at a node: a chessboard, a grid or text.

import { Board, drawCells, squareKey } from "./board.js";
import { html, svg } from "./dom.js";

/** @import { Square } from "./board.js" */
/** @import { Grid, Queens, State, TraceNode } from "./model.d.ts" */
/** @import { Tree } from "./tree.js" */

const CROWN = "M-7 8h14v-2h-14zM-6 5l-3-11 5 5 1-7 3 6 3-6 1 7 5-5-3 11z";

/** @type {(a: Square, b: Square) => boolean} */
const attacks = ([row, column], [r, c]) =>
  row === r || column === c || Math.abs(row - r) === Math.abs(column - c);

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
  const board = new Board("Chessboard", [n, n], refused ?? newest ?? [0, 0]);
  const crowns = [];
  for (const square of board.squares) {
    const [cx, cy] = board.centre(square);
    /** @param {Square | null | undefined} other */
    const is = (other) => other?.[0] === square[0] && other[1] === square[1];
    const plain = (square[0] + square[1]) % 2 ? "dark" : "";
    board.drawing.append(
      board.rectangle(square, `square ${is(refused ?? newest) ? "changed" : plain}`),
    );
    if (queens.some(is))
      crowns.push(svg("path", { class: "queen", d: CROWN, transform: `translate(${cx} ${cy})` }));
    else if (!is(refused) && queens.some((queen) => attacks(queen, square)))
      board.drawing.append(svg("circle", { class: "attacked", cx, cy, r: 2.2 }));
  }
  let note = queens.length > 0 ? "" : "No queen is placed yet.";
  if (refused) {
    const attackers = queens.filter((queen) => attacks(queen, refused));
    const [x, y] = board.centre(refused);
    for (const queen of attackers)
      board.drawing.append(
        svg("path", { class: "attack", d: `M${board.centre(queen)}L${x} ${y}` }),
      );
    board.drawing.append(svg("circle", { class: "square changed", cx: x, cy: y, r: 10 }));
    board.drawing.append(
      svg("path", { class: "cross refused", d: `M${x - 5} ${y - 5}l10 10m0-10l-10 10` }),
    );
    const names = attackers.map(([row, column]) => `(${row}, ${column})`).join(" and ");
    note = `Row ${refused[0]}, column ${refused[1]} is ${names ? `attacked from ${names}` : "refused"}.`;
  }
  board.drawing.append(...crowns);
  const meanings = { changed: refused ? "tried" : "newest queen", attacked: "attacked" };
  return [board.element, squareKey([board.element], meanings), html("p", { class: "note" }, note)];
}

/** @type {(state: Grid, refused: TraceNode["tried"], before?: State, first?: State) => Element[]} */
function drawGrid({ rows, box }, refused, before, first) {
  /** @type {(other?: State) => (square: Square) => boolean} */
  const differsFrom =
    (other) =>
    ([row, column]) =>
      other?.kind === "grid" && other.rows[row]?.[column] !== rows[row][column];
  const [changed, shaded] = [differsFrom(before), differsFrom(first)];
  const cells = drawCells("Grid", rows, { changed, shaded, unwritten: [".", "#"], box, refused });
  const meanings = {
    refused: "tried, and pruned",
    changed: "changed by this choice",
    filled: "by earlier choices",
    wall: "blocked",
    here: "where the search stands",
  };
  return [cells, squareKey([cells], meanings)];
}

/** @type {(tree: Tree, node: number) => Element[]} */
export function drawState(tree, node) {
  const state = tree.state(node);
  if (!state) return [];
  const { status, label, tried } = tree.nodes[node];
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
  const refused = status === "pruned" ? tried : undefined;
  return [heading, ...drawGrid(state, refused, tree.state(tree.parent[node]), tree.state(0))];
}
