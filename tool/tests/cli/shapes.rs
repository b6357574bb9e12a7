//! Shapes of real solutions on real cases, limits guessed from them, and the warning in `bonsai test`.

use std::path::Path;

use bonsai::base::files;
use bonsai::input::from_samples;
use bonsai::input::model::format::Format;
use bonsai::input::model::limits::Missing;
use bonsai::input::model::text;
use bonsai::input::model::value::Input;
use bonsai::workspace::problem::Spec;

use crate::support::{Sandbox, shared_data, shipped_cases, shipped_problems};

/// The block for a problem with no limits, once it is shown to be valid and to admit the samples.
fn guessed(format: &Format, samples: &[Input]) -> String {
    let error = Spec::default().limits(format).unwrap_err();
    let block = from_samples::limits::block(
        format,
        &error.downcast::<Missing>().unwrap().variables,
        samples,
    );
    let spec: Spec = toml_edit::de::from_str(&block).expect(&block);
    let limits = spec.limits(format).expect(&block);
    for sample in samples {
        limits.check(sample).expect(&block);
    }
    block
}

#[test]
fn every_shipped_batch_problem_reads_each_sample_line_by_line_and_writes_it_back() {
    let data = shared_data();
    for problem in shipped_problems() {
        if problem.spec().unwrap().interactor.is_some() {
            continue;
        }
        let (id, own) = (&problem.id, shipped_cases(&problem.cases_dir));
        let spec = problem.spec().unwrap();
        let format = spec.input_format(&problem.source, &own).unwrap();
        let mut folders = vec![problem.cases_dir.clone()];
        for kind in ["samples", "classic", "library-checker"] {
            let name = id.trim_start_matches("lc_");
            folders.extend(data.iter().map(|data| data.join(kind).join(name)));
        }
        folders.retain(|folder| folder.is_dir());
        let mut samples = Vec::new();
        for case in folders.iter().flat_map(|folder| shipped_cases(folder)) {
            let given = files::read_text(&case.input).unwrap();
            let place = case.input.display().to_string();
            let sample = text::parse_by_lines(&format, &given).expect(&place);
            let written = text::write(&format, &sample);
            // Some judges leave a space at a line's end, or a blank line at the input's.
            let lines = given.trim_end().lines().map(str::trim_end);
            assert!(lines.eq(written.trim_end().lines()), "{place}:\n{written}");
            samples.push(sample);
        }
        assert!(!samples.is_empty(), "{id}");
        guessed(&format, &samples);
    }
}

#[test]
fn limits_are_guessed_from_the_samples() {
    let queries = r#"input! { n: u8, q: u8 } for _ in 0..q { input! { t: u8 } match t {
        1 => { input! { x: Usize1 } } 2 => { input! { x: f64 } } _ => { input! { s: [String] } } } }"#;
    for (code, sample, expected) in [
        (
            "input! { n: usize, a: [i32; n], p: [usize; n], e: [(u8, u8, u8); n - 1] }",
            "4  7 -5 0 2  3 0 2 1  1 2 9  4 2 8  2 3 9",
            r#"n = "1..=4"
               a = "-5..=7"
               p = { each = "0..n", is = "permutation" }
               e = { each = ["1..=n", "1..=n", "1..=9"], is = "tree" }"#,
        ),
        (
            "input! { n: usize, m: usize, e: [(Usize1, Usize1); m] }",
            "4 3  1 2  2 3  3 1",
            r#"n = "1..=4"
               m = "1..=3"
               e = "1..=n""#,
        ),
        (
            "input! { w: usize, h: usize, g: [Chars; h], _: String, c: [[char]; 1] }",
            r#"2 2 -# ". words 2 \ x"#,
            r##"w = "1..=2"
               h = "1..=2"
               g = { alphabet = '"#.-', length = "w" }
               _ = { alphabet = "a-z", length = "1..=5" } # line 1
               c = { each = { each = { alphabet = '\x' }, length = "1..=2" } }"##,
        ),
        (
            queries,
            "5 2  1 3  2 -2.5",
            r#"n = "1..=5"
               q = "1..=2"
               t = "1..=2"
               x = "1..=n"
               x_2 = "-3.0..=1.0" # line 2
               s = { each = { alphabet = "a-z", length = "1..=10" }, length = "1..=10" } # line 2, in no sample"#,
        ),
    ] {
        let shape = Format::of_code(&format!("fn main() {{ {code} }}"), Path::new("a.rs")).unwrap();
        let block = guessed(&shape, &[text::parse(&shape, sample).unwrap()]);
        assert!(block.starts_with("[input]\n# A guess"), "{block}");
        assert!(
            block.lines().skip(2).eq(expected.lines().map(str::trim)),
            "{block}"
        );
        guessed(&shape, &[]);
    }
}

#[test]
fn test_warns_of_cases_that_break_the_limits() {
    let solution =
        "fn main() {\n proconio::input! { n: usize, a: [u8; n] }\n println!(\"{}\", a.len()); }";
    let limits = "[input]\nn = '1..=2'\na = '1..=9'\n";
    let sandbox = Sandbox::with_crates()
        .solution("limited", solution)
        .file("testcases/limited/problem.toml", limits)
        .case("limited/good", "\u{feff}2\r\n1 9", "2\n")
        .case("limited/long", "1\n1 2\n", "1\n")
        .case("limited/zeros", "2\n0 0\n", "2\n")
        .case(
            "limited/huge",
            format!("1\n0{}", " ".repeat(8 << 20)),
            "1\n",
        );
    let warnings = |count: usize| {
        let run = sandbox.run("test limited --json").status(0);
        assert_eq!(
            run.stderr.matches("warning:").count(),
            count,
            "{}",
            run.stderr
        );
        run.verdicts("AC AC AC AC")
    };
    warnings(3)
        .stderr_has("huge.in was not checked against the limits")
        .stderr_has("long.in is not what the solution reads: line 2: `2` is left over after `a`")
        .stderr_has("zeros.in breaks the limits: `a[0]` is 0");

    sandbox.write("testcases/limited/problem.toml", "[input]\nn = '1..=2'\n");
    warnings(1).stderr_has("no limit for `a`");
    sandbox.write("testcases/limited/problem.toml", limits.replace("9", "?"));
    warnings(1).stderr_has("problem.toml");
    sandbox.write(
        "problems/limited.rs",
        solution.replace("; n]", "; n.abs_diff(0)]"),
    );
    warnings(1).stderr_has("limited.rs:2: cannot tell the input's shape");
    sandbox.write("testcases/limited/problem.toml", "");
    warnings(0);
}
