//! `bonsai trace --fn`: the calls of a function that has no marks.

use serde_json::{Value, json};

use crate::support::Sandbox;

fn sandbox(source: &str) -> Sandbox {
    Sandbox::with_crates()
        .solution("a", source)
        .case("a/sample1", "5\n", "")
}

fn trace(sandbox: &Sandbox, function: &str) -> Value {
    let run = sandbox.run(&format!("trace a --fn {function} --format json"));
    run.status(0).json().remove(0)
}

/// The labels of the nodes, each with its result.
pub fn captions(trace: &Value) -> Vec<String> {
    let caption = |node: &Value| {
        let result = node["result"].as_str().map(|result| format!(" = {result}"));
        node["label"].as_str().unwrap().to_owned() + &result.unwrap_or_default()
    };
    trace["tree"]
        .as_array()
        .unwrap()
        .iter()
        .map(caption)
        .collect()
}

#[test]
fn calls_are_counted_labelled_and_their_repeats_reported() {
    let source = "\u{feff}fn fib(n: u32) -> u64 {\r\n    if n < 2 { return n.into(); }\r\n    fib(n - 1) + fib(n - 2) }\r\n\
        #[proconio::fastout] fn main() { proconio::input! { n: u32 } println!(\"{}\", fib(n)); }";
    let sandbox = sandbox(source);
    // A folder's date would show even a file that came and went, which Ctrl-C could leave behind.
    let folder = sandbox.path("problems");
    let changed = || folder.metadata().unwrap().modified().unwrap();
    let before = changed();
    let trace = trace(&sandbox, "fib");
    assert_eq!(
        (&trace["kind"], &trace["nodes"]),
        (&json!("calls"), &json!(15))
    );
    assert_eq!(captions(&trace)[..2], ["fib(5) = 5", "fib(4) = 3"]);
    assert_eq!(
        trace["repeats"][0],
        json!({"function": "fib", "arguments": "1", "calls": 5})
    );
    (sandbox.run("trace a --fn fib").status(0))
        .stdout_has("9 of 15 calls repeat")
        .stdout_has("memoise");
    assert_eq!(sandbox.read("problems/a.rs"), source);
    assert_eq!(changed(), before);

    (sandbox.run("trace a").status(0)).stdout_has("these are the calls of `fib`.");
    (sandbox.run("trace a --fn solve").status(2)).stderr_has("recursive functions: fib");
}

const FORMS: &str = r#"
mod helper;
mod outer { pub mod inner; }
#[derive(Debug)] struct List { value: u8, next: Option<Box<List>> }
impl List {
    fn last(&mut self) -> &mut u8 {
        let mut at = self;
        if at.value == 0 { at = at.next.as_mut().unwrap(); }
        match &mut at.next { Some(next) => next.last(), None => &mut at.value }
    }
}
fn digits<'a, T, const N: usize>(
    (mut a, _): (u8, u8), [_, ref b]: [u8; 2], _: T, mut text: &'a str,
) -> Result<Box<dyn std::fmt::Debug + 'a>, Box<dyn std::error::Error>> where T: Copy {
    #![allow(unused_mut)]
    a += text[..1].parse::<u8>()? + b;
    text = &text[1..];
    if text.is_empty() { return Ok(Box::new(a)); }
    digits::<u8, N>((a, 0), [0, 0], 0, text)
}
#[proconio::fastout]
fn upto(n: u8, _step: impl Fn()) -> Option<impl Iterator<Item = u8>> { println!("{n}"); Some(0..n) }
fn main() {
    const fn down(n: u8) { if n > 0 { down(n - 1) } }
    *List { value: 1, next: Some(Box::new(List { value: 2, next: None })) }.last() += 1;
    let _ = digits::<u8, 1>((0, 0), [0, 0], 0, include_str!("text.txt"));
    upto(helper::two(), || ());
    down(outer::inner::ONE);
}"#;

