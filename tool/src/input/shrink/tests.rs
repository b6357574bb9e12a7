use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::{Budget, shrink};
use crate::input::generate::{Size, Variant, generate};
use crate::input::model::limits::{Limits, list, number};
use crate::input::model::text;
use crate::input::model::value::{Input, Value};

const AMPLE: Budget = Budget {
    runs: 10_000,
    time: Duration::MAX,
};

/// `reads` is the inside of an `input!`, or code that has some. `; ` separates the limits.
fn limits(reads: &str, limits: &str) -> Limits {
    crate::input::model::limits::tests::limits(reads, limits).unwrap()
}

fn one_line(limits: &Limits, input: &Input) -> String {
    let text = text::write(limits.format(), input);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What is read, its limits, and the simplest input that meets them.
#[rustfmt::skip]
const FORMS: &[(&str, &str, &str)] = &[
    ("a: i64, b: i64, c: i64", "a = '-9..=9'; b = '-99..=-5'; c = '4..=40 step 2'", "0 -5 4"),
    ("n: usize, x: [f64; n]", "n = '1..=99'; x = '0.5..=9.0'", "1 1"),
    ("n: usize, k: usize, a: [u8; n], b: [u8; n - 1]", "n = '2..=99'; k = '1..=n'; a = '3..=9'; b = '0..=k'", "2 1 3 3 0"),
    ("n: usize, a: [u32; 2 * n]", "n = '1..=99'; a = { each = '1..=10^9', is = ['distinct', 'sorted'] }", "1 1 2"),
    ("n: usize, a: [u32; n]", "n = '2..=99'; a = { each = '0..=9', sum = '2 * n' }", "2 0 4"),
    ("n: usize, p: [Usize1; n]", "n = '3..=99'; p = { each = '1..=n', is = 'permutation' }", "3 1 2 3"),
    ("n: usize, rows: [[u8]; n]", "n = '1..=9'; rows = { each = '1..=9', length = '0..=n' }", "1 0"),
    ("n: usize, d: [[u32; n]; n]", "n = '2..=9'; d = { each = '1..=99', diagonal = 0, is = 'symmetric' }", "2 0 1 1 0"),
    ("h: usize, w: usize, g: [Chars; h]", "h = '2..=9'; w = '2..=9'; g = { alphabet = '.#', length = 'w' }", "2 2 .. .."),
    ("s: String, c: char", "s = { alphabet = 'a-zA-Z', length = '2..=99' }; c = { alphabet = 'x-z' }", "aa x"),
    ("n: usize, q: usize, r: [(usize, usize); q]", "n = '1..=10^9'; q = '1..=99'; r = ['l: 1..=n', 'l..=n']", "1 1 1 1"),
    ("n: usize, e: [(u8, u8); n - 1]", "n = '3..=99'; e = { each = '1..=n', is = 'tree' }", "3 1 2 1 3"),
    ("n: usize, p: [usize; n - 1]", "n = '3..=99'; p = { each = '1..=n', is = 'parents' }", "3 1 1"),
    ("n: usize, m: usize, e: [(u8, u8, u8); m]", "n = '2..=99'; m = '1..=99'; e = { each = ['u: 1..=n', 'u+1..=n', '1..=9'], is = ['simple', 'connected'] }", "2 1 1 2 1"),
    ("n: usize, m: usize, e: [(u8, u8); m]", "n = '2..=99'; m = '1..=99'; e = { each = '0..n', is = 'dag' }", "2 1 0 1"),
    ("n: usize, c: [(u8, u8); n]", "n = '2..=99'; c = { each = '0..=n', is = 'binary tree' }", "2 0 2 0 0"),
    ("n: usize, c: [(i8, i8, i8); n]", "n = '1..=99'; c = { each = ['0..n', '-1..n', '-1..n'], is = ['binary tree', 'any root'] }", "1 0 -1 -1"),
    ("n: usize, c: [(char, char, char); n]", "n = '1..=26'; c = { alphabet = '.A-Z', is = 'binary tree' }", "1 A . ."),
    ("n: usize, a: [u8; n], b: [u8; n]", "n = '1..=99'; a = { each = '1..=n', is = 'permutation' }; b = { each = '1..=n', is = 'inorder', preorder = 'a' }", "1 1 1"),
    ("input! { t: usize } for _ in 0..t { input! { n: usize, a: [u8; n] } }", "t = '1..=99'; n = { each = '1..=99', total = 99 }; a = '1..=n'", "1 1 1"),
    ("input! { n: usize } for _ in 1..n { input! { u: u8, v: u8 } }", "n = '2..=99'; 'u, v' = { each = '1..=n', is = 'tree' }", "2 1 2"),
    ("loop { input! { n: usize } if n == 0 { break; } input! { a: [u8; n] } }", "n = '1..=9'; a = '1..=9'", "1 1 0"),
    ("input! { q: usize } for _ in 0..q { input! { op: String } if op == \"push\" { input! { x: u8 } } }", "q = '1..=99'; op = { words = ['push', 'pop'] }; x = '1..=9'", "1 pop"),
];

#[test]
fn an_input_that_always_fails_becomes_the_simplest() {
    for &(reads, rules, simplest) in FORMS {
        let limits = limits(reads, rules);
        for seed in 0..10 {
            let input = generate(&limits, seed, Size::Upto(12)).unwrap();
            let result = shrink(&limits, input, &mut |_| Ok(true), AMPLE).unwrap();
            assert_eq!(one_line(&limits, &result), simplest, "{reads}, seed {seed}");
        }
    }
}

/// Shrinks with a failure that comes and goes at random, and returns the candidates.
fn erratic_candidates(limits: &Limits, seed: u64) -> Vec<String> {
    let first = generate(limits, seed, Size::Upto(6)).unwrap();
    let (mut candidates, mut last_failure) = (Vec::new(), first.clone());
    let mut fails = |input: &Input| {
        let text = text::write(limits.format(), input);
        assert_eq!(limits.check(input), Ok(()), "{text}");
        assert_eq!(&text::parse(limits.format(), &text)?, input);
        let mut hasher = DefaultHasher::new();
        (seed, &text).hash(&mut hasher);
        candidates.push(text);
        let fails = hasher.finish().is_multiple_of(2 + seed * seed);
        if fails {
            last_failure = input.clone();
        }
        Ok(fails)
    };
    let result = shrink(limits, first, &mut fails, Budget { runs: 300, ..AMPLE }).unwrap();
    assert_eq!(result, last_failure);
    candidates
}

#[test]
fn every_candidate_is_new_and_within_its_limits_and_the_result_fails() {
    for &(reads, rules, _) in FORMS {
        let limits = limits(reads, rules);
        let mut all = 0;
        for seed in 0..12 {
            let candidates = erratic_candidates(&limits, seed);
            assert_eq!(HashSet::<_>::from_iter(&candidates).len(), candidates.len());
            all += candidates.len();
        }
        assert!(all > 0, "{reads}");
        assert_eq!(
            erratic_candidates(&limits, 5),
            erratic_candidates(&limits, 5)
        );
    }
}

/// Checks that a largest input comes down to `smallest` in a few hundred runs.
#[track_caller]
fn shrinks_from_largest(limits: Limits, fails: impl Fn(&Input) -> bool, smallest: &str) {
    let inputs = (0..).map(|seed| generate(&limits, seed, Size::Max(Variant::Random)).unwrap());
    let inputs: Vec<_> = inputs.take(20).filter(&fails).take(3).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        let budget = Budget { runs: 400, ..AMPLE };
        let result = shrink(&limits, input, &mut |input| Ok(fails(input)), budget).unwrap();
        assert_eq!(one_line(&limits, &result), smallest);
    }
}

