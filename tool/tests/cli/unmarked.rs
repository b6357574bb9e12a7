//! `bonsai trace` on solutions as learners write them: their calls, states and missed undos.

use bonsai::base::files;
use serde_json::{Value, json};

use crate::calls::captions;
use crate::support::{Sandbox, repository, shipped_problems};

fn traced(sandbox: &Sandbox, arguments: &str) -> Value {
    let run = sandbox.run(&format!("trace {arguments} --format json"));
    run.status(0).json().remove(0)
}

fn source(name: &str) -> String {
    files::read_text(&repository().join(format!("tool/tests/page/problems/{name}.rs"))).unwrap()
}

fn sandbox(source: &str, input: &str) -> Sandbox {
    Sandbox::with_crates()
        .solution("a", source)
        .case("a/1", input, "")
}

/// The trace of one of the page's solutions, which are all right.
fn learner(name: &str, input: &str) -> Value {
    let trace = traced(&sandbox(&source(name), input), "a");
    assert_eq!(trace["calls"]["automatic"], true);
    assert_eq!(trace["calls"]["missed_undos"], Value::Null);
    trace
}

/// The values in a node's `list`, each as `name=cells`, with `/` between the rows of a grid.
fn values(trace: &Value, node: usize, list: &str) -> Vec<String> {
    let row = |cells: &Value| -> String {
        cells
            .as_array()
            .unwrap()
            .iter()
            .map(|cell| cell.as_str().unwrap())
            .collect()
    };
    let shown = |index: &Value| {
        let value = &trace["values"][index.as_u64().unwrap() as usize];
        let text = match value["kind"].as_str().unwrap() {
            "grid" => Vec::from_iter(value["rows"].as_array().unwrap().iter().map(row)).join("/"),
            "row" => format!("[{}]", row(&value["cells"])),
            _ => value["text"].as_str().unwrap().to_owned(),
        };
        format!("{}={text}", value["name"].as_str().unwrap())
    };
    trace["tree"][node][list]
        .as_array()
        .into_iter()
        .flatten()
        .map(shown)
        .collect()
}

#[test]
fn a_closure_shows_its_arguments_and_what_it_captures() {
    let trace = learner("closure", "3 3 1 2 3");
    assert_eq!(trace["nodes"], 15);
    assert_eq!(
        captions(&trace)[2],
        "subsets(index=2, sum=3, chosen=[1, 2]) = 1"
    );
    assert_eq!(
        values(&trace, 2, "values"),
        [
            "index=2",
            "sum=3",
            "chosen=[12]",
            "n=3",
            "target=3",
            "numbers=[123]"
        ]
    );
}

#[test]
fn a_method_shows_the_fields_of_a_struct_that_is_not_debug() {
    let trace = learner("method", "4");
    assert_eq!(trace["nodes"], 17);
    assert_eq!(
        values(&trace, 2, "values"),
        [
            "self.n=4",
            "self.board=Q.../..Q./..../....",
            "self.columns=[1010]",
            "self.count=0",
            "row=2"
        ]
    );
    assert_eq!(values(&trace, 0, "changed"), ["self.count=2"]);
}

#[test]
fn a_grid_of_bytes_shows_as_characters() {
    let trace = learner("maze", "3 ... .#. ...");
    assert_eq!(
        json!([trace["nodes"], trace["tree"][0]["result"]]),
        json!([9, "2"])
    );
    assert_eq!(
        values(&trace, 2, "values"),
        ["maze=*../*#./...", "row=2", "column=0"]
    );
}

#[test]
fn functions_that_call_each_other_share_one_tree() {
    let trace = learner("mutual", "3");
    assert_eq!(
        trace["calls"]["functions"],
        json!(["first_wins", "second_loses"])
    );
    assert_eq!(
        captions(&trace),
        [
            "first_wins(3) = false",
            "second_loses(2) = false",
            "first_wins(1) = true",
            "second_loses(0) = true",
            "first_wins(0) = false",
            "second_loses(1) = false",
            "first_wins(0) = false",
        ]
    );
}

#[test]
fn a_memo_table_fills_and_is_no_missed_undo() {
    let trace = learner("memo", "5");
    assert_eq!(trace["nodes"], 9);
    assert_eq!(
        values(&trace, 8, "values"),
        ["n=3", "memo=[235]", "calls=8"]
    );
    assert_eq!(values(&trace, 0, "changed"), ["memo=[2358]", "calls=9"]);
}

#[test]
fn queens_that_never_free_a_column_are_pointed_out() {
    let planted = source("method").replace("self.columns[column] = false;", "");
    // The call is found even if it is not drawn.
    (sandbox(&planted, "4")
        .run("trace a --max-nodes 1")
        .status(0))
    .stdout_has(
        "went on to its next choice with `self.columns[2]` still changed from `false` to `true`",
    );
}

#[test]
fn a_maze_search_that_leaves_its_goal_marked_is_pointed_out() {
    let planted = source("maze").replace("return 1;", "maze[row][column] = b'*'; return 1;");
    let trace = traced(&sandbox(&planted, "3 ... .#. ..."), "a");
    let missed = trace["calls"]["missed_undos"].as_array().unwrap();
    assert_eq!(
        json!([missed.len(), missed[0]["node"], missed[0]["name"]]),
        json!([1, 4, "maze"])
    );
    assert!(
        missed[0]["message"]
            .as_str()
            .unwrap()
            .contains("`maze[2][2]` changed from `.` to `*`")
    );
}

