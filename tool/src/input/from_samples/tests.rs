use super::*;
use crate::base::random::Random;
use crate::input::from_sketch::Sketch;
use crate::input::model::format::ValueKind;
use crate::input::model::text::parse_by_lines;

/// Samples with `/` for a line break and `;` between them.
fn texts(samples: &str) -> Vec<String> {
    samples.split(';').map(|it| it.replace('/', "\n")).collect()
}

fn guess(samples: &str) -> Option<String> {
    let texts = texts(samples);
    let sketch = sketch(&Vec::from_iter(texts.iter().map(String::as_str)))?;
    Some(sketch.to_string().trim_end().replace('\n', "/"))
}

#[test]
fn common_formats_are_guessed() {
    for (samples, format) in [
        ("1 2;30 4", "x y"),
        ("3/5 6 7", "n/a[n]"),
        ("\u{feff}3\r/5 6 7 \r//", "n/a[n]"),
        ("3/5/6/7;1/9", "n/repeat n: a"),
        ("2 3/#.#/...", "n m/repeat n: s"),
        ("2 4/1 2 3 4/5 6 7 8", "n m/repeat n: a[m]"),
        ("4/1 2/2 3/2 4;2/1 2", "n/repeat n-1: x y"),
        ("2/3/7 8 9/4/5 5 5 5", "t/repeat t:/  n/  a[n]"),
        ("4/1 5 6/2 7/2 8/1 9 9", "n/repeat n: either 1 x y | 2 z"),
        ("3/2 7 8/1 9/4 5 5 5 5", "n/repeat n: k a[k]"),
        ("5 6/7 8/9 9/0 0", "repeat until 0 0: x y"),
        ("50/30/24/5;7/9", "repeat: a"),
    ] {
        assert_eq!(guess(samples).as_deref(), Some(format), "{samples}");
    }
}

#[test]
fn nothing_is_offered_where_the_samples_leave_it_open() {
    for samples in [
        "",
        "3 3/7 8 9",
        "one two;one two three",
        "9/8/7/6/5/9/8",
        "a b/c d e/f/#",
    ] {
        assert_eq!(guess(samples), None, "{samples}");
    }
}

#[test]
fn kinds_follow_the_tokens() {
    let sketch: Sketch = "n x c s z\nrepeat n: row".parse().unwrap();
    let kinds = kinds(
        &sketch,
        &["3 1 a ab 007\n101\n111\n100", "1 -2.5 b c 12\n1"],
    );
    assert!(matches!(kinds["n"], ValueKind::Integer(_)));
    assert_eq!(
        [&kinds["x"], &kinds["c"]],
        [&ValueKind::Float, &ValueKind::Char]
    );
    for name in ["s", "z", "row"] {
        assert_eq!(kinds[name], ValueKind::Text, "{name}");
    }
}

#[test]
fn every_sketch_parses_back_and_reads_its_sample() {
    let (mut random, mut proposed) = (Random::new(1), 0);
    for _ in 0..150 {
        let mut sample = String::new();
        for _ in 0..=random.index(9) {
            sample += random.choose(&["0", "1", "1", "2", "2", "3", "-1", "a", "é#", "1.5"]);
            sample += random.choose(&[" ", "\n", "\n"]);
        }
        for sketch in sketches(&[&sample]) {
            assert_eq!(sketch.to_string().parse::<Sketch>().unwrap(), sketch);
            let kinds = kinds(&sketch, &[&sample]);
            let format = sketch.format(|name| kinds.get(name).cloned());
            if let Err(error) = parse_by_lines(&format, &sample) {
                panic!("{error}\n{sketch}\n{sample}");
            }
            proposed += 1;
        }
    }
    assert!(proposed > 150, "{proposed}");
}
