//! Promises, through checking, generating and shrinking. Each is judged on the text of an input,
//! with no help from the model.

mod meanings;

use std::collections::BTreeSet;
use std::time::Duration;

use self::meanings::{
    areas, balanced, closes_once, column, distinct, maze, most_neighbours, prime, round_trip,
    search_preorder, simple_and_connected, walk,
};
use super::from_sketch::Sketch;
use super::generate::{Size, Variant, generate, variants};
use super::model::limits::{Entries, Limits, primes};
use super::model::text;
use super::model::value::Input;
use super::shrink::{Budget, shrink};

/// `reads` is a `format` if it ends a line, and else what a solution reads. A `;` parts the limits.
fn limits(reads: &str, table: &str) -> anyhow::Result<Limits> {
    if !reads.ends_with('\n') {
        return super::model::limits::tests::limits(reads, table);
    }
    let entries: Entries = toml_edit::de::from_str(&table.replace(';', "\n"))?;
    let format = reads.parse::<Sketch>()?.format(|name| entries.kind(name));
    Limits::new(&format, &entries, "problem.toml".as_ref())
}

type Holds = fn(&[&str]) -> bool;

const PAIRS: &str = "n\nrepeat n: x y\n";
const LOOP: &str = "input! { n: usize } for _ in 0..n { input! { x: i64, y: i64 } }";
const ARRAY: &str = "n\na[n]\n";
const GRID: &str = "h w\nrepeat h: s\n";
const MAZE: &str = "h = '1..=6'; w = '1..=6'; s = { alphabet = '.#SG', length = 'w', count = { S = 1, G = 1, '#' = '1..' } }";
const MATRIX: &str = "n\nrepeat n: a[n]\n";
const EDGES: &str = "n m\nrepeat m: u v\n";
const TO_ZEROS: &str = "loop { input! { a: u8, b: u8 } if a == 0 && b == 0 { break } }";
const SIDES: &str = "t\nrepeat t: n m\n";

