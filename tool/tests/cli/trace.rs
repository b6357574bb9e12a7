//! `bonsai trace` on marked searches: the counts, the drawing, and runs that end badly.

use std::fs;
use std::path::Path;

use bonsai::base::files;
use bonsai::build;
use bonsai::judging::Settings;
use bonsai::run::{self, Program};
use bonsai::trace::model::{Ended, Kind, Node, State, Status};
use bonsai::trace::{self, Feed, Options, Source, Subject, Trace};
use bonsai::workspace::Workspace;

use crate::support::{
    Finished, Sandbox, bonsai_in_repository, in_parallel, repository, shipped_cases,
    shipped_problems,
};

/// One solution with a search for each first word of its input, so that one build serves all.
const SEARCHES: &str = r#"
use algo::backtrack::*;

/// A full binary tree with `left` more levels, whose last leaf is the one solution.
fn grow(left: u32, is_last: bool, at_leaf: &mut dyn FnMut()) {
    show(|| format!("{left} left"));
    if left == 0 {
        if is_last {
            solution();
        }
        return at_leaf();
    }
    for side in [0, 1] {
        if let Promising(_node) = branch(side, true) {
            grow(left - 1, is_last && side == 1, at_leaf);
        }
    }
}

/// Calls `end` at the third leaf, which is the seventh node.
fn cut_short(end: fn()) {
    let mut leaves = 0;
    search(|| grow(3, true, &mut || {
        leaves += 1;
        if leaves == 3 {
            end();
        }
    }));
}

fn descend(left: u32) {
    if let Promising(_node) = branch(left, left > 0) {
        descend(left - 1);
    }
}

fn overflow(depth: u64) -> u64 {
    let frame = std::hint::black_box([depth; 100]);
    if frame[0] == u64::MAX { 0 } else { overflow(depth + 1) ^ std::hint::black_box(&frame)[1] }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("own output");
    eprintln!("own errors");
    match input.strip_suffix('\n').unwrap() {
        "panic" => cut_short(|| panic!("oh no")),
        "unequal" => cut_short(|| assert_eq!(1 + 1, 3, "sums")),
        "exit" => cut_short(|| std::process::exit(0)),
        "abort" => cut_short(|| std::process::abort()),
        "overflow" => cut_short(|| println!("{}", overflow(0))),
        "hang" => cut_short(|| loop { std::thread::park() }),
        "large" => search(|| grow(16, true, &mut || ())),
        "twice" => [1, 2].into_iter().for_each(|levels| search(|| grow(levels, true, &mut || ()))),
        "nested" => search(|| grow(1, false, &mut || search(|| grow(1, false, &mut || ())))),
        "bare" => grow(2, true, &mut || ()),
        "threads" => std::thread::scope(|scope| for _ in 0..3 {
            scope.spawn(|| search(|| grow(10, true, &mut || ())));
        }),
        "deep" => search(|| descend(100_000)),
        "kept" => search(|| {
            drop([branch(1, true), branch(2, true)]);
            let _ = branch(3, false);
        }),
        "states" => search(|| {
            show_queens(4, [(0, 1), (1, 3)]);
            show(|| -> u8 { panic!("the node has a state already") });
            let _first = branch(1, true);
            show_grid(2, 1, |row, _| ["a\tb", ""][row]);
            let _second = branch(2, true);
            show_sudoku(1, |_, _| 5);
        }),
        "labels" => search(|| {
            let _ = branch(format_args!("\x1b[2J\"\\N&lt;\n"), false);
            let _ = branch(vec!['가'; 1000], false);
            let _ = branch(format_args!("not XML: \u{ffff}"), false);
        }),
        _ => {}
    }
}
"#;

/// Runs `bonsai` in this repository with `input` on standard input.
fn shipped(arguments: &str, input: &str) -> Finished {
    let stdin = tempfile::NamedTempFile::new().unwrap();
    fs::write(&stdin, input).unwrap();
    let mut command = bonsai_in_repository();
    Finished::of(
        command
            .args(arguments.split(' '))
            .stdin(stdin.reopen().unwrap()),
    )
}

fn parsed(finished: Finished) -> Trace {
    serde_json::from_str(&finished.stdout).unwrap()
}

fn queens(n: usize, options: &str) -> Trace {
    let arguments = format!("trace classic_queens --input - --format json{options}");
    parsed(shipped(&arguments, &n.to_string()).status(0))
}

