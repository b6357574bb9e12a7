//! Comparing outputs: against Kattis's own validator, and on files as they come.

use std::fs::{self, File};

use bonsai::base::files;
use bonsai::judging::compare::Comparison;
use bonsai::workspace::problem::Mode;

use crate::support::{ECHO, Sandbox, shared_data};

/// The comparison that means the same as these flags of Kattis's default validator, if one does.
fn from_kattis(flags: &str) -> Option<Comparison> {
    let mut comparison = Comparison {
        mode: Mode::Tokens,
        ignore_case: true,
        tolerance: 0.0,
    };
    let mut flags = flags.split_whitespace();
    while let Some(flag) = flags.next() {
        match (flag, comparison.mode) {
            ("case_sensitive", _) => comparison.ignore_case = false,
            ("space_change_sensitive", Mode::Tokens) => comparison.mode = Mode::Exact,
            ("float_tolerance", Mode::Tokens) => {
                comparison.mode = Mode::Float;
                comparison.tolerance = flags.next().unwrap().parse().unwrap();
            }
            _ => return None,
        }
    }
    Some(comparison)
}

#[test]
fn kattis_validator_tests_get_the_same_verdicts() {
    let Some(data) = shared_data() else { return };
    let (mut agreed, mut beyond_our_options) = (0, Vec::new());
    let folders = files::list(&data.join("default-validator")).unwrap();
    for folder in folders.iter().filter(|path| path.is_dir()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let flags = fs::read_to_string(folder.join("args.txt")).unwrap_or_default();
        let Some(comparison) = from_kattis(&flags) else {
            beyond_our_options.push(name);
            continue;
        };
        let [expected, actual] =
            ["judge.ans", "user.out"].map(|file| File::open(folder.join(file)).unwrap());
        let difference = comparison.compare(expected, actual).unwrap().difference;
        let status = fs::read_to_string(folder.join("expected_exit_code.txt")).unwrap();
        assert_eq!(difference.map_or("42", |_| "43"), status.trim(), "{name}");
        agreed += 1;
    }
    assert_eq!(agreed, 16);
    // docs/development/testing.md names these too.
    assert_eq!(
        beyond_our_options,
        [
            "test_combined_flags_ac",
            "test_combined_flags_wa",
            "test_float_abs_tol_ac",
            "test_float_abs_tol_wa",
            "test_float_rel_tol_ac",
            "test_float_rel_tol_wa",
            "test_float_rocket_wa",
            "test_float_zero_judge_wa",
        ]
    );
}

#[test]
fn every_mode_gives_the_clean_files_verdict_however_the_answer_was_saved() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}é\r\n2\r\n"
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let sandbox = Sandbox::new().solution("a", ECHO);
    let mut cases = 0..;
    for (printed, saved) in [
        ("é".as_bytes(), "\u{feff}é\n2\n".into()),
        ("é".as_bytes(), "é\r\n2".into()),
        ("é".as_bytes(), utf16(u16::to_le_bytes)),
        ("é".as_bytes(), utf16(u16::to_be_bytes)),
        (b"\xe9", b"\xe9\r\n2\r\n".into()),
    ] {
        for (last_line, case) in [b"\n2\n", b"\n3\n"].into_iter().zip(&mut cases) {
            sandbox.write(
                &format!("testcases/a/{case}.in"),
                [printed, last_line].concat(),
            );
            sandbox.write(&format!("testcases/a/{case}.out"), &saved);
        }
    }
    for mode in ["exact", "lines", "tokens", "float"] {
        sandbox.write("testcases/a/problem.toml", format!("compare = '{mode}'"));
        sandbox.run("test --json").verdicts(&["AC WA"; 5].join(" "));
    }
}

#[test]
fn one_wrong_line_in_a_million_is_shown() {
    let expected: String = (0..1_000_000).map(|n| format!("{n}\n")).collect();
    let printed = expected.replace("\n765432\n", "\nastray\n");
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", printed, expected);
    let run = sandbox.run("test").status(1);
    run.stdout_has("765433 │ 765432")
        .stdout_has("765433 │ astray");
}

#[cfg(unix)]
#[test]
fn a_difference_that_the_eye_misses_is_named() {
    for (printed, expected, words) in [
        (
            "1 2",
            "1\u{a0}2".as_bytes(),
            "the expected output has a no-break space (U+00A0)",
        ),
        ("1 2", "1 2 \u{200b}".as_bytes(), "1 2 \\u{200b}"),
        (
            "1\u{3000}2",
            b"1 2",
            "the output has an unusual space (U+3000)",
        ),
        ("-1", "\u{2212}1".as_bytes(), "a typographic dash (U+2212)"),
        ("NO", "N\u{41e}".as_bytes(), "expected U+041E, found U+004F"),
        ("가", b"\xb0\xa1", "the expected output is not UTF-8"),
    ] {
        Sandbox::without_workspace()
            .file("1.in", printed)
            .file("1.out", expected)
            .run("test --cmd cat --cases .")
            .status(1)
            .stdout_has(words);
    }
}

#[cfg(unix)]
#[test]
fn an_output_exactly_the_tolerance_away_passes() {
    let sandbox = Sandbox::without_workspace().file("problem.toml", "tolerance = 1e-6");
    let pairs = [
        ("0.300001", "0.3"),
        ("300.0003", "300"),
        ("0.3000011", "0.3"),
    ];
    for (number, (printed, expected)) in pairs.into_iter().enumerate() {
        sandbox.write(&format!("{number}.in"), printed);
        sandbox.write(&format!("{number}.out"), expected);
    }
    (sandbox.run("test --json --cmd cat --cases .")).verdicts("AC AC WA");
}