/// What is read, its limits, what they mean, an input that breaks only the promise, and the
/// simplest input.
#[rustfmt::skip]
const PROMISES: &[(&str, &str, Holds, &str, &str)] = &[
    (PAIRS, "n = '2..=30'; x = { each = '1..=n', is = 'distinct' }; y = { each = '1..=20', is = 'distinct' }", |t| distinct(column(t, 1, 2)) && distinct(column(t, 2, 2)), "2 1 5 2 5", "2 1 1 2 2"),
    (LOOP, "n = '2..=30'; x = { each = '1..=99', is = 'increasing' }; y = 'x..=99'", |t| column(t, 1, 2).is_sorted_by(|a, b| a < b), "2 1 5 1 5", "2 1 1 2 2"),
    (PAIRS, "n = '2..=9'; x = '1..=9'; y = { each = 'x..=20', is = 'decreasing' }", |t| column(t, 2, 2).is_sorted_by(|a, b| a > b), "2 1 5 1 6", "2 1 2 1 1"),
    (PAIRS, "n = '2..=30'; x = '0..=9'; y = { each = '1..=n', is = 'permutation' }", |t| distinct(column(t, 2, 2)), "2 0 1 0 1", "2 0 1 0 2"),
    (LOOP, "n = '2..=30'; x = { each = '0..=9', sum = 'n' }; y = { each = '0..=n', is = 'parents' }", |t| column(t, 1, 2).iter().sum::<i64>().to_string() == t[0], "2 1 0 2 0", "2 0 0 2 0"),
    (LOOP, "n = '2..=30'; x = '1..=3'; y = '1..=4'; 'x, y' = { is = 'distinct' }", |t| distinct(t[1..].chunks(2)), "2 1 2 1 2", "2 1 1 1 2"),
    (PAIRS, "n = '2..=9'; 'x, y' = { is = 'distinct' }; x = { each = '1..=3', is = 'sorted' }; y = '1..=4'", |t| distinct(t[1..].chunks(2)) && column(t, 1, 2).is_sorted(), "2 2 2 1 2", "2 1 1 1 2"),
    ("n m\nrepeat m: w u v\n", "n = '2..=8'; m = '1..=30'; w = '1..=9'; u = '1..=n'; v = '1..=n'; 'u, v' = { is = ['simple', 'connected'] }", simple_and_connected, "3 2 1 1 2 1 2 1", "2 1 1 1 2"),
    ("n m\nrepeat m: w u v\n", "n = '2..=8'; m = 'n-1'; w = '1..=9'; u = '1..=n'; v = 'u+1..=n'; 'u, v' = { is = 'tree' }", simple_and_connected, "3 2 1 1 2 1 1 2", "2 1 1 1 2"),
    (PAIRS, "n = '2..=6'; x = { each = { alphabet = 'a-c', length = 2 }, is = 'distinct' }; y = 0", |t| distinct(t[1..].chunks(2)), "2 aa 0 aa 0", "2 aa 0 ab 0"),
    (PAIRS, "n = '2..=30'; x = { each = '1..=99', is = 'sorted' }; y = { each = 'x..=999', is = 'increasing' }", |t| column(t, 1, 2).is_sorted() && column(t, 2, 2).is_sorted_by(|a, b| a < b), "2 1 5 2 4", "2 1 1 1 2"),
    (PAIRS, "n = '2..=30'; x = '1..=5'; y = 'x+1..=5'; 'x, y' = { is = 'distinct' }", |t| distinct(t[1..].chunks(2)) && t[1..].chunks(2).all(|it| it[0] < it[1]), "2 1 2 1 2", "2 1 2 1 3"),
    (ARRAY, "n = '2..=30'; a = { each = '1..=9', is = 'descending' }", |t| column(t, 1, 1).is_sorted_by(|a, b| a >= b), "2 1 2", "2 1 1"),
    (ARRAY, "n = '2..=30'; a = { each = '1..=10^4', is = ['prime', 'increasing'] }", |t| column(t, 1, 1).into_iter().all(prime) && distinct(&t[1..]), "2 2 9", "2 2 3"),
    ("p: u64", "p = { each = '8..=10^9', is = 'prime' }", |t| prime(column(t, 0, 1)[0]), "25326001", "11"),
    ("s: Chars", "s = { alphabet = '()[]', length = '1..=31', is = 'balanced' }", |t| balanced(t[0]), "([)]", "()"),
    ("t\nrepeat t: s\n", "t = '1..=30'; s = { alphabet = 'x()', length = '1..=9', is = 'balanced' }", |t| t[1..].iter().all(|s| balanced(s)), "2 () x(", "1 x"),
    ("t\nrepeat t: n s\n", "t = '1..=40'; n = '1..=9'; s = { alphabet = '()', length = 'n', is = 'balanced' }", |t| t[1..].chunks(2).all(|it| balanced(it[1])), "1 2 )(", "1 2 ()"),
    (GRID, MAZE, maze, "2 2 SG #S", "1 3 #SG"),
    ("h: usize, w: usize, s: [Chars; h]", "h = '1..=6'; w = '1..=6'; s = { alphabet = '#.', length = 'w', first = '.', last = '.' }", |t| t[2].starts_with('.') && t[t.len() - 1].ends_with('.'), "2 1 . #", "1 1 ."),
    ("t\nrepeat t: s\n", "t = '1..=9'; s = { alphabet = '0-9', length = '1..=9', first = '1-9' }", |t| t.iter().all(|s| !s.starts_with('0')), "2 10 01", "1 1"),
    ("n\nrepeat n: a[n]\n", "n = '1..=6'; a = { each = '0..=2', count = { 2 = 'n', 0 = '..=1' } }", |t| t[1..].concat().matches('2').count().to_string() == t[0] && t.concat().matches('0').count() < 2, "2 2 2 2 1", "1 2"),
    ("n s\n", "n = '1..=9'; s = { alphabet = 'ab', length = '2*n', count = { a = 'n', b = 'n' } }", |t| t[1].matches('a').count() * 2 == t[1].len(), "1 aa", "1 ab"),
    (ARRAY, "n = '2..=9'; a = { each = '1..=n', is = 'permutation', first = 'n' }", |t| t[0] == t[1] && distinct(&t[1..]), "2 1 2", "2 2 1"),
    (PAIRS, "n = '1..=9'; x = { each = '0.0001..0.07', decimals = 3 }; y = { each = '-9..=9', decimals = 1 }", |t| t[1..].chunks(2).all(|it| it[0].len() == 5 && it[1].rfind('.') == Some(it[1].len() - 2)), "1 0.0015 1", "1 0.001 0.0"),
    (SIDES, "t = '1..=9'; n = '1..=99'; m = { each = '2..=99', product = ['n', 24] }", |t| areas(t).iter().all(|&area| area <= 24), "1 5 5", "1 1 2"),
    (SIDES, "t = '1..=50'; n = '2..=99'; m = { each = '1..=99', total_product = ['n', 40] }", |t| areas(t).iter().sum::<i64>() <= 40, "2 5 5 4 4", "1 2 1"),
    ("s: String", "s = { alphabet = 'ab', length = '1..=2', except = ['a', 'bb'] }", |t| !["a", "bb"].contains(&t[0]), "bb", "b"),
    ("repeat until a: s\n", "s = { alphabet = 'ab', length = '1..=2', except = 'aa' }", |t| t.iter().position(|&s| s == "a") == Some(t.len() - 1), "aa a", "b a"),
    (EDGES, "n = '2..=9'; m = '1..=30'; 'u, v' = { each = '1..=n', is = 'simple', degree = 3 }", |t| most_neighbours(&t[2..]) <= 3, "5 4 1 2 1 3 1 4 5 1", "2 1 1 2"),
    (EDGES, "n = '2..=9'; m = '1..=30'; 'u, v' = { each = '1..=n', degree = 2 }", |t| most_neighbours(&t[2..]) <= 2, "2 2 1 1 1 2", "2 1 1 1"),
    (EDGES, "n = '2..=9'; m = 'n-1'; u = '1..=n'; v = '1..=n'; 'u, v' = { is = 'tree', degree = 2 }", |t| most_neighbours(&t[2..]) <= 2, "4 3 1 2 1 3 1 4", "2 1 1 2"),
    ("repeat: k\n", "rounds = '1..=30'; k = { each = '1..=99', is = 'search preorder' }", |t| search_preorder(&column(t, 0, 1)), "2 3 1", "1"),
    (ARRAY, "n = '2..=30'; a = { each = '1..=n', is = 'search postorder' }", |t| search_preorder(&Vec::from_iter(column(t, 1, 1).iter().rev().map(|key| -key))), "3 3 1 2", "2 1 2"),
    (GRID, "h = '2..=7'; w = '2..=7'; s = { alphabet = '01', length = 'w', path = '1' }", |t| walk(&t[2..], "1", None).is_some(), "2 2 10 01", "2 2 10 11"),
    (GRID, "h = '1..=6'; w = '1..=6'; s = { alphabet = '.#SG', length = 'w', path = { through = '.', from = 'S', to = 'G' } }", |t| walk(&t[2..], ".SG", Some(['S', 'G'])).is_some() && t.concat().matches(['S', 'G']).count() == 2, "1 3 S#G", "1 2 SG"),
    (MATRIX, "n = '2..=6'; a = { each = '0..=99', diagonal = 0, is = 'round trip' }", |t| round_trip(t, &[0]), "4 0 1 0 0 1 0 0 0 0 0 0 1 0 0 1 0", "2 0 1 1 0"),
    (MATRIX, "n = '2..=6'; a = { each = '0..=9', is = ['round trip', 'symmetric'] }", |t| round_trip(t, &[0]), "3 0 1 1 1 0 0 1 0 0", "2 0 1 1 0"),
    (PAIRS, "n = '2..=9'; x = { each = '0..=9', count = { 7 = 1 } }; y = 0", |t| t[1..].concat().matches('7').count() == 1, "2 7 0 7 0", "2 0 0 7 0"),
];

