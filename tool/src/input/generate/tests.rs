use std::collections::BTreeSet;

use super::*;
use crate::input::model::limits::tests::limits;
use crate::input::model::limits::{list, number};
use crate::input::model::text;
use crate::input::model::value::Value;

const ARRAY: &str = "n: usize, a: [i64; n]";
const GRAPH: &str = "n: usize, m: usize, e: [(usize, usize); m]";
const CASES: &str = "input! { t: usize } for _ in 0..t { input! { n: usize, a: [u32; n] } }";

fn numbers(value: &Value) -> Vec<i128> {
    list(value).iter().map(number).collect()
}

fn rows(value: &Value) -> Vec<Vec<i128>> {
    list(value).iter().map(numbers).collect()
}

/// Small and largest inputs, each made at the first attempt, so that `check` has sifted out none.
#[track_caller]
fn inputs(reads: &str, table: &str) -> Vec<Input> {
    let limits = limits(reads, table).unwrap();
    let sizes = (0..300).map(|seed| Size::Upto(seed % 10));
    let sizes = sizes.chain(variants(&limits).into_iter().map(Size::Max));
    let make = |(seed, size)| {
        let input = match Maker::new(&limits, Random::new(seed), size, 0).nodes(limits.nodes()) {
            Ok(input) => input,
            Err(failure) => panic!("{table}: no `{}` at {size:?}", failure.variable),
        };
        let written = text::write(limits.format(), &input);
        assert_eq!(limits.check(&input), Ok(()), "{table}\n{written}");
        assert_eq!(text::parse(limits.format(), &written).unwrap(), input);
        input
    };
    (0..).zip(sizes).map(make).collect()
}

fn largest(reads: &str, table: &str, variant: Variant) -> Input {
    generate(&limits(reads, table).unwrap(), 1, Size::Max(variant)).unwrap()
}

fn is_distinct<T: Ord>(items: &[T]) -> bool {
    items.iter().collect::<BTreeSet<_>>().len() == items.len()
}

/// The vertices that some edge leads to from `start`, in one step or more.
fn reach(edges: &[Vec<i128>], start: i128, both_ways: bool) -> BTreeSet<i128> {
    let mut reached = BTreeSet::new();
    for edge in edges.iter().cycle().take(edges.len() * edges.len()) {
        for (from, to) in [(edge[0], edge[1]), (edge[1], edge[0])]
            .into_iter()
            .take(1 + usize::from(both_ways))
        {
            if from == start || reached.contains(&from) {
                reached.insert(to);
            }
        }
    }
    reached
}

fn is_connected(count: i128, edges: &[Vec<i128>]) -> bool {
    let reached = reach(edges, 1, true);
    (2..=count).all(|vertex| reached.contains(&vertex))
}

#[test]
fn every_kind_of_value_meets_its_limits() {
    for (reads, table) in [
        (
            "h: u32, w: u32, a: u32, b: u32",
            "h = '1..=16'; w = '1..=16/h'; a = '0..=h*w/2'; b = 'h*w - 2*a'",
        ),
        (
            "n: usize, s: usize, t: usize",
            "n = '1..=9'; s = '0..n'; t = '0..n except s'",
        ),
        (
            "n: usize, k: usize, x: i128",
            "n = '0..=90 step 3'; k = '5..n'; x = '-4e37..=4e37'",
        ),
        ("n: usize, a: [u8; n - 3]", "n = '0..=9'; a = '0..=i'"),
        (
            "n: usize, q: [(u8, u8); 5]",
            "n = '1..=9'; q = ['l: 1..=n', 'l+1..=n']",
        ),
        (
            "x: f64, y: [f64; 4], z: f64",
            "x = '1e-9..=1e-8'; y = '-1.5..1.5'; z = '0..=10^18'",
        ),
        (
            "h: usize, w: usize, g: [Chars; h]",
            "h = '1..=9'; w = '0..=9'; g = { alphabet = '.#', length = 'w' }",
        ),
        (
            "c: usize, l: [char; c]",
            "c = '1..=99'; l = { alphabet = 'a-eé', is = ['distinct', 'sorted'] }",
        ),
        (
            "s: [String; 6]",
            "s = { alphabet = 'ab', length = '1..=2', is = 'distinct' }",
        ),
        (
            "n: usize, p: [(u8, u8); n]",
            "n = '1..=99'; p = { each = '1..=3', is = ['distinct', 'sorted'] }",
        ),
        (
            "n: usize, l: [(usize, [usize]); n]",
            "n = '1..=9'; l = ['i+1', { each = '1..=n', length = '0..=20', is = 'distinct' }]",
        ),
        (
            "n: usize, a: [[u8; n]; n]",
            "n = '1..=9'; a = { each = { each = '1..=n', is = 'permutation' } }",
        ),
        ("n: usize, a: [[u8; n]; n]", "n = '1..=9'; a = '0..=i+j'"),
        (
            "h: usize, w: usize, a: [[u8; w]; h]",
            "h = '1..=9'; w = '3..=5'; a = { each = 1, diagonal = 0 }",
        ),
        (
            "n: usize, s: [String; n]",
            "n = '1..=50'; s = { alphabet = 'a-z', length = '2..=9', total = 30 }",
        ),
        (
            GRAPH,
            "n = '1..=9'; m = '1..=30'; e = ['u: 0..n', '0..n except u']",
        ),
        (
            GRAPH,
            "n = '1..=10^18'; m = '0..=30'; e = { each = '1..=n', is = ['simple', 'dag'] }",
        ),
        (
            "loop { input! { k: usize, a: [u8; k] } if k == 0 { break; } }",
            "k = '0..=9'; a = { each = '1..=5', is = 'distinct' }",
        ),
        (
            "while !is_stdin_empty() { input! { key: u32 } }",
            "rounds = '1..=50'; key = { each = '1..=20', is = 'distinct' }",
        ),
        (
            "input! { q: usize } for _ in 0..q { input! { op: String } if op == \"push\" { input! { x: i8 } } }",
            "q = '1..=9'; op = { words = ['push', 'pop'] }; x = '-128..=127'",
        ),
    ] {
        inputs(reads, table);
    }
}

