//! `bonsai estimate`: the size and time of a search, from random probes.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Sandbox, repository};

fn shipped(id: &str) -> Sandbox {
    let source = fs::read_to_string(repository().join(format!("problems/{id}.rs"))).unwrap();
    Sandbox::with_crates().solution(id, &source)
}

fn estimate(sandbox: &Sandbox, input: &str, more: &str) -> Value {
    sandbox.write("input", input);
    let run = sandbox.run(&format!("estimate --input input --json {more}"));
    run.status(0).json().remove(0)
}

fn assert_near(estimate: &Value, key: &str, truth: f64) {
    let ratio = estimate[key].as_f64().unwrap() / truth;
    assert!(
        (0.95..1.05).contains(&ratio),
        "{key} is not {truth}: {estimate}"
    );
}

#[test]
fn queens_are_estimated_within_a_twentieth_and_without_searching() {
    let sandbox = shipped("classic_queens").file("input", "12\n");
    let input = fs::File::open(sandbox.path("input")).unwrap();
    let run = sandbox.run_with("run", |command| command.stdin(input));
    let own_count = run
        .stdout
        .split_whitespace()
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    for seed in ["", "--seed 2", "--seed 3"] {
        let estimate = estimate(&sandbox, "12\n", seed);
        assert_near(&estimate, "nodes", own_count);
        assert_near(&estimate, "probed_nodes", own_count);
        assert_eq!(estimate["upper_bound"], false);
    }

    let large = estimate(&sandbox, "20\n", "--probes 2000");
    let figure = |key: &str| large[key].as_f64().unwrap();
    // Each of the 39,029,188,884 solutions is a node.
    assert!(
        figure("nodes_low") > 39e9 && figure("seconds_low") > 60.0,
        "{large}"
    );
    assert!(figure("nodes_low") < figure("nodes") && figure("nodes") < figure("nodes_high"));
    assert_eq!(large["actual"], Value::Null);
    (sandbox
        .run("estimate --input input --probes 2000")
        .status(0))
    .stdout_has("the time limit of 2 s");

    let trace = sandbox.run("trace --input input --timeout 0.1 --max-nodes 1 --format json");
    assert!(
        trace.status(1).json()[0]["estimate"]["nodes"]
            .as_f64()
            .unwrap()
            > 39e9
    );
}

/// A full binary tree, and a way of searching it that the input names.
const WAYS: &str = r#"
use algo::backtrack::{Promising, branch, search, solution};
fn walk(way: &str, depth: u32, best: &mut u32) -> bool {
    if depth == 0 {
        if way != "fruitless" { solution(); }
        if way == "exits" { std::process::exit(0); }
        *best += 1;
        return way == "stops";
    }
    println!("noise");
    let mut children = 0;
    for side in 0..2 {
        let bounded = matches!(way, "bounds" | "remembers") && *best > 0;
        if let Promising(_node) = branch(side, !bounded) {
            children += 1;
            if walk(way, depth - 1, best) { return true; }
        }
    }
    assert!(way != "insists" || children > 0);
    false
}
fn main() {
    proconio::input! { way: String, depth: u32 }
    let mut best = 0;
    match way.as_str() {
        "unmarked" => {}
        "remembers" => { search(|| walk(&way, depth, &mut best)); }
        "endless" => search(|| while !walk(&way, depth, &mut 0) {}),
        "twice" => for _ in 0..2 { search(|| walk(&way, depth, &mut 0)); },
        _ => { search(|| walk(&way, depth, &mut 0)); }
    }
}"#;

#[test]
fn a_search_that_stops_or_bounds_gets_the_whole_tree_as_an_upper_bound() {
    let sandbox = Sandbox::with_crates().solution("a", WAYS);
    for way in ["stops", "bounds", "exits"] {
        let estimate = estimate(&sandbox, &format!("{way} 30"), "--probes 50");
        assert_eq!(estimate["nodes"], f64::from(u32::MAX / 2), "{way}");
        assert_eq!(estimate["upper_bound"], true, "{way}");
        assert!(estimate["actual"]["nodes"].as_u64().unwrap() < 100);
    }
    (sandbox.run("estimate --input input --probes 50").status(0))
        .stdout_has("the whole tree's, an upper bound");
}

#[test]
fn awkward_searches_get_an_honest_answer() {
    let sandbox = Sandbox::with_crates().solution("a", WAYS);
    let of = |input| estimate(&sandbox, input, "--probes 50");
    assert_eq!(of("insists 10")["probed_nodes"], 2047.0);
    assert_eq!(of("fruitless 40")["upper_bound"], Value::Null);
    assert_eq!(of("twice 40")["caveats"], json!(["several_searches"]));
    assert_eq!(of("all 2000")["caveats"], json!(["vast"]));
    let caveats = of("remembers 30")["caveats"].to_string();
    assert!(caveats.contains("unrepeatable"), "{caveats}");

    for (input, status, message) in [
        ("unmarked 1", 2, "did not call `search`"),
        ("endless 3", 2, "no probe came to an end"),
        ("all", 1, "a failed on input"),
    ] {
        sandbox.write("input", input);
        (sandbox
            .run("estimate --input input --probes 1")
            .status(status))
        .stderr_has(message);
    }
}