#[test]
fn a_broken_promise_is_found() {
    for &(reads, table, _, broken, simplest) in PROMISES {
        let limits = limits(reads, table).expect(table);
        let check = |text| limits.check(&text::parse(limits.format(), text).expect(table));
        assert!(check(broken).is_err(), "{table}");
        assert_eq!(check(simplest), Ok(()), "{table}");
    }
    let limits = limits(PAIRS, PROMISES[0].1).unwrap();
    let input = text::parse(limits.format(), PROMISES[0].3).unwrap();
    assert_eq!(
        limits.check(&input).unwrap_err().message,
        "`y` is not distinct: [0] equals [1]"
    );
}

#[test]
fn generated_and_shrunk_inputs_keep_their_promises() {
    let budget = Budget {
        runs: 2000,
        time: Duration::MAX,
    };
    for &(reads, table, holds, _, simplest) in PROMISES {
        let limits = limits(reads, table).expect(table);
        let kept = |input: &Input| {
            let text = text::write(limits.format(), input);
            let tokens = Vec::from_iter(text.split_whitespace());
            assert!(holds(&tokens), "{table}\n{text}");
            assert_eq!(&text::parse(limits.format(), &text).expect(table), input);
            tokens.join(" ")
        };
        let sizes = (0..60).map(|seed| Size::Upto(seed % 10));
        let sizes = sizes.chain(variants(&limits).into_iter().map(Size::Max));
        let inputs = (0..)
            .zip(sizes)
            .map(|(seed, size)| generate(&limits, seed, size).expect(table));
        let inputs = Vec::from_iter(inputs);
        assert!(
            BTreeSet::from_iter(inputs.iter().map(kept)).len() > 3,
            "{table}"
        );
        for input in inputs.into_iter().skip(9).step_by(13) {
            let small = shrink(
                &limits,
                input,
                &mut |input| Ok(!kept(input).is_empty()),
                budget,
            );
            let small = kept(&small.unwrap());
            assert_eq!(small.len(), simplest.len(), "{table}: {small}");
        }
    }
}