#[test]
fn sequences_keep_their_promises() {
    let holds = |limit: &str, promise: fn(&[i128]) -> bool| {
        for input in inputs(ARRAY, &format!("n = '0..=40'; a = {{ {limit} }}")) {
            assert!(promise(&numbers(&input[1])), "{limit}: {input:?}");
        }
    };
    holds("each = '-9..=9', is = 'distinct'", is_distinct);
    holds("each = '-9..=9', is = 'sorted'", |a| a.is_sorted());
    holds("each = '-1e18..=1e18', is = ['sorted', 'distinct']", |a| {
        a.is_sorted_by(|x, y| x < y)
    });
    holds("each = '1..=n', is = 'permutation'", |a| {
        (1..=a.len() as i128).all(|x| a.contains(&x))
    });
    holds("each = '2..=5', sum = 31", |a| a.iter().sum::<i128>() == 31);
    holds("each = '1..=n+1', is = 'parents'", |a| {
        let up = |vertex: i128| {
            if vertex == 1 {
                1
            } else {
                a[vertex as usize - 2]
            }
        };
        a.iter()
            .all(|&start| a.iter().fold(start, |vertex, _| up(vertex)) == 1)
    });
    for input in inputs(
        "n: usize, a: [[u8; n]; n]",
        "n = '1..=9'; a = { each = '1..=9', diagonal = 0, is = 'symmetric' }",
    ) {
        let a = rows(&input[1]);
        assert!(
            (0..a.len())
                .all(|i| (0..a.len()).all(|j| a[i][j] == a[j][i] && (a[i][j] == 0) == (i == j)))
        );
    }
    for input in inputs(
        CASES,
        "t = '1..=50'; n = { each = '2..=9', total = 20 }; a = 1",
    ) {
        assert!(list(&input[1]).iter().map(number).sum::<i128>() <= 20);
    }
}

#[test]
fn graphs_keep_every_combination_of_promises() {
    let words = ["simple", "connected", "directed", "dag"];
    for (mask, each) in
        (1..16).flat_map(|mask| [(mask, "'1..=n'"), (mask, "['u: 1..=n', 'u+1..=n']")])
    {
        let is: Vec<_> = (0..4)
            .filter(|bit| mask >> bit & 1 == 1)
            .map(|bit| words[bit])
            .collect();
        let table = format!("n = '2..=7'; m = '0..=25'; e = {{ each = {each}, is = {is:?} }}");
        for input in inputs(GRAPH, &table) {
            let (n, mut edges) = (number(&input[0]), rows(&input[2]));
            assert!(!is.contains(&"connected") || is_connected(n, &edges));
            assert!(!is.contains(&"dag") || (1..=n).all(|v| !reach(&edges, v, false).contains(&v)));
            if !is.contains(&"directed") {
                edges.iter_mut().for_each(|edge| edge.sort());
            }
            assert!(
                !is.contains(&"simple")
                    || is_distinct(&edges) && edges.iter().all(|edge| edge[0] != edge[1])
            );
        }
    }
    let in_a_loop = "input! { n: usize } for _ in 1..n { input! { u: Usize1, v: Usize1, w: u64 } }";
    for input in inputs(
        in_a_loop,
        "n = '1..=20'; 'u, v, w' = { each = ['1..n', 'u+1..=n', '0..=9'], is = 'tree' }",
    ) {
        assert!(is_connected(number(&input[0]), &rows(&input[1])));
    }
}

