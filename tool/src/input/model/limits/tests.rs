use anyhow::Result;

use super::{Limits, Missing};
use crate::input::model::format::Format;
use crate::input::model::text;

/// `reads` is the inside of one `input!`, or the body of `main`. A `;` parts the lines of `table`.
pub fn limits(reads: &str, table: &str) -> Result<Limits> {
    let code = match reads.contains("input!") {
        true => format!("fn main() {{ {reads} }}"),
        false => format!("fn main() {{ input! {{ {reads} }} }}"),
    };
    let format = Format::of_code(&code, "a.rs".as_ref()).unwrap();
    let entries = toml_edit::de::from_str(&table.replace(';', "\n")).unwrap();
    Limits::new(&format, &entries, "problem.toml".as_ref())
}

/// Each case is an input, and a part of the complaint about it or nothing.
#[track_caller]
fn judges(reads: &str, table: &str, cases: &[(&str, &str)]) {
    let limits = limits(reads, table).unwrap();
    for (input, complaint) in cases {
        let verdict = limits.check(&text::parse(limits.format(), input).unwrap());
        let said = verdict
            .err()
            .map(|violation| violation.message)
            .unwrap_or_default();
        assert!(
            said.contains(complaint) && said.is_empty() == complaint.is_empty(),
            "{input}: {said:?}"
        );
    }
}

#[test]
fn arithmetic_follows_the_usual_rules() {
    for (text, value) in [
        ("2*10^5", 200_000),
        ("2.5e3 + 1_0", 2510),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("9-3-2", 4),
        ("7/2*2 + 7%4", 9),
        ("min(5, 3, 4) * max(1, -(2))", 3),
    ] {
        let [right, wrong] = [value, value + 1].map(|number| number.to_string());
        judges(
            "x: i64",
            &format!("x = '{text}'"),
            &[(&right, ""), (&wrong, "outside")],
        );
    }
}

#[test]
fn a_violation_names_the_place_and_the_limit() {
    let table = "n = '2..=9 step 2'; a = ['l: 0..n', '-1, l..n except 3']";
    judges(
        "n: usize, a: [(usize, i32); 2]",
        table,
        &[
            ("6 0 -1 5 5", ""),
            ("5 0 0 0 0", "`n` is 5, outside 2..=9 step 2"),
            ("6 0 0 6 -1", "`a[1].0` is 6, outside l: 0..n when n = 6"),
            ("6 2 1 0 0", "`a[0].1` is 1"),
            ("6 2 3 0 0", "`a[0].1` is 3"),
        ],
    );
    judges(
        "s: Chars, x: f64",
        "s = { alphabet = 'a-c-', length = '2..4', is = 'sorted' }; x = '0..1.5'",
        &[
            ("-ac 0", ""),
            ("a 0", "has length 1"),
            ("ad 0", "'d'"),
            ("ba 0", "not sorted"),
            ("ab 1.5", "`x` is 1.5"),
        ],
    );
    let cases = "input! { t: usize } for _ in 0..t { input! { n: usize } }";
    judges(
        cases,
        "t = '1..=9'; n = { each = '1..=9', total = 10 }",
        &[
            ("2 9 1", ""),
            ("2 9 2", "total to 11, above 10, in round 2"),
        ],
    );
}