/// Each keeps or overwrites state, and is right. The last two forget to pop.
const KEEPERS: &str = r#"
fn overwrite(row: usize, at: &mut [usize; 5]) {
    for column in (0..5).filter(|_| row < 5) {
        at[row] = column;
        if (0..row).all(|r| at[r] != column && at[r].abs_diff(column) != row - r) { overwrite(row + 1, at) }
    }
}
const EDGES: [&[usize]; 5] = [&[1, 3, 4], &[2], &[0], &[], &[3]];
fn cycle(v: usize, seen: &mut [bool], open: &mut [bool]) {
    open[v] = true;
    for &w in EDGES[v] { if !seen[w] { seen[w] = true; cycle(w, seen, open) } }
    open[v] = false;
}
fn tarjan(v: usize, low: &mut [usize], stack: &mut Vec<usize>) {
    stack.push(v);
    low[v] = stack.len();
    let own = low[v];
    for &w in EDGES[v] { if low[w] == 0 { tarjan(w, low, stack) } low[v] = low[v].min(low[w]) }
    if low[v] == own { for w in stack.split_off(own - 1) { low[w] = 99 } }
}
fn hanoi(n: u8, [a, b, c]: [usize; 3], pegs: &mut [Vec<u8>; 3]) {
    if n == 0 { return }
    hanoi(n - 1, [a, c, b], pegs);
    let disc = pegs[a].pop().unwrap();
    pegs[b].push(disc);
    hanoi(n - 1, [c, b, a], pegs);
}
fn heap(k: usize, list: &mut [u8]) {
    for i in (0..k).filter(|_| k > 1) { heap(k - 1, list); list.swap(if k % 2 == 0 { i } else { 0 }, k - 1) }
}
fn tally(depth: u8, tries: &mut [u32]) {
    for i in (0..3).filter(|_| depth < 3) { tries[i] += 1; tally(depth + 1, tries) }
}
fn tour(node: Option<u8>, order: &mut Vec<u8>) {
    let Some(node) = node else { return };
    for child in [2 * node, 2 * node + 1] { order.push(node); tour(Some(child).filter(|&c| c < 4), order) }
}
fn first(depth: usize, path: &mut Vec<u8>) -> bool {
    if depth == 3 { return path[..] == [1, 0, 1] }
    for bit in 0..2 { path.push(bit); if first(depth + 1, path) { return true } path.pop(); }
    false
}
fn never(depth: u8, unpopped: &mut Vec<u8>) {
    for bit in (0..2).filter(|_| depth < 2) { unpopped.push(bit); never(depth + 1, unpopped) }
}
fn early(sum: u8, skipped: &mut Vec<u8>) {
    skipped.push(sum);
    if skipped[..] == [0, 1, 3] { return }
    if sum < 3 { early(sum + 1, skipped); early(sum + 2, skipped) }
    skipped.pop();
}
fn main() {
    overwrite(0, &mut [0; 5]);
    cycle(0, &mut [true, false, false, false, false], &mut [false; 5]);
    tarjan(0, &mut vec![0; 5], &mut Vec::new());
    hanoi(4, [0, 1, 2], &mut [vec![4, 3, 2, 1], vec![], vec![]]);
    heap(4, &mut [1, 2, 3, 4]);
    tally(0, &mut vec![0; 3]);
    tour(Some(1), &mut Vec::new());
    first(0, &mut Vec::new());
    never(0, &mut Vec::new());
    early(0, &mut Vec::new());
}"#;

#[test]
fn state_that_is_rightly_kept_is_no_missed_undo() {
    let all = "overwrite,cycle,tarjan,hanoi,heap,tally,tour,first,never,early";
    let trace = traced(&sandbox(KEEPERS, ""), &format!("a --fn {all}"));
    let missed = trace["calls"]["missed_undos"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(missed.iter().map(|it| &it["name"])),
        ["unpopped", "skipped"],
        "{missed:?}"
    );
}

#[test]
fn the_longest_recursion_that_is_called_is_chosen() {
    let source = "fn gcd(a: u8, b: u8) -> u8 { if b == 0 { a } else { gcd(b, a % b) } }
        fn idle(n: u8) -> u8 { if n == 0 { 0 } else { idle(n - 1) + idle(n - 1) + idle(n - 1) + idle(n - 1) } }
        // This moves `self`, so nothing can be read of it afterwards.
        struct Walker(u8);
        impl Walker { fn walk(&mut self) { let own = self; own.0 -= gcd(2, 1); if own.0 > 0 { own.walk() } } }
        fn main() { Walker(2).walk() }";
    (sandbox(source, "").run("trace a").status(0))
        .stdout_has("(2 calls)")
        .stdout_has("the calls of `walk`. --fn can also follow `gcd`.");
}

#[test]
#[ignore = "takes minutes; docs/development/testing.md has the command"]
fn no_shipped_solution_has_a_missed_undo() {
    let mut traced = 0;
    for problem in shipped_problems() {
        let source = files::read_text(&problem.source).unwrap();
        let names = bonsai::trace::recursions(&source).join(",");
        if names.is_empty() || problem.refuse_interactive().is_err() {
            continue;
        }
        for case in crate::support::shipped_cases(&problem.cases_dir) {
            let mut command = crate::support::bonsai_in_repository();
            command.args([
                "trace",
                &problem.id,
                "--fn",
                &names,
                "--timeout",
                "2",
                "--case",
                &case.name,
            ]);
            let run = crate::support::Finished::of(&mut command).stdout_has("Trace of");
            assert!(!run.stdout.contains("undo"), "{}", run.stdout);
            traced += 1;
        }
    }
    assert!(traced > 30);
}