#[test]
fn binary_trees_and_their_traversals_are_whole() {
    let table = "n = '1..=30'; c = { alphabet = '.A-Z', is = 'binary tree' }";
    for input in inputs("n: usize, c: [(char, char, char); n]", table) {
        let nodes = rows(&input[1]);
        let edges = nodes
            .iter()
            .flat_map(|row| [vec![row[0], row[1]], vec![row[0], row[2]]]);
        let edges: Vec<_> = edges.filter(|edge| edge[1] != b'.'.into()).collect();
        assert_eq!(edges.len(), nodes.len() - 1);
        assert!(
            reach(&edges, b'A'.into(), false)
                .into_iter()
                .eq((1..nodes.len() as i128).map(|at| 65 + at))
        );
    }
    inputs(
        "n: usize, c: [(u8, u8); n]",
        "n = '0..=30'; c = { each = '0..=n', is = ['binary tree', 'any root'] }",
    );

    fn fits(inorder: &[i128], other: &[i128], is_post: bool) -> bool {
        let Some((root, rest)) = (if is_post {
            other.split_last()
        } else {
            other.split_first()
        }) else {
            return inorder.is_empty();
        };
        inorder
            .iter()
            .position(|node| node == root)
            .is_some_and(|at| {
                fits(&inorder[..at], &rest[..at], is_post)
                    && fits(&inorder[at + 1..], &rest[at..], is_post)
            })
    }
    for (a, b) in [("pre", "in"), ("post", "in"), ("in", "pre"), ("in", "post")] {
        let table = format!(
            "n = '1..=20'; a = {{ each = '1..=n', is = 'permutation' }}; b = {{ each = '1..=n', is = '{b}order', {a}order = 'a' }}"
        );
        for input in inputs("n: usize, a: [u8; n], b: [u8; n]", &table) {
            let (inorder, other) = if a == "in" { (1, 2) } else { (2, 1) };
            assert!(fits(
                &numbers(&input[inorder]),
                &numbers(&input[other]),
                a == "post" || b == "post"
            ));
        }
    }
}

#[test]
fn tiny_inputs_have_small_sizes_and_telling_values() {
    let tiny = |reads, table| {
        let limits = limits(reads, table).unwrap();
        (0..400).map(move |seed| generate(&limits, seed, Size::Upto(4)).unwrap())
    };
    assert!(tiny("n: u32", "n = '1..=14'").all(|input| number(&input[0]) <= 5));
    assert!(tiny("n: u64", "n = '1..=10^18'").any(|input| number(&input[0]) == 10_i128.pow(18)));

    let arrays: Vec<_> = tiny(ARRAY, "n = '1..=10^5'; a = '-1e9..=1e9'")
        .map(|input| numbers(&input[1]))
        .collect();
    assert!(arrays.iter().all(|a| a.len() <= 5));
    let traits: [fn(&[i128]) -> bool; 5] = [
        |a| a == [1_000_000_000; 5],
        |a| a.iter().all(|&x| x < 0) && is_distinct(a),
        |a| a.contains(&0) && !is_distinct(a),
        |a| a.is_sorted_by(|x, y| x < y),
        |a| a.is_sorted_by(|x, y| x > y),
    ];
    for (at, has) in traits.into_iter().enumerate() {
        assert!(arrays.iter().any(|a| a.len() == 5 && has(a)), "trait {at}");
    }

    let graphs: Vec<_> = tiny(GRAPH, "n = '1..=10^5'; m = '0..=10^5'; e = '1..=n'")
        .map(|input| (number(&input[0]), rows(&input[2])))
        .collect();
    assert!(graphs.iter().all(|(n, edges)| *n <= 5 && edges.len() <= 4));
    type Edges = [Vec<i128>];
    let traits: [fn(&Edges) -> bool; 4] = [
        |edges| {
            is_connected(5, edges) && (1..=5).any(|v| edges.iter().all(|edge| edge.contains(&v)))
        },
        |edges| reach(edges, 1, false).len() == 4,
        |edges| !is_distinct(edges),
        |edges| edges.iter().any(|edge| edge[0] == edge[1]),
    ];
    for (at, has) in traits.into_iter().enumerate() {
        assert!(
            graphs.iter().any(|(n, edges)| *n == 5 && has(edges)),
            "trait {at}"
        );
    }
}

