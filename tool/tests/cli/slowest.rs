//! The search for a slowest input, judged by counts of steps and never by time.

use std::time::Duration;

use bonsai::input::generate::Recipes;
use bonsai::input::model::text;
use bonsai::profile::{Climb, search};
use bonsai::stress::Inputs;
use bonsai::workspace::Workspace;

use crate::slow::{Subject, entries};
use crate::support::{Sandbox, in_parallel, repository};

/// Some whose cost shows in their own loops, each with the round that finds it.
const COUNTED: [(&str, usize); 5] = [
    ("grid_rows", 1),
    ("lazy_dijkstra", 1),
    ("quickselect", 1),
    ("substring", 2),
    ("trial_division", 1),
];
/// No input takes a fast twin a tenth of this.
const TOO_MANY_STEPS: u64 = 200_000_000;
const NO_HURRY: Duration = Duration::from_secs(600);

#[test]
fn the_first_rounds_find_an_input_with_too_many_steps_on_the_hot_line() {
    let workspace = Workspace::find(repository()).unwrap();
    let entries = entries().unwrap();
    in_parallel(&COUNTED, |&(name, rounds)| {
        let entry = entries.iter().find(|entry| entry.name == name).unwrap();
        let Subject { meter, inputs, .. } =
            Subject::build(&workspace, &entry.problem("slow")).unwrap();
        let Inputs::Limits(limits) = inputs else {
            panic!("{} has a generator", entry.name);
        };
        let recipes = Recipes::new(&limits, 1);
        let mut climb = Climb::new(&meter, &recipes, NO_HURRY, 1);
        let mut finalists = Vec::new();
        for _ in 0..rounds {
            finalists = climb.advance(&mut || true).unwrap().unwrap();
        }
        let input = recipes.make(&finalists[0], 1.0).unwrap().input;
        let text = text::write(limits.format(), &input);
        let reading = (meter.count_within(text.as_bytes(), TOO_MANY_STEPS, NO_HURRY)).unwrap();
        let about = format!("{}: {}", entry.name, recipes.describe(&finalists[0]));
        assert!(reading.over_budget, "{about}: {} steps", reading.steps);
        // A counter stands at the head of its loop, which may be the line before.
        let (_, line) = reading.counters.iter().zip(meter.lines()).max().unwrap();
        let hot = entry.hot_lines().unwrap();
        assert!(hot.contains(&line) || hot.contains(&(line + 1)), "{about}");
    });
}

/// The slowest input for a solution with only std, which reads the numbers `a`.
fn slowest(files: &[(&str, &str)], body: &str) -> bonsai::profile::Slowest {
    let source = format!(
        "fn main() {{\nlet text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
         let a: Vec<usize> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();\n\
         {body}\n}}\n"
    );
    let sandbox = Sandbox::new().solution("a", &source);
    for (name, contents) in files {
        sandbox.write(&format!("testcases/a/{name}"), contents);
    }
    let workspace = Workspace::find(&sandbox.path("")).unwrap();
    let subject = Subject::build(&workspace, &workspace.problem("a")).unwrap();
    search(subject.search(1, NO_HURRY), |_| ()).unwrap()
}

#[test]
fn edits_find_what_no_recipe_has_and_a_broken_limit_ends_the_search() {
    let limits = "memory_limit_mb = 64\nformat = 'a[6]'\n[input]\na = '0..=3'\n";
    let body = "let mut right = 0;
        for (x, y) in a.iter().zip([2, 0, 3, 3, 1, 2]) { for _ in 0..usize::from(*x == y) { right += 1; } }
        if right == 6 { println!(\"{:?}\", std::hint::black_box(vec![1_u8; 100 << 20]).last()); }";
    let found = slowest(&[("problem.toml", limits)], body);
    assert_eq!(found.text, b"2 0 3 3 1 2\n");
    assert_eq!(found.outcome.verdict.code(), "MLE");
}

#[test]
fn a_search_with_nothing_left_to_try_ends_and_accuses_no_one() {
    let limits = "format = 'n'\n[input]\nn = '1..=1000'\n";
    let found = slowest(&[("problem.toml", limits)], "println!(\"{}\", a[0]);");
    assert_eq!(found.outcome.verdict.code(), "UNCHECKED");
    assert!(found.tried < 200, "{}", found.tried);
}

#[test]
fn a_generator_is_tried_with_one_seed_after_another() {
    let generator = "fn main() { println!(\"{}\", std::env::args().nth(1).unwrap()); }";
    let body = "println!(\"{:?}\", std::hint::black_box(vec![1_u8; usize::from(a[0] == 7) * (100 << 20)]).last());";
    let files = [
        ("gen.rs", generator),
        ("problem.toml", "memory_limit_mb = 64"),
    ];
    let found = slowest(&files, body);
    assert_eq!(found.description, "gen.rs with the seed 7");
    assert_eq!(found.outcome.verdict.code(), "MLE");
}