#[test]
fn broken_promises_are_found() {
    let array = |limit: &str, cases| {
        judges(
            "n: usize, a: [i32; n]",
            &format!("n = '0..=9'; a = {{ {limit} }}"),
            cases,
        )
    };
    array(
        "each = '1..=3', is = 'permutation'",
        &[
            ("3 2 3 1", ""),
            ("2 1 2", "has 3"),
            ("3 1 2 1", "[0] equals [2]"),
        ],
    );
    array(
        "each = '-9..=9', is = 'sorted'",
        &[("3 -2 -2 1", ""), ("2 1 -2", "not sorted")],
    );
    array(
        "each = '0..=9', sum = 'n'",
        &[("2 0 2", ""), ("2 1 2", "adds up to 3")],
    );
    array(
        "each = '0..=n', is = 'parents'",
        &[("2 2 0", ""), ("2 2 1", "connect")],
    );

    let graph = |is: &str, cases| {
        let table = format!("n = '1..=10^18'; m = '0..=9'; e = {{ each = '1..=n', is = {is} }}");
        judges("n: usize, m: usize, e: [(usize, usize); m]", &table, cases);
    };
    graph(
        "'tree'",
        &[
            ("1 0", ""),
            ("3 1 1 2", "tree on 3"),
            ("4 3 1 2 2 3 3 1", "connect"),
        ],
    );
    graph(
        "'simple'",
        &[("2 1 2 2", "self-loop"), ("2 2 1 2 2 1", "repeats")],
    );
    graph(
        "['simple', 'directed']",
        &[("2 2 1 2 2 1", ""), ("2 2 1 2 1 2", "repeats")],
    );
    graph(
        "'connected'",
        &[
            ("3 3 3 1 1 1 2 1", ""),
            ("999999999999999999 1 1 2", "connect"),
        ],
    );
    graph(
        "'dag'",
        &[
            ("3 3 3 1 3 1 1 2", ""),
            ("3 3 3 1 1 2 2 1", "cycle"),
            ("1 1 1 1", "cycle"),
        ],
    );

    judges(
        "n: usize, c: [(u8, u8); n]",
        "n = '1..=9'; c = { each = '0..=9', is = 'binary tree' }",
        &[
            ("3 3 0 0 0 0 2", ""),
            ("2 0 0 1 0", "root"),
            ("2 2 2 0 0", "second parent"),
            ("3 0 0 3 0 2 0", "not one"),
            ("1 2 0", "beyond"),
        ],
    );
    judges(
        "a: [u8; 3], b: [u8; 3]",
        "a = { each = '1..=3', is = 'distinct' }; b = { each = '1..=4', is = 'inorder', preorder = 'a' }",
        &[
            ("1 2 3 2 1 3", ""),
            ("1 2 3 3 1 2", "not traversals"),
            ("1 2 3 1 2 4", "not traversals"),
        ],
    );
    judges(
        "a: [[u8; 2]; 2]",
        "a = { each = '1..=9', is = 'symmetric', diagonal = 0 }",
        &[
            ("0 4 4 0", ""),
            ("0 4 5 0", "not symmetric"),
            ("0 4 4 1", "`a[1][1]` is 1"),
            ("0 0 0 0", "`a[0][1]` is 0"),
        ],
    );
}

#[test]
fn absent_limits_are_listed_in_order() {
    let error = limits("n: usize, k: usize, a: [u8; n]", "k = '1..=n'").unwrap_err();
    assert_eq!(error.downcast::<Missing>().unwrap().variables, ["n", "a"]);
}

#[test]
fn a_wrong_limit_gets_the_file_the_variable_and_the_fix() {
    let nested = format!("'{}1{}'", "(".repeat(100_000), ")".repeat(100_000));
    for (limit, advice) in [
        ("'9..=1'", "is empty"),
        ("'1..1'", "is empty"),
        ("'1 except 1'", "leaves no value"),
        ("'1..=later'", "put the bound on the later variable"),
        ("'1..=cuont'", "did you mean `count`?"),
        ("'1..=256'", "ends at 255"),
        ("'1..=3*count'", "reaches 300 when count = 100"),
        ("'-1..=9'", "starts at 0"),
        ("'1..=10^10^10'", "passes 4e37"),
        ("'1..=9/(count-1)'", "divides by zero when count = 1"),
        ("'1..=1e99'", "at most 38 digits"),
        ("'0.5..=2'", "not a whole number"),
        ("'1..=2count'", "`2*n`"),
        ("'1..=1,000'", "`200_000`"),
        ("'1..'", "ends too early"),
        ("'1 ≤ 9'", "cannot be read from `≤ 9`"),
        ("'1..=9 step 0'", "positive"),
        (&nested, "at most 300 characters"),
        ("true", "in quotes"),
        ("['1', '2']", "fields of a tuple"),
        ("{ eahc = '1' }", "did you mean `each`?"),
        ("{ each = '1', length = '1' }", "`length` does not apply"),
        ("{ each = '1', is = 'distnct' }", "did you mean `distinct`?"),
        ("{ each = '1', is = 'tree' }", "an edge's ends"),
        (
            "{ each = '1', is = 'sorted', sum = 1 }",
            "do not go together",
        ),
        (
            "{ each = '1', is = 'inorder', preorder = 'count' }",
            "earlier array",
        ),
    ] {
        let table = format!("count = '1..=100'; a = {limit}; later = 1");
        let error = limits("count: usize, a: [u8; count], later: u8", &table)
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with("problem.toml: `a` under [input]: ") && error.contains(advice),
            "{error}"
        );
    }
    for (reads, table, advice) in [
        ("count: u8", "cuont = 1", "did you mean `count`?"),
        ("s: String", "s = '1..=9'", "a string needs"),
        (
            "s: String",
            "s = { alphabet = 'a-z', length = '0..=9' }",
            "empty string",
        ),
        ("c: char", "c = { alphabet = 'z-a' }", "backwards"),
        ("c: char", "c = { alphabet = 'a b' }", "no spaces"),
        ("a: [u8]", "a = '1..=9'", "length ="),
        (
            "p: (u8, u8)",
            "p = ['1', '2', '3']",
            "2 fields but 3 limits",
        ),
        ("x: f64", "x = '1.0..=0.5'", "is empty"),
    ] {
        let error = limits(reads, table).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