/// Checks what must hold of every trace, and more of one that is drawn in full.
#[track_caller]
fn check_consistent(trace: &Trace) {
    let Trace { counts, tree, .. } = trace;
    assert_eq!(*counts, trace.depths.iter().copied().sum());
    assert_eq!(counts.nodes, counts.promising + counts.pruned);
    assert_eq!(trace.capped, (tree.len() as u64) < counts.nodes);
    let own = |node: &Node| (1, u64::from(node.status == Status::Solution));
    let mut drawn: Vec<(u64, u64)> = tree.iter().map(own).chain([(0, 0)]).collect();
    for (index, node) in tree.iter().enumerate() {
        assert!(node.parent < Some(index));
        let sum = &mut drawn[node.parent.unwrap_or(tree.len())];
        *sum = (sum.0 + node.nodes, sum.1 + node.solutions);
    }
    let exact = tree.iter().map(|node| (node.nodes, node.solutions));
    for (drawn, exact) in drawn
        .into_iter()
        .zip(exact.chain([(counts.nodes, counts.solutions)]))
    {
        assert!(drawn == exact || trace.capped && drawn.0 < exact.0 && drawn.1 <= exact.1);
    }
}

/// The labels from the root down to each node.
fn paths(trace: &Trace) -> Vec<String> {
    let mut paths: Vec<String> = Vec::new();
    for node in &trace.tree {
        let above = node.parent.map_or("", |parent| &paths[parent]);
        paths.push(format!("{above}/{}", node.label));
    }
    paths
}

#[test]
fn queens_trace_to_the_textbook_counts() {
    for (n, nodes, solutions) in [(4, 61, 2), (8, 15_721, 92)] {
        let trace = queens(n, "");
        assert_eq!(
            (trace.counts.nodes, trace.counts.solutions),
            (nodes, solutions)
        );
        assert!(!trace.capped);
        check_consistent(&trace);
    }
    let trace = queens(12, " --timeout 100");
    let own = shipped("run classic_queens", "12").status(0).stdout;
    assert_eq!(
        own,
        format!("{} {}\n", trace.counts.solutions, trace.counts.nodes)
    );
    assert_eq!(trace.tree.len(), 100_000);
    check_consistent(&trace);
}

#[test]
fn a_capped_drawing_is_part_of_the_whole_with_the_same_counts() {
    let whole = queens(7, "");
    for cap in [1, 2, 17, 200, whole.tree.len() - 1, whole.tree.len()] {
        let part = queens(7, &format!(" --max-nodes {cap}"));
        assert_eq!((part.tree.len(), &part.depths), (cap, &whole.depths));
        check_consistent(&part);
        // Searching on from the last match also checks the order.
        let mut rest = paths(&whole).into_iter().zip(&whole.tree);
        for (path, node) in paths(&part).into_iter().zip(&part.tree) {
            let (_, same) = rest.find(|(other, _)| *other == path).unwrap();
            let facts = |node: &Node| (node.status, node.nodes, node.solutions);
            assert_eq!(facts(node), facts(same));
        }
    }
}

/// A sandbox with [`SEARCHES`] as the problem `a`.
fn searches() -> Sandbox {
    Sandbox::with_crates().solution("a", SEARCHES)
}

impl Sandbox {
    fn search(&self, name: &str, options: &str) -> Finished {
        self.write("input", name);
        self.run(&format!("trace a --input input {options}"))
    }

    #[track_caller]
    fn traced(&self, name: &str, options: &str, status: i32) -> Trace {
        let trace = parsed(
            self.search(name, &format!("--format json {options}"))
                .status(status),
        );
        check_consistent(&trace);
        trace
    }
}

#[test]
fn searches_of_every_shape_and_ending_are_traced() {
    let sandbox = searches();
    a_run_cut_short_gives_the_trace_so_far(&sandbox);
    each_search_has_a_root(&sandbox);
    a_capped_drawing_keeps_the_top_and_a_late_solution(&sandbox);
    states_belong_to_their_nodes(&sandbox);
    labels_stay_text(&sandbox);
    inputs_are_chosen_and_normalised(&sandbox);
    only_a_trace_is_replaced(&sandbox);
    two_traces_are_compared(&sandbox);
}

