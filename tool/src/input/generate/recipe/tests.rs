use super::*;
use crate::input::model::limits::tests::limits;
use crate::input::model::limits::{list, number};
use crate::input::model::text;
use crate::input::shrink::vary;

const GRAPH: &str = "n: usize, m: usize, e: [(usize, usize, u64); m]";
const GRIDS: &str =
    "input! { t: usize } for _ in 0..t { input! { h: usize, w: usize, g: [Chars; h] } }";
const QUERIES: &str = "input! { n: usize, q: usize } for _ in 0..q { input! { op: String } \
    if op == \"add\" { input! { x: i64 } } else { input! { l: usize, r: usize } } }";

#[rustfmt::skip]
const PROBLEMS: &[(&str, &str)] = &[
    ("n: u64, x: f64", "n = '2..=10^12'; x = '0.0..=1.0'"),
    ("n: usize, k: usize, a: [i64; n]", "n = '1..=60'; k = '1..=n'; a = '-1e9..=1e9'"),
    ("n: usize, a: [u8; n]", "n = '1..=60'; a = { each = '1..=n', is = 'permutation' }"),
    ("n: usize, a: [u32; n]", "n = '1..=60'; a = { each = '1..=99', is = 'increasing' }"),
    ("n: usize, p: [u8; n - 1]", "n = '1..=60'; p = { each = '1..=n', is = 'parents' }"),
    ("n: usize, c: [(u8, u8); n]", "n = '1..=40'; c = { each = '0..=n', is = 'binary tree' }"),
    ("s: String", "s = { alphabet = '()', length = '2..=60', is = 'balanced' }"),
    ("n: usize, s: [String; n]", "n = '1..=9'; s = { alphabet = 'a-z', length = '1..=30', total = 60 }"),
    ("n: usize, e: [(u8, u8); n - 1]", "n = '1..=40'; e = { each = '1..=n', is = 'tree' }"),
    (GRAPH, "n = '1..=20'; m = '0..=40'; e = ['1..=n', '1..=n', '0..=9']"),
    (GRAPH, "n = '2..=20'; m = '1..=40'; e = { each = ['1..=n', '1..=n', '1..=999'], is = ['simple', 'connected'] }"),
    (GRAPH, "n = '2..=20'; m = '1..=40'; e = { each = ['u: 1..=n', 'u+1..=n', '1..=999'], is = 'dag' }"),
    (GRIDS, "t = '1..=9'; h = '1..=20'; w = { each = '1..=20', total_product = ['h', 90] }; g = { alphabet = '.#', length = 'w' }"),
    ("h: usize, w: usize, g: [Chars; h]", "h = '2..=9'; w = '2..=9'; g = { alphabet = '.#SG', length = 'w', count = { S = 1, G = 1 } }"),
    (GRAPH, "n = '2..=20'; m = '1..=40'; e = { each = ['1..=n', '1..=n', '1..=9'], is = 'simple', degree = 3 }"),
    ("n: usize, a: [u8; n]", "n = '1..=30'; a = { each = '1..=99', is = 'search preorder' }"),
    ("n: usize, a: [[u8; n]; n]", "n = '2..=6'; a = { each = '0..=9', diagonal = 0, is = 'round trip' }"),
    ("h: usize, w: usize, g: [Chars; h]", "h = '2..=9'; w = '2..=9'; g = { alphabet = '.#', length = 'w', path = '.' }"),
    (QUERIES, "n = '1..=50'; q = '1..=30'; op = { words = ['add', 'sum'] }; x = '-9..=9'; l = '1..=n'; r = 'l..=n'"),
];

#[test]
fn every_recipe_makes_an_input_within_the_limits_at_every_scale_and_so_does_an_edit() {
    let mut random = Random::new(1);
    for (reads, table) in PROBLEMS {
        let limits = limits(reads, table).unwrap();
        let recipes = Recipes::new(&limits, 1);
        let mut all = recipes.themes();
        for _ in 0..60 {
            let [one, other] = [(); 2].map(|()| &all[random.index(all.len())]);
            all.push(recipes.cross(one, other, &mut random));
        }
        for recipe in &all {
            let scale = random.choose(&[0.01, 0.3, 1.0]);
            let about = format!("{table}: {} at {scale}", recipes.describe(recipe));
            let input = recipes.make(recipe, scale).expect(&about).input;
            let varied = random.one_in(8).then(|| vary(&limits, &input, &mut random));
            for input in [input].into_iter().chain(varied.flatten()) {
                let read = text::parse(limits.format(), &text::write(limits.format(), &input));
                assert_eq!(limits.check(&read.unwrap()), Ok(()), "{about}");
            }
        }
    }
}

fn described(recipes: &Recipes, words: &str) -> Recipe {
    let all = recipes.neighbours(&recipes.plain());
    (all.into_iter().find(|it| recipes.describe(it) == words)).expect(words)
}

#[test]
fn a_scale_keeps_the_shares_and_leaves_a_far_smaller_size_alone() {
    let table = "n = '1..=10^5'; m = '1..=2*10^5'; k = '1..=n'; c = '1..=5'; a = 1; b = 1";
    let reads = "n: usize, m: usize, k: usize, c: usize, a: [u8; n], b: [u8; m]";
    let recipes = Recipes::new(&limits(reads, table).unwrap(), 1);
    let made = (recipes.make(&described(&recipes, "k at half its range"), 0.001)).unwrap();
    assert_eq!(
        Vec::from_iter(made.input[..4].iter().map(number)),
        [100, 200, 50, 5]
    );
    assert_eq!(made.size, Some(("n".to_owned(), 100)));
}

