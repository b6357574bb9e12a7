// A trace, as `bonsai trace --format json` prints it.

export interface Counts {
  nodes: number;
  promising: number;
  pruned: number;
  solutions: number;
}

export interface Trace extends Counts {
  format: number;
  problem: string;
  input: string;
  kind: "marks" | "calls" | "walks";
  depths: Counts[];
  ended: "finished" | "panicked" | "crashed" | "timed_out";
  message?: string;
  capped: boolean;
  tree: TraceNode[];
  repeats: { arguments: string; calls: number }[];
  estimate?: Estimate;
  walks: Walk[];
  omitted_orders?: { orders: number; visits: number };
  first_vertex?: number;
}

export interface TraceNode {
  parent: number | null;
  label: string;
  status: "promising" | "pruned" | "solution";
  nodes: number;
  solutions: number;
  result?: string;
  state?: State;
}

export interface Queens {
  kind: "queens";
  n: number;
  squares: [number, number][];
}
export interface Grid {
  kind: "grid";
  rows: string[][];
  box: number | null;
}
export type State = Queens | Grid | { kind: "text"; text: string };

export interface Estimate {
  nodes: number;
  nodes_low: number;
  nodes_high: number;
  seconds: number;
  seconds_low: number;
  seconds_high: number;
  probes: number;
  upper_bound: boolean;
}

export type Vertex = number;
export interface BinaryTree {
  kind: "binary_tree";
  root: Vertex | null;
  vertices: { id: Vertex; left: Vertex | null; right: Vertex | null }[];
}
export interface Graph {
  kind: "graph";
  directed: boolean;
  vertices: number;
  edges: [number, number][];
}
export type Shape = (BinaryTree | Graph | { kind: "grid"; rows: number; columns: number }) & {
  /** The trace's `first_vertex`, which the page copies here. */
  first?: number | undefined;
};
export interface Order {
  name: string;
  count: number;
  visits: { vertex: Vertex; from: Vertex | null }[];
}
export interface Walk {
  shape: Shape;
  capped: boolean;
  orders: Order[];
}