#[test]
fn every_form_of_function_can_be_traced() {
    let sandbox = (sandbox(FORMS).file("problems/text.txt", "1x"))
        .file("problems/helper/mod.rs", "pub fn two() -> u8 { 2 }")
        .file("problems/outer/inner.rs", "pub const ONE: u8 = 1;");
    let of = |function| captions(&trace(&sandbox, function));
    assert_eq!(
        of("List::last")[1],
        "last(List { value: 2, next: None }) = 2"
    );
    assert_eq!(
        of("digits")[1],
        r#"digits((mut a, _)=(1, 0), text="x") = Err(ParseIntError { kind: InvalidDigit }…"#
    );
    assert_eq!(of("upto"), ["upto(n=2, _step=_) = Some(0..2)"]);
    assert_eq!(of("down"), ["down(1)", "down(0)"]);
}

const LARGE: &str = "
use algo::backtrack::{Promising, branch, search};
struct Opaque(u32);
fn dfs(graph: &[Vec<usize>], seen: &mut Vec<bool>, v: usize) {
    seen[v] = true;
    for &next in &graph[v] { if let Promising(_node) = branch(next, !seen[next]) { dfs(graph, seen, next) } }
}
fn alike(long: &mut Vec<u32>, n: u32) { for _ in 0..2 * n.min(1) { long[999] += 1; alike(long, n - 1) } }
fn opaque(n: Opaque) { if n.0 > 0 { opaque(Opaque(n.0 - 1)) } }
fn celled(cell: &Counter) { if cell.0.replace(cell.0.get() + 1) < 3 { celled(cell) } }
struct Counter(std::cell::Cell<u8>);
fn ways(steps: &[u32], n: usize) -> u32 { if n < 2 { 1 } else { ways(steps, n - 1) + ways(steps, n - 2) } }
fn main() {
    let n = 200_000;
    let graph: Vec<Vec<usize>> = (0..n).map(|v| (v + 1..n).take(1).chain([0]).collect()).collect();
    search(|| dfs(&graph, &mut vec![false; n], 0));
    alike(&mut vec![0; 1000], 3);
    opaque(Opaque(3));
    celled(&Counter(0.into()));
    ways(&vec![1; n], 5);
}";

#[test]
fn a_large_graph_neither_slows_each_call_nor_fills_its_label() {
    let trace = trace(&sandbox(LARGE), "dfs --max-nodes 3");
    assert_eq!(
        (&trace["nodes"], &trace["pruned"]),
        (&json!(200_000), &json!(0))
    );
    assert_eq!(captions(&trace)[2].rsplit(", ").next(), Some("v=2)"));
    assert!(
        trace["calls"]["left_out"][0]
            .as_str()
            .unwrap()
            .starts_with("graph=[[1, 0], ")
    );
}

#[test]
fn arguments_repeat_only_when_they_are_known_to_be_equal() {
    let sandbox = sandbox(LARGE);
    for function in ["alike", "opaque", "celled"] {
        let trace = trace(&sandbox, function);
        assert_eq!(trace["repeats"], json!([]), "{function}");
        assert_eq!(trace["calls"]["uncompared"], trace["nodes"]);
    }
    let repeats = &trace(&sandbox, "ways")["repeats"];
    assert_eq!(
        repeats[0],
        json!({"function": "ways", "arguments": "n=1", "calls": 5})
    );
}

#[test]
fn failures_point_at_the_solutions_own_lines() {
    let source = "fn f(\n    (a,\n b): (u8, u8),\n) -> u8 {\n    [a][b as usize] + f((a, b + 1))\n}\nfn main() { f((0, 0)); }";
    let sandbox = sandbox(source);
    let trace = sandbox
        .run("trace a --fn f --format json")
        .status(1)
        .json()
        .remove(0);
    assert_eq!(trace["nodes"], 2);
    assert_eq!(
        json!([trace["tree"][0]["panicked"], trace["tree"][1]["panicked"]]),
        json!([null, true])
    );
    assert!(
        trace["message"].as_str().unwrap().contains("at a.rs:5:5"),
        "{trace}"
    );

    sandbox.write("problems/a.rs", source.replace("[a]", "[c]"));
    (sandbox.run("trace a --fn f").status(1)).stderr_has("a.rs:5:6");
}