#[test]
fn a_largest_input_is_as_large_as_all_limits_allow() {
    let sizes =
        |table: &str| numbers(&Value::List(largest(GRAPH, table, Variant::Random)))[..2].to_vec();
    assert_eq!(
        sizes("n = '1..=50'; m = '0..=10^9'; e = { each = '1..=n', is = 'simple' }"),
        [50, 1225]
    );
    assert_eq!(
        sizes("n = '1..=10^9'; m = '0..=50'; e = { each = '1..=n', is = 'connected' }"),
        [51, 50]
    );
    assert_eq!(
        sizes("n = '1..=70'; m = '0..=10^9'; e = { each = '1..=n', is = 'tree' }"),
        [70, 69]
    );
    assert_eq!(
        largest("n: u32", "n = '4..=99999'", Variant::Random),
        [Value::Integer(99999)]
    );

    let table = "t = '1..=100'; n = { each = '1..=500', total = 1000 }; a = '1..=9'";
    assert_eq!(
        numbers(&largest(CASES, table, Variant::Random)[1]),
        [500; 2]
    );
    assert_eq!(numbers(&largest(CASES, table, Variant::Many)[1]), [10; 100]);
}

#[test]
fn only_variants_that_differ_are_named() {
    let tree = "n: usize, e: [(u8, u8); n - 1]";
    for (reads, table, expected) in [
        ("n: u32", "n = '1..=14'", "random"),
        (
            ARRAY,
            "n = 9; a = '1..=99'",
            "random largest smallest ascending descending",
        ),
        (
            ARRAY,
            "n = 9; a = { each = '1..=n', is = 'permutation' }",
            "random ascending descending",
        ),
        (
            tree,
            "n = 9; e = { each = '1..=n', is = 'tree' }",
            "random chain star balanced",
        ),
    ] {
        let variants = variants(&limits(reads, table).unwrap());
        let names: Vec<_> = variants.iter().map(|variant| variant.name()).collect();
        assert_eq!(names.join(" "), expected);
        let texts: Vec<_> = variants
            .iter()
            .map(|&variant| format!("{:?}", largest(reads, table, variant)))
            .collect();
        assert!(is_distinct(&texts));
    }
}

#[test]
fn the_star_of_a_list_of_queries_has_a_vertex_in_all_of_them() {
    let reads = "n: usize, q: usize, queries: [(u8, usize, usize); q]";
    let table = "n = 1000; q = 50; queries = ['0..=1', '0..n', '0..n']";
    assert!(variants(&limits(reads, table).unwrap()).contains(&Variant::Star));
    let input = largest(reads, table, Variant::Star);
    let queries: Vec<_> = list(&input[2]).iter().map(numbers).collect();
    let is_hub = |vertex| queries.iter().all(|query| query[1..].contains(vertex));
    assert!(queries[0][1..].iter().any(is_hub), "{queries:?}");
}

#[test]
fn a_seed_fixes_the_input() {
    // The first output of the reference SplitMix64 for the seed 0.
    assert_eq!(Random::new(0).bits(), 0xE220_A839_7B1D_CDAF);
    let limits = limits(
        GRAPH,
        "n = '1..=99'; m = '0..=99'; e = { each = '1..=n', is = 'simple' }",
    )
    .unwrap();
    let make = |seed| generate(&limits, seed, Size::Upto(50)).unwrap();
    assert!((0..20).all(|seed| make(seed) == make(seed) && make(seed) != make(seed + 1)));
}

#[test]
fn impossible_and_absurd_limits_get_an_error_that_names_the_variable() {
    let (small, max) = (Size::Upto(3), Size::Max(Variant::Random));
    for (reads, table, size, advice) in [
        (
            "n: u8, k: u8",
            "n = '1..=5'; k = '10..=n'",
            small,
            "`k` has no value in 10..=n when n = ",
        ),
        (
            ARRAY,
            "n = '11..=20'; a = { each = '1..=10', is = 'distinct' }",
            max,
            "`a` needs 20 distinct values",
        ),
        (
            ARRAY,
            "n = '1..=5'; a = { each = '1..=9', sum = 99 }",
            small,
            "`a` cannot add up to 99",
        ),
        (
            "n: usize, e: [(u8, u8); n]",
            "n = '1..=9'; e = { each = '1..=n', is = 'tree' }",
            max,
            "`e` has 9 edges, but a tree on 9 vertices has 8",
        ),
        (
            GRAPH,
            "n = 3; m = '4..=9'; e = { each = '1..=n', is = 'simple' }",
            small,
            "room for 3",
        ),
        (
            CASES,
            "t = 9; n = { each = '2..=9', total = 9 }; a = 1",
            small,
            "`n` cannot stay within its `total`",
        ),
        (
            ARRAY,
            "n = '1..=10^18'; a = 1",
            max,
            "`a` under [input] takes the input past 12 million",
        ),
        (ARRAY, "n = '10^18'; a = 1", small, "past 12 million"),
        (
            CASES,
            "t = '1..=10^4'; n = '1..=10^5'; a = 1",
            max,
            "with `total`",
        ),
    ] {
        let error = generate(&limits(reads, table).unwrap(), 1, size)
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with("problem.toml: ") && error.contains(advice),
            "{error}"
        );
    }
}
