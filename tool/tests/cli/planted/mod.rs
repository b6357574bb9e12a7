//! Solutions with typical bugs, each of which `bonsai stress` must find and shrink.

mod arrays;
mod graphs;
mod numbers;
mod queries;
mod strings;

use crate::support::Sandbox;

struct Planted {
    id: &'static str,
    /// The lines under `[input]`.
    limits: &'static str,
    /// How `main` starts, in both programs.
    reads: &'static str,
    solution: &'static str,
    brute: &'static str,
    verdict: &'static str,
    smallest: Smallest,
}

/// A shortest failing input, on one line. The comment on each bug says why none is shorter.
enum Smallest {
    /// It is also the plainest, and shrinking must reach it.
    Exactly(&'static str),
    /// Any other of its size will do.
    AsLongAs(&'static str),
}

/// Counts numbers and the letters of words.
fn size(input: &str) -> usize {
    let size = |word: &str| word.parse::<i64>().map_or(word.len(), |_| 1);
    input.split(' ').map(size).sum()
}

impl Planted {
    fn write(&self, sandbox: &Sandbox) {
        let Self { id, reads, .. } = self;
        let program = |rest| {
            format!(
                "#![allow(unused)]\nuse proconio::{{input, marker::*}};\nfn main() {{\n{reads}\n{rest}\n}}\n"
            )
        };
        sandbox.write(&format!("problems/{id}.rs"), program(self.solution));
        sandbox.write(&format!("testcases/{id}/brute.rs"), program(self.brute));
        let settings = format!("[input]\n{}\n", self.limits);
        sandbox.write(&format!("testcases/{id}/problem.toml"), settings);
    }

    /// What went wrong, if the bug was not found and shrunk.
    fn miss(&self, sandbox: &Sandbox) -> Option<String> {
        let id = self.id;
        let stress = sandbox.run(&format!("stress {id} --seed 1 --runs 2000 --json"));
        let result = stress.json().pop().unwrap_or_default();
        let words = result["input"].as_str().unwrap_or("").split_whitespace();
        let input = words.collect::<Vec<_>>().join(" ");
        let (smallest, reached) = match self.smallest {
            Smallest::Exactly(smallest) => (smallest, input == smallest),
            Smallest::AsLongAs(smallest) => (smallest, size(&input) == size(smallest)),
        };
        let passed = reached && result["verdict"] == self.verdict && stress.code == Some(1);
        (!passed).then(|| format!("{id}: wanted {smallest}, got {result}\n{}", stress.stderr))
    }
}

fn finds_and_shrinks(bugs: &[Planted]) {
    let sandbox = Sandbox::with_crates();
    bugs.iter().for_each(|bug| bug.write(&sandbox));
    let misses: Vec<_> = bugs.iter().filter_map(|bug| bug.miss(&sandbox)).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn bugs_with_numbers_are_found_and_shrunk() {
    finds_and_shrinks(numbers::BUGS);
}

#[test]
fn bugs_with_arrays_are_found_and_shrunk() {
    finds_and_shrinks(arrays::BUGS);
}

#[test]
fn bugs_with_strings_and_grids_are_found_and_shrunk() {
    finds_and_shrinks(strings::BUGS);
}

#[test]
fn bugs_with_trees_and_graphs_are_found_and_shrunk() {
    finds_and_shrinks(graphs::BUGS);
}

#[test]
fn bugs_with_test_cases_and_queries_are_found_and_shrunk() {
    finds_and_shrinks(queries::BUGS);
}