fn a_run_cut_short_gives_the_trace_so_far(sandbox: &Sandbox) {
    for (name, options, status, ended, message) in [
        ("exit", "", 0, Ended::Finished, ""),
        ("panic", "", 1, Ended::Panicked, "oh no"),
        ("abort", "", 1, Ended::Crashed, "The solution"),
        ("overflow", "", 1, Ended::Crashed, "overflowed its stack"),
        ("hang", "--timeout 1.5", 1, Ended::TimedOut, "after 1.5 s"),
    ] {
        let trace = sandbox.traced(name, options, status);
        let sizes: Vec<u64> = trace.tree.iter().map(|node| node.nodes).collect();
        assert_eq!(
            (trace.ended, &sizes[..]),
            (ended, &[7, 6, 3, 1, 1, 2, 1][..])
        );
        assert!(trace.message.unwrap_or_default().contains(message));
    }
    sandbox
        .search("panic", "")
        .status(1)
        .stdout_has("panicked at a.rs:")
        .stdout_has("so far");
    let trace = sandbox.traced("unequal", "", 1);
    assert!(
        trace
            .message
            .unwrap()
            .ends_with("failed: sums\n  left: 2\n right: 3")
    );
    assert_eq!(trace.tree.iter().position(|node| node.panicked), Some(6));
    sandbox
        .search("unequal", "")
        .stdout_has("○ 0 panicked\n")
        .stdout_has("\n right: 3\n");
    sandbox
        .search("none", "")
        .status(2)
        .stderr_has("nothing to trace")
        .stderr_has("--fn NAME");
}

fn each_search_has_a_root(sandbox: &Sandbox) {
    for (name, roots) in [
        ("twice", &[3, 7][..]),
        ("nested", &[7]),
        ("bare", &[7]),
        ("threads", &[2047; 3]),
        ("kept", &[4]),
    ] {
        let trace = sandbox.traced(name, "", 0);
        let found = trace.tree.iter().filter(|node| node.parent.is_none());
        assert_eq!(
            found.map(|node| node.nodes).collect::<Vec<_>>(),
            roots,
            "{name}"
        );
    }
    sandbox
        .search("deep", "--max-nodes 200000")
        .status(0)
        .stdout_has("depth 100001: × 0")
        .stdout_has("39–100001");
}

fn a_capped_drawing_keeps_the_top_and_a_late_solution(sandbox: &Sandbox) {
    let trace = sandbox.traced("large", "--max-nodes 100", 0);
    assert_eq!((trace.counts.nodes, trace.tree.len()), ((1 << 17) - 1, 100));
    let paths = paths(&trace);
    assert!(paths.contains(&"/root/1/0/1/0".to_owned()));
    assert_eq!(paths[99], format!("/root{}", "/1".repeat(16)));
    assert_eq!(trace.tree[99].status, Status::Solution);
    assert!(
        matches!(&trace.tree[99].state, Some(State::Text { text }) if text.contains("not recorded"))
    );
}

fn states_belong_to_their_nodes(sandbox: &Sandbox) {
    let json = sandbox.search("states", "--format json").status(0).json();
    let states: Vec<_> = (0..3)
        .map(|index| json[0]["tree"][index]["state"].clone())
        .collect();
    let expected = serde_json::json!([
        {"kind": "queens", "n": 4, "squares": [[0, 1], [1, 3]]},
        {"kind": "grid", "rows": [["a b"], [""]], "box": null},
        {"kind": "grid", "rows": [["5"]], "box": 1},
    ]);
    assert_eq!(serde_json::json!(states), expected);
    let text = "2 left".to_owned();
    assert_eq!(
        sandbox.traced("bare", "", 0).tree[0].state,
        Some(State::Text { text })
    );
}