#[test]
fn one_test_case_may_have_the_whole_of_a_product() {
    let table = "t = '1..=99'; h = '1..=30'; w = { each = '1..=30', total_product = ['h', 900] }; \
        g = { alphabet = '.#', length = 'w' }";
    let recipes = Recipes::new(&limits(GRIDS, table).unwrap(), 1);
    let input = (recipes.make(&described(&recipes, "t at its smallest"), 1.0))
        .unwrap()
        .input;
    let case = list(&list(&input[1])[0]);
    assert_eq!([number(&case[0]), number(&case[1])], [30, 30]);
}

#[test]
fn a_lone_number_takes_the_known_records() {
    let recipes = Recipes::new(&limits("n: u64", "n = '1..=10^12'").unwrap(), 1);
    for (words, scale, expected) in [
        ("n a large prime", 1.0, 999_999_999_989),
        ("n a large prime", 1e-6, 999_983),
        ("n the square of a prime", 1.0, 999_983 * 999_983),
        ("n with many divisors", 1.0, 963_761_198_400),
        ("n a power of two", 1.0, 1 << 39),
        ("n a large Fibonacci number", 1.0, 956_722_026_041),
    ] {
        let made = recipes.make(&described(&recipes, words), scale).unwrap();
        assert_eq!(made.size, Some(("n".to_owned(), expected)), "{words}");
    }
}

fn written(reads: &str, table: &str, words: &str) -> String {
    let limits = limits(reads, table).unwrap();
    let recipes = Recipes::new(&limits, 1);
    let made = recipes.make(&described(&recipes, words), 1.0).unwrap();
    let text = text::write(limits.format(), &made.input);
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn a_pattern_in_a_matrix_with_a_round_trip_has_every_road() {
    let table = "a = { each = '0..=9', diagonal = 0, is = 'round trip' }";
    let text = written("a: [[u8; 4]; 4]", table, "a all alike but the first");
    assert_eq!(text, "0 1 1 1 9 0 1 1 9 1 0 1 9 1 1 0");
}

#[test]
fn diagonal_stripes_wrap_around_the_alphabet() {
    let table = "g = { alphabet = 'a-c', length = 4 }";
    let text = written("g: [Chars; 3]", table, "g in diagonal stripes");
    assert_eq!(text, "abca bcab cabc");
}

#[test]
fn a_thinned_graph_has_just_the_edges_for_its_triangles() {
    let table = "n = 7; m = '0..=n*(n-1)/2'; e = { each = '1..=n', is = 'simple' }";
    let limits = limits("n: usize, m: usize, e: [(u8, u8); m]", table).unwrap();
    let recipes = Recipes::new(&limits, 1);
    let thinned = recipes.thinned(&described(&recipes, "e triangles"));
    let input = recipes.make(thinned.last().unwrap(), 1.0).unwrap().input;
    let text = text::write(limits.format(), &input);
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    assert_eq!(words, "7 6 1 2 2 3 4 5 5 6 1 3 4 6");
}

#[test]
fn a_chain_is_turned_every_way() {
    let chains = |reads, table| {
        let recipes = Recipes::new(&limits(reads, table).unwrap(), 1);
        Vec::from_iter(recipes.turned_chains().iter().map(|recipe| {
            let input = recipes.make(recipe, 1.0).unwrap().input;
            text::write(recipes.limits().format(), &input).replace('\n', ";")
        }))
    };
    assert_eq!(
        chains("e: [(u8, u8); 3]", "e = { each = '1..=4', is = 'tree' }")[..3],
        ["4 3;3 2;2 1;", "3 4;2 3;1 2;", "2 1;3 2;4 3;"]
    );
    assert_eq!(
        chains(
            "c: [(u8, u8); 3]",
            "c = { each = '0..=3', is = 'binary tree' }"
        ),
        ["0 2;0 3;0 0;"]
    );
}

#[test]
fn two_series_can_run_against_each_other() {
    let order = "{ each = '1..=3', is = 'permutation' }";
    let limits = limits(
        "p: [u8; 3], q: [u8; 3]",
        &format!("p = {order}\nq = {order}"),
    )
    .unwrap();
    let recipes = Recipes::new(&limits, 1);
    let made = recipes.make(&recipes.opposed().unwrap(), 1.0).unwrap();
    assert_eq!(text::write(limits.format(), &made.input), "1 2 3\n3 2 1\n");
}

#[test]
fn distinct_pairs_can_fill_their_whole_range() {
    for (pair, count) in [
        ("['1..=20', '1..=15']", 300),
        ("['u: 1..=20', 'u..=20']", 210),
    ] {
        let table = format!("p = {{ each = {pair}, is = 'distinct' }}");
        let limits = limits(&format!("p: [(u8, u8); {count}]"), &table).unwrap();
        let recipes = Recipes::new(&limits, 1);
        let input = recipes.make(&recipes.plain(), 1.0).unwrap().input;
        let text = text::write(limits.format(), &input);
        assert_eq!(
            std::collections::HashSet::<_>::from_iter(text.lines()).len(),
            count
        );
    }
}

#[test]
fn a_form_is_searched_from_its_start_though_the_goal_names_that() {
    let table = "n = '2..=500'; m = '1..=500'; s = '0..n'; t = '0..n except s'; \
        e = { each = ['0..n', '0..n', '0..=10^9'], is = ['simple', 'directed'] }";
    let reads = "n: usize, m: usize, s: usize, t: usize, e: [(usize, usize, u64); m]";
    let recipes = Recipes::new(&limits(reads, table).unwrap(), 1);
    let mut funnels = recipes.themes();
    funnels.retain(|it| recipes.describe(it).contains("one hub"));
    let starts = funnels
        .iter()
        .map(|it| number(&recipes.make(it, 1.0).unwrap().input[2]));
    assert_eq!(starts.min(), Some(0));
}
