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
  /** May have several lines. */
  message?: string;
  capped: boolean;
  tree: TraceNode[];
  /** `function` is absent from the first release's traces, where it is `calls.function`. */
  repeats: { function?: string; arguments: string; calls: number }[];
  calls?: Calls;
  /** What the nodes' `values` point into. */
  values?: Value[];
  estimate?: Estimate;
  walks: Walk[];
  omitted_orders?: { orders: number; visits: number };
  first_vertex?: number;
  /** The problem's own name for each vertex of a tree or graph. One past its end has a number. */
  vertex_names?: string[];
  /** Equal for equal inputs, whatever their names. The first release's traces have none. */
  input_digest?: string;
  /** The same for what a finished run printed; absent if that was nothing. */
  output_digest?: string;
}

export interface Calls {
  /** The function that was named, or else the first that was called. */
  function: string;
  /** Every function and closure that was called, if there are several. */
  functions?: string[];
  /** True if no `--fn` was given, and the solution has no marks. Say which functions were traced. */
  automatic?: boolean;
  /** If so, the other recursive functions, which `--fn` can name. */
  others?: string[];
  /** The arguments that every label would show alike, as `n=8`. */
  left_out: string[];
  repeated: number;
  uncompared: number;
  /** If false, every count of repeats is "at least". */
  repeats_exact: boolean;
  missed_undos?: MissedUndo[];
}

/** A call that returned with its state changed, where other calls restore theirs. */
export interface MissedUndo {
  /** The first such call, as an index of `tree`; null if it is not drawn. */
  node: number | null;
  /** The `name` of the value. */
  name: string;
  /** The whole note, in sentences. */
  message: string;
}

/**
 * An argument, a field of `self` or a variable that a closure captures, as a call found it.
 * What changed since the parent is the difference from the parent's value of the same `name`.
 * Bytes are already characters, and flags are "1" and "0". Rows may differ in length.
 */
export type Value = {
  /** `row`, `board`, `self.board`. */
  name: string;
  /** True if it was too long, and this is its start. */
  cut?: boolean;
} & (
  | { kind: "grid"; rows: string[][]; flags?: boolean }
  | { kind: "row"; cells: string[]; flags?: boolean }
  | { kind: "text"; text: string }
);

/**
 * What `--compare` concluded. The page's data is `[trace, other, comparison]`, the last two null
 * without `--compare`. For a file that the page opens itself, `tool/src/trace/comparison.rs` has the rules.
 */
export interface Comparison {
  /** Of `trace` and of `other`. They always differ. */
  names: [string, string];
  /** A sentence on why no saving may be claimed, in total or at any node; null if one may. */
  obstacle: string | null;
  /** A sentence to show after the saving, on what it takes for granted. */
  caveat?: string | null;
  /** From the exact counts. `by` indexes `names`. Null with an obstacle, or if the counts are equal. */
  saving: { by: 0 | 1; nodes: number; percent: number } | null;
}

export interface TraceNode {
  parent: number | null;
  label: string;
  status: "promising" | "pruned" | "solution";
  nodes: number;
  solutions: number;
  result?: string;
  state?: State;
  /**
   * With `kind: "calls"`: indices of the trace's `values`, in the order of the parameters.
   * Absent if they were not recorded for this call; an ancestor's would then mislead.
   */
  values?: number[];
  /** The values that the call left changed, as they were when it returned. Indices as above. */
  changed?: number[];
  /** The cell of the nearest grid state that this step tried, pruned or not, and what it put there. */
  tried?: { row: number; column: number; text: string };
  /** True for the node in which the solution panicked. */
  panicked?: boolean;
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
  /** The trace's `vertex_names`, likewise. */
  names?: string[] | undefined;
};
export interface Order {
  name: string;
  count: number;
  visits: { vertex: Vertex; from: Vertex | null }[];
}
export interface Walk {
  shape: Shape;
  capped: boolean;
  /** True if a closure gave the edges. Only those taken are known, which alone makes it `capped`. */
  by_closure?: boolean;
  /** The orders of one grid all reach the same cells, so two mazes are two walks. */
  orders: Order[];
}
