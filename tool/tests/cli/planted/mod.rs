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

#[test]
fn every_planted_bug_is_found_in_2000_runs_and_shrunk_to_its_smallest() {
    let sandbox = Sandbox::with_crates();
    let topics = [
        numbers::BUGS,
        arrays::BUGS,
        strings::BUGS,
        graphs::BUGS,
        queries::BUGS,
    ];
    let bugs = topics.into_iter().flatten();
    bugs.clone().for_each(|bug| bug.write(&sandbox));
    let misses: Vec<_> = bugs.filter_map(|bug| bug.miss(&sandbox)).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}
