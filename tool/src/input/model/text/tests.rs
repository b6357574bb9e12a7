use std::path::Path;

use super::{parse, write};
use crate::input::model::format::Format;

fn format(code: &str) -> Format {
    Format::of_code(&format!("fn main() {{ {code} }}"), Path::new("a.rs")).unwrap()
}

#[test]
fn tokens_are_laid_out_as_a_judge_would() {
    let queries = r#"input! { n: u8, q: u8 } for _ in 0..q { input! { t: String }
        match &*t { "add" => { input! { s: Chars, a: [u8; n] } } _ => {} } }"#;
    for (code, text) in [
        (
            "input! { n: usize, x: f64, a: [i8; n], k: u8 }",
            "2 0.5\n-1 7\n3\n",
        ),
        (
            "input! { n: usize, a: [u8; n], b: [(u8, u8); n], k: u8 }",
            "0\n\n1\n",
        ),
        (
            "input! { n: u8, s: Chars, t: String, c: [char; 2] }",
            "1\nab\né\nx y\n",
        ),
        (
            "input! { g: [Bytes; 2], m: [[u8; 2]; 2] }",
            ".#\n#.\n1 2\n3 4\n",
        ),
        (
            "input! { a: [u8], b: [(char, [u8])] }",
            "2\n5 6\n2\nx 0\ny 2 1 1\n",
        ),
        (
            "input! { t: u8 } for _ in 0..t { input! { n: usize, a: [u8; n] } }",
            "2\n1\n5\n2\n6 7\n",
        ),
        (queries, "2 2\nadd ab 1 2\npop\n"),
        (
            "while !is_stdin_empty() { input! { a: u8, b: u8 } }",
            "1 2\n3 4\n",
        ),
        (
            "loop { input! { a: u8, b: u8 } if a == 0 && b == 0 { break } }",
            "1 2\n0 4\n0 0\n",
        ),
        (
            "loop { input! { n: u8 } if n == 0 { break } input! { k: u8, s: Chars } }",
            "1 2\nab\n0\n",
        ),
    ] {
        let format = format(code);
        let untidy = format!("\u{feff} {}", text.replace(['\n', ' '], "\t\r\n"));
        assert_eq!(write(&format, &parse(&format, &untidy).unwrap()), text);
    }
}

#[test]
fn an_error_gives_the_line_and_names_the_variable() {
    let grid = format("input! { n: Usize1, g: [[u8; 2]; n - 1], c: char }");
    let rows = format("input! { h: usize, w: usize, g: [[u8; w]; h] }");
    let query = format("input! { t: u8 } match t { 1 => { input! { x: f32 } } _ => panic!() }");
    for (format, text, error) in [
        (&grid, "", "line 1: the input ends before `n`"),
        (&grid, "3\n1\n", "line 2: the input ends before `g[0][1]`"),
        (
            &grid,
            "3\n1 x\x1b",
            "line 2: `g[0][1]` is `x\\u{1b}`, which is not an integer",
        ),
        (
            &grid,
            "3\n256",
            "line 2: `g[0][0]` is `256`, which is not in its type's range, 0..=255",
        ),
        (
            &grid,
            "1",
            "line 1: the length of `g` is negative or too large",
        ),
        (
            &grid,
            "2\nab",
            "line 2: `c` is `ab`, which is not one character",
        ),
        (&grid, "2\na\nb", "line 3: `b` is left over after `c`"),
        (
            &grid,
            "2\na\nb c",
            "line 3: 2 tokens are left over after `c`, from `b` on",
        ),
        (
            &rows,
            "1000000000000 1000000000000 1",
            "line 1: the input ends before `g[0][1]`",
        ),
        (
            &rows,
            "1000000000000 0",
            "line 1: `g` has over 1000000 empty rows",
        ),
        (&query, "2", "line 1: `t` is none of 1"),
        (&query, "1 y", "line 1: `x` is `y`, which is not a number"),
    ] {
        assert_eq!(parse(format, text).unwrap_err().to_string(), error);
    }
}

#[test]
fn line_breaks_are_learnt_from_the_samples() {
    let cases = "input! { t: u8 } for _ in 0..t { input! { n: usize, a: [u8; n] } }";
    for (code, samples, other) in [
        ("input! { n: u8, m: u8 }", &["1\n2\n"][..], "3\n4\n"),
        (
            "input! { n: usize, a: [u8; n] }",
            &["1\n5\n", "2\n5\n6\n"],
            "3\n1\n2\n3\n",
        ),
        ("input! { n: usize, a: [u8; n] }", &["1\n5\n"], "3\n1 2 3\n"),
        (
            "input! { n: u8, s: Chars, t: String }",
            &["1 a b"],
            "2 c d\n",
        ),
        (
            "input! { a: [u8], k: u8 }",
            &["2 7 7\r\n1\r\n", "x"],
            "0\n4\n",
        ),
        (
            "input! { n: usize, p: [(u8, u8); n] }",
            &["2\n1 2 3 4\n"],
            "3\n1 2 3 4 5 6\n",
        ),
        (
            "input! { n: usize, a: [u8; n], k: u8 }",
            &["0\n\n1\n", "0\n1\n"],
            "1\n2\n3\n",
        ),
        (
            "input! { n: u8 } for _ in 0..n { input! { x: u8 } }",
            &["2\n1 2\n"],
            "3\n1 2 3\n",
        ),
        (cases, &["2\n\n1 5\n\n2 6 7\n"], "3\n\n0\n\n1 1\n\n1 2\n"),
    ] {
        let mut format = format(code);
        super::learn_lines(&mut format, samples);
        let input = parse(&format, &other.replace('\n', " ")).unwrap();
        assert_eq!(write(&format, &input), other, "{code}");
    }
}