fn labels_stay_text(sandbox: &Sandbox) {
    let text = sandbox
        .search("labels", "")
        .status(0)
        .stdout_has(r#"× \u{1b}[2J"\N&lt;\n"#);
    assert!(!format!("{}{}", text.stdout, text.stderr).contains("own "));
    sandbox
        .search("labels", "--format dot")
        .status(0)
        .stdout_has(r#"n1 [label="\\u{1b}[2J\"\\N&amp;lt;\\n", shape=box"#)
        .stdout_has("n3 [label=\"not XML: \u{fffd}\"")
        .stdout_has("n0 -> n2");
    let long = &sandbox.traced("labels", "", 0).tree[2].label;
    assert!(long.starts_with("['가', ") && long.ends_with('…') && long.len() < 210);
}

fn inputs_are_chosen_and_normalised(sandbox: &Sandbox) {
    sandbox
        .run("trace a")
        .status(2)
        .stderr_has("a has no cases");
    sandbox.write("testcases/a/early.in", "kept");
    sandbox.write("testcases/a/sample2.in", "twice");
    sandbox.write("testcases/a/sample10.in", "bare");
    sandbox
        .run("trace a")
        .status(0)
        .stdout_has("Trace of a on sample2");
    sandbox
        .run("trace a --case early")
        .status(0)
        .stdout_has("(4 nodes)");
    sandbox
        .run("trace a --case erly")
        .status(2)
        .stderr_has("did you mean `early`?");
    sandbox
        .run("trace a --input gone")
        .status(2)
        .stderr_has("cannot read gone");
    assert_eq!(sandbox.traced("\u{feff}bare\r\n", "", 0).counts.nodes, 7);
}

fn only_a_trace_is_replaced(sandbox: &Sandbox) {
    for (name, start) in [
        ("t.txt", "Trace of"),
        ("t.JSON", "{"),
        ("t.gv", "digraph"),
        ("t.html", "<!doctype"),
    ] {
        for search in ["twice", "bare"] {
            let run = sandbox
                .search(search, &format!("-o {name}"))
                .status(0)
                .stderr_has(name);
            assert_eq!(run.stdout, "");
        }
        assert!(sandbox.read(name).starts_with(start) && !sandbox.read(name).contains('\x1b'));
    }
    sandbox
        .search("bare", "--format html")
        .status(0)
        .stderr_has("a.html: a on input, 7 nodes");
    sandbox.write("mine.json", "{}");
    for name in [
        "mine.json",
        "input",
        "problems/a.rs",
        "problems/b.rs",
        "testcases",
        "t.png",
    ] {
        sandbox.search("bare", &format!("-o {name}")).status(2);
    }
    assert_eq!(
        [sandbox.read("mine.json"), sandbox.read("problems/a.rs")],
        ["{}", SEARCHES]
    );
}

fn two_traces_are_compared(sandbox: &Sandbox) {
    sandbox.search("twice", "-o before.json").status(0);
    let unlike = sandbox
        .search("bare", "--compare before.json")
        .status(0)
        .stdout_has("total          7         10     −3            1            2")
        .stdout_has("A: a on input (new run)\nB: a on input (before.json)")
        .stdout_has("No verdict: the inputs differ.");
    assert!(!unlike.stdout.contains("saves"));
    // As if the solution had since been changed.
    let digest = |trace: Trace| trace.input_digest.unwrap();
    let [twice, bare] = ["twice", "bare"].map(|name| digest(sandbox.traced(name, "", 0)));
    sandbox.write(
        "same.json",
        sandbox
            .read("before.json")
            .replace(twice.as_str(), bare.as_str()),
    );
    (sandbox.search("bare", "--compare same.json")).stdout_has("A saves 3 nodes: 30% of B's.");
    sandbox
        .search("hang", "--timeout 0.5 --compare a")
        .stdout_has("No verdict: neither run finished");
    sandbox
        .search("bare", "--compare a")
        .status(0)
        .stdout_has("B: a on input");
    sandbox.search("bare", "--compare a --format dot").status(2);
    let looped = sandbox
        .read("before.json")
        .replace("\"parent\":3", "\"parent\":99");
    for damaged in ["{}", &looped] {
        sandbox.write("bad.json", damaged);
        sandbox
            .search("bare", "--compare bad.json")
            .status(2)
            .stderr_has("bad.json is not a trace");
    }
}

#[test]
fn the_text_has_the_tree_and_a_table() {
    shipped("trace classic_queens --input -", "2")
        .status(0)
        .stdout_has(
            "○ root  (7 nodes)
├─ ○ 0  (3 nodes)
│  └─ × 0  × 1
└─ ○ 1  (3 nodes)
   └─ × 0  × 1

○ promising  × pruned  ★ solution

depth  checked  promising  pruned  solutions
    0        1          1       0          0
    1        2          2       0          0
    2        4          0       4          0
total        7          3       4          0
",
        );
}

#[test]
fn input_that_is_not_read_is_pointed_out() {
    shipped("trace classic_queens", "8")
        .status(0)
        .stderr_has("not read; add `--input -`");
    for (arguments, input) in [
        ("trace classic_queens", ""),
        ("trace classic_queens --input -", "4"),
    ] {
        assert!(
            !shipped(arguments, input)
                .status(0)
                .stderr
                .contains("not read")
        );
    }
}

#[test]
fn the_bitmask_queens_show_a_whole_board() {
    let trace = parsed(shipped("trace boj_9663 --input - --format json", "4").status(0));
    let solved = trace
        .tree
        .iter()
        .find(|node| node.status == Status::Solution);
    let squares = vec![[0, 1], [1, 3], [2, 0], [3, 2]];
    assert_eq!(solved.unwrap().state, Some(State::Queens { n: 4, squares }));
}

#[test]
fn each_sudoku_step_names_the_cell_that_it_tried() {
    let trace = parsed(shipped("trace boj_2580 --format json", "").status(0));
    assert!(trace.counts.pruned > 0);
    for node in &trace.tree[1..] {
        let tried = node.tried.as_ref().unwrap();
        assert_eq!(
            node.label,
            format!("{} at ({}, {})", tried.text, tried.row, tried.column)
        );
    }
}

#[test]
fn what_cannot_be_traced_says_why() {
    shipped("trace atcoder_practice_2", "")
        .status(2)
        .stderr_has("is interactive");
    let sandbox = Sandbox::new()
        .solution("a", "fn main() {}")
        .case("a/1", "", "");
    sandbox
        .run("trace a")
        .status(2)
        .stderr_has("`trace` feature");
}

#[test]
fn tracing_changes_no_shipped_solutions_output() {
    let workspace = Workspace::find(repository()).unwrap();
    let mut problems = shipped_problems();
    problems.retain(|problem| {
        let source = files::read_text(&problem.source).unwrap();
        let modules = ["backtrack", "exact_cover", "graph", "grid", "tree"];
        modules
            .iter()
            .any(|module| source.contains(&format!("algo::{module}")))
    });
    let plain = build::build(&workspace, &problems, |_, _| ()).unwrap();
    // A folder of its own, where these executables replace none that other tests are running.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("traced");
    let mut cargo = build::cargo(&workspace);
    cargo
        .args(["build", "--release", "--features=trace"])
        .env("CARGO_TARGET_DIR", &target);
    // Less optimisation makes the build shorter.
    cargo.arg("--config=profile.release.opt-level=1");
    Finished::of(cargo.args(problems.iter().flat_map(|problem| ["--bin", &problem.id]))).status(0);

    let pairs: Vec<_> = problems.iter().zip(plain).collect();
    in_parallel(&pairs, |(problem, plain)| {
        let Ok(plain) = plain else {
            panic!("{plain:?}")
        };
        let traced = Program::new(target.join("release").join(plain.path.file_name().unwrap()));
        let mut quota = Settings::for_problem(&workspace, problem).unwrap().quota();
        (quota.cpu, quota.wall) = (20 * quota.cpu, 20 * quota.wall);
        let options = Options {
            subject: Subject::Marks,
            max_nodes: 1000,
            timeout: quota.wall,
            quota,
        };
        let mut nodes = 0;
        for case in shipped_cases(&problem.cases_dir) {
            let input = Feed::read(problem, Source::File(&case.input)).unwrap();
            let expected = run::run(plain, input.open().unwrap(), &quota).unwrap();
            let recording = trace::record(&traced, &input, options).unwrap();
            let [expected, actual] = [&expected, &recording.run].map(|run| {
                (
                    run.exit,
                    [&run.stdout, &run.stderr].map(|file| std::io::read_to_string(file).unwrap()),
                )
            });
            assert!(expected == actual, "{} on {}", problem.id, case.name);
            let trace = recording.trace(&problem.id).unwrap();
            if trace.kind == Kind::Marks {
                check_consistent(&trace);
                nodes += trace.counts.nodes;
            }
        }
        let source = files::read_text(&problem.source).unwrap();
        let is_marked = source.contains("algo::backtrack") || source.contains("algo::exact_cover");
        assert_eq!(nodes > 0, is_marked, "{}", problem.id);
    });
}

#[test]
fn no_tracing_code_reaches_a_bundle() {
    let every_mark = searches().run("bundle a --no-verify -o -");
    let walks = ["classic_traversals", "boj_1260", "boj_2178"]
        .map(|id| shipped(&format!("bundle {id} --no-verify -o -"), ""));
    for bundle in walks.into_iter().chain([every_mark]) {
        let bundle = bundle.status(0).stdout_has("mod algo").stdout;
        for word in ["observe", "journal", "BONSAI_TRACE", "feature", "mmap"] {
            assert!(!bundle.contains(word), "{word} in:\n{bundle}");
        }
    }
}