fn largest(reads: &str, table: &str, variant: Variant) -> String {
    let limits = limits(reads, table).unwrap();
    assert!(variants(&limits).contains(&variant), "{table}");
    text::write(
        limits.format(),
        &generate(&limits, 1, Size::Max(variant)).unwrap(),
    )
}

#[test]
fn a_product_is_tried_square_tall_and_wide() {
    let one = "n = '1..=10^5'; m = { each = '1..=10^5', product = ['n', '10^6'] }";
    let all = "t = '1..=2'; n = '1..=50'; m = { each = '1..=50', total_product = ['n', 100] }";
    for (reads, table, variant, sides) in [
        ("n m\n", one, Variant::Random, "1000 1000\n"),
        ("n m\n", one, Variant::Tall, "100000 10\n"),
        ("n m\n", one, Variant::Wide, "10 100000\n"),
        (SIDES, all, Variant::Tall, "1\n50 2\n"),
    ] {
        assert_eq!(largest(reads, table, variant), sides);
    }
    assert!(largest(SIDES, all, Variant::Many).starts_with("2\n"));
}

#[test]
fn promises_leave_the_largest_input_its_size() {
    for &(reads, table, ..) in &PROMISES[..2] {
        let rounds = if table.contains("1..=20") {
            "20\n"
        } else {
            "30\n"
        };
        assert!(largest(reads, table, Variant::Random).starts_with(rounds));
    }
    let open = largest(GRID, MAZE, Variant::Largest);
    assert_eq!(open.matches('.').count(), 33, "{open}");
    let brackets = "s = { alphabet = '()', length = '1..=7', is = 'balanced' }";
    assert_eq!(largest("s\n", brackets, Variant::Chain), "((()))\n");
}

#[test]
fn every_vertex_can_reach_its_degree() {
    for (n, degree) in [(4, 3), (7, 4), (12, 10), (300, 3)] {
        let table = format!(
            "n = {n}; m = {}; 'u, v' = {{ each = '1..=n', is = ['simple', 'connected'], degree = {degree} }}",
            n * degree / 2
        );
        for variant in [Variant::Random, Variant::Chain, Variant::Star] {
            let text = largest(EDGES, &table, variant);
            let ends = Vec::from_iter(text.split_whitespace().skip(2));
            assert_eq!((ends.len(), most_neighbours(&ends)), (n * degree, degree));
        }
    }
}

#[test]
fn a_grid_is_tried_as_one_long_corridor() {
    let maze = "h = 9; w = 8; s = { alphabet = '01', length = 'w', path = '1' }";
    let maze = largest(GRID, maze, Variant::Winding);
    let rows = Vec::from_iter(maze.lines().skip(1));
    assert_eq!(walk(&rows, "1", None), Some(5 * 8 + 4));
    let (marked, tomatoes) = (
        "h = 3; w = 3; s = { alphabet = '.#AB', length = 'w' }",
        "n = 3; a = '-1..=1'",
    );
    assert_eq!(
        largest(GRID, marked, Variant::Winding),
        "3 3\nA..\n##.\nB..\n"
    );
    assert_eq!(
        largest(MATRIX, tomatoes, Variant::Winding),
        "3\n1 0 0\n-1 -1 0\n0 0 0\n"
    );
    assert_eq!(
        largest(MATRIX, tomatoes, Variant::Open),
        "3\n1 0 0\n0 0 0\n0 0 0\n"
    );
}

#[test]
fn a_search_tree_is_tried_as_either_chain() {
    let keys = "n = 4; a = { each = '1..=4', is = 'search preorder' }";
    assert_eq!(largest(ARRAY, keys, Variant::Chain), "4\n4 3 2 1\n");
    assert_eq!(largest(ARRAY, keys, Variant::Ascending), "4\n1 2 3 4\n");
}

