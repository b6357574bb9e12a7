use super::number::MAX_LENGTH;
use super::*;
use crate::base::random::Random;

const MODES: [Mode; 4] = [Mode::Exact, Mode::Lines, Mode::Tokens, Mode::Float];

fn by(mode: Mode) -> Comparison {
    Comparison {
        mode,
        ..Comparison::default()
    }
}

fn findings(mode: Mode, expected: &str, actual: &str) -> Findings {
    by(mode)
        .compare(expected.as_bytes(), actual.as_bytes())
        .unwrap()
}

/// The same rules on whole texts, worked out the slow way.
fn agree_naively(comparison: Comparison, expected: &str, actual: &str) -> bool {
    let [a, b] = [expected, actual].map(|text| match comparison.ignore_case {
        true => text.to_ascii_lowercase(),
        false => text.to_owned(),
    });
    let lines = |text: &str| -> Vec<String> {
        text.trim_end()
            .lines()
            .map(|line| line.trim_end().into())
            .collect()
    };
    let close = |(a, b): (&&str, &&str)| match (a.parse::<f64>(), b.parse::<f64>()) {
        (Ok(a), Ok(b)) if a.is_finite() && b.is_finite() => {
            let error = (a - b).abs();
            let allowed = comparison.tolerance + 1e-15;
            error <= allowed || error <= allowed * a.abs()
        }
        _ => a == b,
    };
    let [x, y] = [&a, &b].map(|text| text.split_whitespace().collect::<Vec<_>>());
    match comparison.mode {
        Mode::Exact => a == b,
        Mode::Lines => lines(&a) == lines(&b),
        Mode::Tokens => x == y,
        Mode::Float => x.len() == y.len() && x.iter().zip(&y).all(close),
    }
}

/// Hands out a text in pieces of the given size, so that every rule meets the end of a block.
struct Pieces<'a>(&'a [u8], u64);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1).read(buffer)
    }
}

#[test]
fn random_edits_are_judged_as_by_comparing_whole_texts() {
    let parts = [
        " ", " ", "\n", "\n", "\r\n", "\t", "\x0b", "a", "A", "é", "0", "1", "9", "10", "1.04",
        ".", "-", "e", "E", "inf",
    ];
    let mut random = Random::new(2026);
    let mut below = |bound| random.index(bound);
    let mut agreements = [0; 4];
    for _ in 0..20_000 {
        let mut text: Vec<_> = (0..below(8)).map(|_| parts[below(parts.len())]).collect();
        let expected = text.concat();
        for _ in 0..=below(2) {
            let start = below(text.len() + 1);
            let end = text.len().min(start + below(2));
            text.splice(start..end, (0..below(2)).map(|_| parts[below(parts.len())]));
        }
        let actual = text.concat();
        for (mode, agreements) in MODES.into_iter().zip(&mut agreements) {
            let comparison = Comparison {
                mode,
                ignore_case: below(2) == 0,
                tolerance: 0.1,
            };
            let [a, b] = [&expected, &actual].map(|text| Pieces(text.as_bytes(), 1 << below(5)));
            let agree = comparison.compare(a, b).unwrap().difference.is_none();
            assert_eq!(
                agree,
                agree_naively(comparison, &expected, &actual),
                "{comparison:?} {expected:?} {actual:?}"
            );
            *agreements += usize::from(agree);
        }
    }
    assert!(
        agreements.is_sorted_by(|a, b| a + 100 < *b),
        "each mode must be seen to forgive more: {agreements:?}"
    );
}

#[test]
fn the_difference_is_placed_in_each_text() {
    let find = |mode, a, b| {
        findings(mode, a, b)
            .difference
            .map(|at| (at.expected, at.actual))
    };
    assert_eq!(find(Mode::Lines, "1\n23\n", "1 \r\n24\n"), Some((3, 5)));
    assert_eq!(find(Mode::Lines, "1\n2\n", "1"), Some((2, 1)));
    assert_eq!(find(Mode::Tokens, "1 2", "1\n\n3"), Some((2, 3)));
    assert_eq!(find(Mode::Float, "1 2.5", "1.0 2.6"), Some((4, 6)));
}

#[test]
fn only_finite_decimals_get_the_tolerance() {
    for (expected, actual, agree) in [
        ("0.5", ".5000009", true),
        ("0.5", "0.500002", false),
        ("5e9", "+5000004000.", true),
        ("0", "-0.0", true),
        ("nan", "nan", true),
        ("1", "NaN", false),
        ("inf", "1e999", false),
        ("16", "0x10", false),
        ("1.5", "1,5", false),
    ] {
        let found = findings(Mode::Float, expected, actual);
        assert_eq!(found.difference.is_none(), agree, "{expected} {actual}");
    }
}

#[test]
fn an_error_of_exactly_the_tolerance_passes_and_a_little_more_does_not() {
    let mut random = Random::new(12);
    for _ in 0..3000 {
        // Worked out in whole numbers, in units of 1e-13.
        let digits = [4, 6, 9][random.index(3)];
        let size = [1000, 1_000_000][random.index(2)];
        let expected = random.index(size) as i64 * 10i64.pow(10);
        let allowed = expected.max(10i64.pow(13)) / 10i64.pow(digits);
        let [side, sign] = [(); 2].map(|()| [-1, 1][random.index(2)]);
        let comparison = Comparison {
            tolerance: format!("1e-{digits}").parse().unwrap(),
            ..by(Mode::Float)
        };
        for (error, passes) in [(allowed, true), (allowed + allowed / 1000, false)] {
            let [a, b] = [expected, expected + side * error].map(|n| format!("{}e-13", sign * n));
            let found = comparison.compare(a.as_bytes(), b.as_bytes()).unwrap();
            assert_eq!(found.difference.is_none(), passes, "{a} {b} {digits}");
        }
    }
    assert_eq!(findings(Mode::Float, "0.3", "0.300001").difference, None);
}

#[test]
fn integers_that_pass_only_by_the_tolerance_are_pointed_out() {
    for (expected, actual, place) in [
        ("0.5 1000000007", "0.5 1000000008", Some(13)),
        ("100000000000000000001", "100000000000000000002", Some(20)),
        ("1000000007", "1000000007.5", None),
        ("7 0", "+07 -0", None),
    ] {
        let found = findings(Mode::Float, expected, actual);
        assert_eq!(found.difference, None);
        assert_eq!(
            found.unequal_integers.map(|at| at.actual),
            place,
            "{actual}"
        );
    }
}

#[test]
fn a_token_too_long_for_a_number_is_compared_as_text() {
    let one = |length: usize| format!("1.{}", "0".repeat(length - 2));
    let agree = |a: &str, b: &str| findings(Mode::Float, a, b).difference.is_none();
    assert!(agree("1", &one(MAX_LENGTH)));
    assert!(!agree("1", &one(MAX_LENGTH + 1)));
    let long = one(100_000);
    assert!(agree(&format!("{long} 2"), &format!("{long}\n2.0")));
    assert!(!agree(&format!("{long}1"), &format!("{long}2")));
    // An endless token is given up on, not collected.
    let found = by(Mode::Float)
        .compare(&b"1"[..], io::repeat(b'1'))
        .map(|findings| findings.difference);
    assert!(found.unwrap().is_some());
}