fn numbers(value: &Value) -> Vec<i128> {
    match value {
        Value::List(values) => values.iter().flat_map(numbers).collect(),
        _ => vec![number(value)],
    }
}

#[test]
fn arrays_that_share_a_length_lose_the_same_elements() {
    let rules = "n = '1..=2000'; a = '0..=999'; s = { alphabet = 'a-z', length = 'n' }";
    let fails = |input: &Input| {
        let Value::Text(s) = &input[2] else { panic!() };
        (numbers(&input[1]).iter().zip(s.chars())).any(|(&x, c)| x >= 900 && c == 'q')
    };
    shrinks_from_largest(
        limits("n: usize, a: [u32; n], s: Chars", rules),
        fails,
        "1 900 q",
    );
}

#[test]
fn equal_values_are_lowered_together() {
    let limits = limits("n: usize, a: [u32; n]", "n = '1..=2000'; a = '1..=10^5'");
    let fails = |input: &Input| {
        let mut seen = HashSet::new();
        numbers(&input[1])
            .into_iter()
            .any(|x| x > 70 && !seen.insert(x))
    };
    shrinks_from_largest(limits, fails, "2 71 71");
}

#[test]
fn a_sum_is_gathered_into_few_elements() {
    let limits = limits("n: usize, a: [u32; n]", "n = '1..=500'; a = '1..=100'");
    let fails = |input: &Input| numbers(&input[1]).iter().sum::<i128>() >= 350;
    shrinks_from_largest(limits, fails, "4 50 100 100 100");
}