#[test]
fn only_a_whole_closing_line_is_kept_from_the_rounds() {
    #[rustfmt::skip]
    let loops = [
        ("repeat until -1 -1 -1: x y z\n", "x = '-1..=0'; y = '-1..=7'; z = '-1..=18'", "-1 7 18 -1 -1 0", "-1 -1 -1"),
        ("repeat until 0 0: a b\n", "'a, b' = '0..=1'", "0 1 1 0", "0 0"),
        ("repeat until 0 0: a b\n", "a = '0..=1'; b = '0..=a'; rounds = '50..=60'", &"1 0 ".repeat(50), "0 0"),
        (TO_ZEROS, "a = '0..=1'; b = '0..=1'; rounds = '1..=90'", "0 1 1 0", "0 0"),
    ];
    for (reads, table, rounds, closing) in loops {
        let limits = limits(reads, table).expect(table);
        let input = text::parse(limits.format(), &format!("{rounds} {closing}")).unwrap();
        assert_eq!(limits.check(&input), Ok(()), "{table}");
        let sizes = (0..40).map(Size::Upto);
        let sizes = sizes.chain(variants(&limits).into_iter().map(Size::Max));
        for (seed, size) in (0..).zip(sizes) {
            let text = text::write(
                limits.format(),
                &generate(&limits, seed, size).expect(table),
            );
            let [tokens, closing] =
                [&text, closing].map(|it| Vec::from_iter(it.split_whitespace()));
            assert!(closes_once(&tokens, &closing), "{table}\n{text}");
        }
    }
    for test in ["a == 0", "a == 0 || b == 0"] {
        let limits = limits(
            &TO_ZEROS.replace("a == 0 && b == 0", test),
            "a = '0..=1'; b = 1",
        )
        .unwrap();
        assert!(
            limits
                .check(&text::parse(limits.format(), "0 1 0 0").unwrap())
                .is_err(),
            "{test}"
        );
    }
}

#[test]
fn primes_are_told_from_other_numbers() {
    for number in (-2..5000)
        .chain((1 << 32) - 50..(1 << 32) + 50)
        .chain([3_215_031_751, 4_759_123_141])
    {
        assert_eq!(primes::is_prime(number.into()), prime(number), "{number}");
    }
    assert!(primes::is_prime((1 << 61) - 1));
}

#[test]
fn a_range_may_be_written_as_statements_do() {
    for (limit, low, high) in [
        ("1-100", 1, 100),
        ("0 - 1e2", 0, 100),
        ("-5~k", -5, 7),
        ("1–100", 1, 100),
        ("1-3, 4-9 except 9", 1, 8),
        ("k-1", 6, 6),
        ("10-1", 9, 9),
        ("1-2*3", -5, -5),
        ("1-3..=4", -2, 4),
    ] {
        let limits = limits("k n\n", &format!("k = 7; n = '{limit}'")).unwrap();
        let allows = |n: &i32| {
            limits
                .check(&text::parse(limits.format(), &format!("7 {n}")).unwrap())
                .is_ok()
        };
        assert!((-120..120).filter(allows).eq(low..=high), "{limit}");
    }
    assert_eq!(
        largest("x: f64", "x = '1e-3-2.5'", Variant::Random),
        "2.5\n"
    );
}

#[test]
fn a_promise_that_cannot_be_read_gets_its_fix() {
    for (limit, advice) in [
        ("'[1, 100]'", "`1..=100`"),
        ("[1, 100]", "\"1..=100\""),
        ("'1 <= y <= 100'", "`1..=100`"),
        (
            "{ each = '1..=9', is = ['increasing', 'decreasing'] }",
            "do not go together",
        ),
        ("{ each = '1..=9', count = { 0 = 1 } }", "outside 1..=9"),
        (
            "{ each = '1..=9', product = 5 }",
            "such as [\"n\", \"10^6\"]",
        ),
        ("{ each = '3..=9', product = ['x', 2] }", "at least 3"),
        ("{ each = '1..=10^20', is = 'prime' }", "below 2^64"),
        ("{ each = '1..=9', decimals = 99 }", "from 0 to 18"),
        ("{ each = '1..=9', path = 1 }", "needs a grid"),
        ("{ each = '1..=9', degree = 2 }", "an edge's ends"),
        ("{ each = '0..=9', is = 'round trip' }", "square matrix"),
        ("{ each = 'x..=9', sum = 9 }", "name no other"),
        (
            "{ alphabet = 'a-z', length = 2, is = 'balanced' }",
            "pairs of brackets",
        ),
    ] {
        let error = limits(PAIRS, &format!("n = 2; x = '1..=9'; y = {limit}"))
            .unwrap_err()
            .to_string();
        assert!(
            error.contains("`y` under [input]") && error.contains(advice),
            "{error}"
        );
    }
}
