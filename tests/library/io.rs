use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::panic::{catch_unwind, UnwindSafe};

use algo::io::{Input, Output, U64};
use itertools::Itertools;
use proconio::source::{once::OnceSource, Source};
use proconio::{input, read_value};

use crate::rng::Rng;

/// Each token, and whether the source called itself empty, asked at random moments.
fn drain<R: BufRead>(mut source: impl Source<R>, seed: u64) -> Vec<(Option<bool>, Option<String>)> {
    let mut rng = Rng(seed);
    let mut step = || {
        let empty = (rng.below(3) == 0).then(|| source.is_empty());
        (empty, source.next_token().map(str::to_owned))
    };
    (0..40).map(|_| step()).collect()
}

/// The value, or the message of the panic.
fn outcome(read: impl FnOnce() -> u64 + UnwindSafe) -> Result<u64, String> {
    catch_unwind(read).map_err(|panic| *panic.downcast().unwrap())
}

/// Both sides of each power of ten, the largest value, and random values of every length.
fn numbers() -> Vec<u64> {
    let rng = &mut Rng(1);
    let edges = (0..20).flat_map(|k| [10_u64.pow(k) - 1, 10_u64.pow(k)]);
    let random = (0..20_000).map(|i| {
        rng.below(1);
        rng.0 >> (i % 64)
    });
    edges.chain([u64::MAX]).chain(random).collect()
}

#[test]
fn tokens_are_proconios_wherever_a_block_ends() {
    let pieces = "7|-12|abcdefg|12345678|!|~|é|木|\0|\x1f|\x7f| | |\n|\r\n|\t|\x0b|\x0c|\u{a0}|\u{3000}|\n\u{feff}";
    let pieces = pieces.split('|').collect_vec();
    let rng = &mut Rng(1);
    for seed in 0..5000 {
        let text: String = (0..rng.below(50))
            .map(|_| pieces[rng.below(pieces.len())])
            .collect();
        let saved = ["", "\u{feff}"][rng.below(2)].to_owned() + &text;
        let reader = BufReader::with_capacity(1 + rng.below(100), saved.as_bytes());
        let expected = drain(OnceSource::from(&*text), seed);
        assert_eq!(drain(Input::new(reader), seed), expected, "{saved:?}");
    }
}

#[test]
fn a_line_is_read_without_waiting_for_the_next() {
    struct Silent;
    impl Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("this read would wait for ever");
        }
    }
    for sent in ["1 22\r\n", "1 22\n ", "1\n22\n33"] {
        let reader = BufReader::new(sent.as_bytes().chain(Silent));
        input! { from Input::new(reader), pair: (u8, u8) }
        assert_eq!(pair, (1, 22), "{sent:?}");
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct Interrupted(bool);
    impl Read for Interrupted {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            match std::mem::take(&mut self.0) {
                true => Err(ErrorKind::Interrupted.into()),
                false => Ok(0),
            }
        }
    }
    let text = "1 22\n333\n";
    for at in 0..=text.len() {
        let (before, after) = text.as_bytes().split_at(at);
        let reader = BufReader::new(before.chain(Interrupted(true)).chain(after));
        let expected = drain(OnceSource::from(text), 1);
        assert_eq!(drain(Input::new(reader), 1), expected, "at {at}");
    }
}

#[test]
fn the_widest_integers_are_read_however_the_file_was_saved() {
    let values = (i128::MIN, i128::MAX, u128::MAX, u64::MAX);
    let lines = format!("{} {}\n{} {}\n", values.0, values.1, values.2, values.3);
    let windows = format!("\u{feff}{}", lines.replace('\n', "\r\n"));
    for text in [&lines, lines.trim_end(), &windows, windows.trim_end()] {
        for block in 1..=text.len() {
            let mut source = Input::new(BufReader::with_capacity(block, text.as_bytes()));
            input! { from &mut source, read: (i128, i128, u128, U64) }
            assert_eq!(read, values, "{text:?} in blocks of {block}");
            assert!(source.is_empty());
        }
    }
}

#[test]
fn u64_reads_numbers_of_every_length() {
    let numbers = numbers();
    let text = numbers.iter().join(" ");
    input! { from Input::new(text.as_bytes()), read: [U64; numbers.len()] }
    assert_eq!(read, numbers);
}

#[test]
fn odd_and_missing_tokens_get_proconios_value_or_message() {
    let odd = [
        "",
        " \n",
        "+5",
        "-0",
        "000000000000000000000007",
        "18446744073709551616",
        "99999999999999999999",
        "+12345678",
        "-12345678",
        "\n\u{feff}5",
        "\n\u{feff}",
    ];
    let spoiled = (0..18)
        .cartesian_product(['/', ':', 'a', '\0', 'é'])
        .map(|(at, bad)| format!("{}{bad}{}", "9".repeat(at), "0".repeat(17 - at)));
    for text in odd.map(String::from).into_iter().chain(spoiled) {
        assert_eq!(
            outcome(|| read_value!(from Input::new(text.as_bytes()), U64)),
            outcome(|| read_value!(from OnceSource::from(&*text), u64)),
        );
    }
}

#[test]
fn lines_are_what_std_would_print() {
    let (numbers, signed) = (numbers(), [i128::MIN, -1, 0, 1 << 64, i128::MAX]);
    let fours = (0..10_000_usize).map(|n| n * 10_001);
    let mut printed = Vec::new();
    let mut output = Output::new(&mut printed);
    output.line(numbers.iter().copied());
    output.line(signed);
    output.line(0..0);
    writeln!(output, "Yes").unwrap();
    output.line(fours.clone());
    drop(output);
    let expected = format!(
        "{}\n{}\n\nYes\n{}\n",
        numbers.iter().format(" "),
        signed.iter().format(" "),
        fours.format(" ")
    );
    assert_eq!(String::from_utf8(printed).unwrap(), expected);
}