#[test]
fn a_matrix_loses_rows_and_columns() {
    let rules = "h = '1..=40'; w = '1..=40'; a = '0..=9'";
    let fails = |input: &Input| {
        let rows: Vec<_> = list(&input[2]).iter().map(numbers).collect();
        (rows.windows(2)).any(|two| (1..two[0].len()).any(|c| two[0][c - 1] + two[1][c] == 18))
    };
    let limits = limits("h: usize, w: usize, a: [[u8; w]; h]", rules);
    shrinks_from_largest(limits, fails, "2 2 9 0 0 9");
}

#[test]
fn a_tree_is_contracted_and_renumbered() {
    let rules = "n = '1..=500'; e = { each = '1..=n', is = 'tree' }";
    let fails = |input: &Input| {
        let mut ends = numbers(&input[1]);
        ends.sort_unstable();
        ends.windows(3).any(|three| three[0] == three[2])
    };
    let limits = limits("n: usize, e: [(u32, u32); n - 1]", rules);
    shrinks_from_largest(limits, fails, "4 1 2 1 3 1 4");
}

#[test]
fn a_graph_in_parallel_arrays_loses_vertices_and_edges() {
    let rules = "n = '1..=50'; m = '1..=500'; u = '1..=n'; v = '1..=n'";
    let fails = |input: &Input| {
        let edges = HashSet::<_>::from_iter(numbers(&input[2]).into_iter().zip(numbers(&input[3])));
        edges
            .iter()
            .any(|&(u, v)| u != v && edges.contains(&(v, u)))
    };
    let limits = limits("n: usize, m: usize, u: [u8; m], v: [u8; m]", rules);
    shrinks_from_largest(limits, fails, "2 2 1 2 2 1");
}

#[test]
fn a_list_of_parents_keeps_its_depth() {
    let limits = limits("n: usize, p: [u32; n - 1]", "n = '1..=500'; p = '0..=i'");
    let fails = |input: &Input| {
        let mut depths = vec![0];
        for parent in numbers(&input[1]) {
            depths.push(depths[parent as usize] + 1);
        }
        depths.contains(&4)
    };
    shrinks_from_largest(limits, fails, "5 0 1 2 3");
}

#[test]
fn a_binary_tree_is_joined_up_again() {
    let rules = "n = '1..=500'; c = { each = '0..=n', is = 'binary tree' }";
    let fails = |input: &Input| list(&input[1]).iter().any(|row| !numbers(row).contains(&0));
    let limits = limits("n: usize, c: [(u32, u32); n]", rules);
    shrinks_from_largest(limits, fails, "3 2 3 0 0 0 0");
}

#[test]
fn traversals_lose_the_same_nodes() {
    for (each, is) in [("1..=n", "permutation"), ("1..=10^9", "distinct")] {
        let rules = format!(
            "n = '1..=300'; a = {{ each = '{each}', is = '{is}' }}; b = {{ each = '{each}', is = 'inorder', preorder = 'a' }}"
        );
        let limits = limits("n: usize, a: [u32; n], b: [u32; n]", &rules);
        shrinks_from_largest(limits, |input| input[1] != input[2], "2 1 2 2 1");
    }
}

#[test]
fn shrinking_keeps_to_its_budget_and_passes_errors_on() {
    let limits = limits("n: usize, a: [u32; n]", "n = '1..=99'; a = '1..=99'");
    let input = generate(&limits, 0, Size::Max(Variant::Random)).unwrap();
    let no_time = Budget {
        time: Duration::ZERO,
        ..AMPLE
    };
    for (budget, expected) in [(Budget { runs: 7, ..AMPLE }, 7), (no_time, 0)] {
        let mut runs = 0;
        let mut passes = |_: &Input| {
            runs += 1;
            Ok(false)
        };
        let result = shrink(&limits, input.clone(), &mut passes, budget).unwrap();
        assert_eq!((&result, runs), (&input, expected));
    }
    let result = shrink(&limits, input, &mut |_| anyhow::bail!("broken"), AMPLE);
    assert_eq!(result.unwrap_err().to_string(), "broken");
}
