// Places the vertices of what a walk goes over: a binary tree, a graph or a grid.

import { clipped, counted, textWidth } from "./dom.js";
/** @import { Box } from "./dom.js" */
/** @import { BinaryTree, Graph, Shape, Vertex, Walk } from "./model.d.ts" */

/**
 * @typedef {object} Figure
 * @property {Map<Vertex, [x: number, y: number]>} places
 * @property {[Vertex, Vertex][]} edges
 * @property {Box} bounds
 * @property {number} width of a vertex
 */

export const CELL = 28;
const LEVEL = 62;

/** @type {(walk: Walk, vertex: Vertex) => string} */
export const vertexName = ({ shape }, vertex) =>
  shape.kind === "grid"
    ? `(${Math.floor(vertex / shape.columns)},${vertex % shape.columns})`
    : clipped(shape.names?.[vertex] ?? `${vertex + (shape.first ?? 0)}`, Infinity);

/** @type {(walk: Walk) => Vertex[]} */
const visitedVertices = ({ orders }) =>
  orders.flatMap(({ visits }) => visits.map(({ vertex }) => vertex));

/** @type {(shape: Shape) => string} */
export function shapeName(shape) {
  if (shape.kind === "grid") return `a grid of ${shape.rows} × ${shape.columns}`;
  if (shape.kind === "graph") return `a graph of ${counted(shape.vertices, "node")}`;
  return `a binary tree of ${counted(shape.vertices.length, "node")}`;
}

/** Each vertex has a column of its own, in inorder, so a left child is to the left. @type {(shape: BinaryTree, figure: Figure) => void} */
function placeBinaryTree({ root, vertices }, { places, edges, width }) {
  const unplaced = new Map(vertices.map((vertex) => [vertex.id, vertex]));
  /** @type {[BinaryTree["vertices"][0], number][]} */
  const stack = [];
  /** @type {(id: Vertex | null, depth: number) => void} */
  const descend = (id, depth) => {
    for (let vertex = unplaced.get(id ?? NaN); vertex; vertex = unplaced.get(vertex.left ?? NaN)) {
      unplaced.delete(vertex.id);
      stack.push([vertex, depth++]);
    }
  };
  descend(root, 0);
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [{ id, left, right }, depth] = top;
    places.set(id, [places.size * (width + 6), depth * LEVEL]);
    for (const child of [left, right]) if (child !== null) edges.push([id, child]);
    descend(right, depth + 1);
  }
}

/** Rows by distance from where the walk starts, so that no edge skips a row. @type {(shape: Graph, walk: Walk, figure: Figure) => void} */
function placeGraph(shape, walk, figure) {
  const { places } = figure;
  const visits = walk.orders.flatMap((order) => order.visits);
  // A graph that is large, or given by a closure, lists no edges: those that the walks took stand in.
  figure.edges =
    shape.edges.length > 0
      ? shape.edges
      : visits.flatMap(({ from, vertex }) => (from === null ? [] : [[from, vertex]]));
  /** @type {Map<Vertex, Vertex[]>} */
  const neighbours = new Map();
  for (const [u, v] of figure.edges) {
    if (!neighbours.get(u)?.push(v)) neighbours.set(u, [v]);
    if (!neighbours.get(v)?.push(u)) neighbours.set(v, [u]);
  }

  const spacing = figure.width + 38;
  let left = 0;
  for (const start of [...visits.map(({ vertex }) => vertex), ...neighbours.keys()]) {
    if (places.has(start)) continue;
    const levels = [];
    const seen = new Set([start]);
    for (let level = [start]; level.length > 0; ) {
      levels.push(level);
      level = level
        .flatMap((u) => neighbours.get(u) ?? [])
        .filter((v) => !seen.has(v) && seen.add(v));
    }
    const widest = levels.reduce((most, level) => Math.max(most, level.length), 0);
    for (const [depth, level] of levels.entries()) {
      for (const [at, vertex] of level.entries())
        places.set(vertex, [
          left + (at + (widest - level.length) / 2) * spacing,
          depth * (LEVEL + 14),
        ]);
    }
    left += widest * spacing;
  }
}

/** @type {(walk: Walk) => Figure} */
export function placeShape(walk) {
  const { shape } = walk;
  /** @type {Figure} */
  const figure = {
    places: new Map(),
    edges: [],
    width: CELL,
    bounds: { left: 0, top: 0, right: 0, bottom: 0 },
  };
  const { places, bounds } = figure;
  if (shape.kind === "grid") {
    for (const vertex of visitedVertices(walk)) {
      places.set(vertex, [
        (vertex % shape.columns) * CELL,
        Math.floor(vertex / shape.columns) * CELL,
      ]);
    }
    [bounds.right, bounds.bottom] = [(shape.columns - 1) * CELL, (shape.rows - 1) * CELL];
  } else {
    const ids =
      shape.kind === "graph"
        ? [...shape.edges.flat(), ...visitedVertices(walk)]
        : shape.vertices.map(({ id }) => id);
    for (const id of ids)
      figure.width = Math.max(figure.width, textWidth(vertexName(walk, id)) + 12);
    if (shape.kind === "graph") placeGraph(shape, walk, figure);
    else placeBinaryTree(shape, figure);
  }
  for (const [x, y] of places.values()) {
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  const margin = figure.width / 2 + 24;
  figure.bounds = {
    left: -margin,
    top: -margin,
    right: bounds.right + margin,
    bottom: bounds.bottom + margin,
  };
  return figure;
}
