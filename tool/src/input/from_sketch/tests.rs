use std::time::Duration;

use super::Sketch;
use crate::base::random::Random;
use crate::input::generate::{Size, generate, variants};
use crate::input::model::limits::{Entries, Limits};
use crate::input::model::text;
use crate::input::model::value::Input;
use crate::input::shrink::{Budget, shrink};

/// A `;` parts the lines of `table`.
fn limits(format: &str, table: &str) -> anyhow::Result<Limits> {
    let entries: Entries = toml_edit::de::from_str(&table.replace(';', "\n"))?;
    let format = format.parse::<Sketch>()?.format(|name| entries.kind(name));
    Limits::new(&format, &entries, "problem.toml".as_ref())
}

/// A format, its limits, and an input of that form.
#[rustfmt::skip]
const FORMS: &[(&str, &str, &str)] = &[
    ("n\nm\n", "n = '1..=9'; m = '1..=n'", "3\n2\n"),
    ("n s x\n", "n = '1..=9'; s = { alphabet = 'ab', length = 'n' }; x = '0.0..=1.0'", "2 ab 0.5\n"),
    ("n\na[n]\nk\n", "n = '0..=9'; a = '1..=9'; k = 7", "0\n\n7\n"),
    ("n\nrepeat n: a\n", "n = '1..=9'; a = { each = '1..=n', is = 'permutation' }", "2\n2\n1\n"),
    ("n w[n]\n", "n = '1..=9'; w = { words = ['up', 'down'] }", "2 up down\n"),
    ("h w\nrepeat h: row\n", "h = '1..=9'; w = '1..=9'; row = { alphabet = '.#', length = 'w' }", "2 1\n.\n#\n"),
    ("n\nrepeat n: w[2]\n", "n = '1..=9'; w = { alphabet = 'ab', length = '1..=2' }", "2\na bb\nb b\n"),
    ("n\nrepeat n: d[n]\n", "n = '1..=9'; d = { each = '1..=9', diagonal = 0, is = 'symmetric' }", "2\n0 4\n4 0\n"),
    ("n\nrepeat n-1: u v w\n", "n = '2..=9'; 'u, v, w' = { each = ['1..=n', '1..=n', '0.5..=9.0'], is = 'tree' }", "3\n1 2 1.5\n3 2 7\n"),
    ("n\nrepeat n: u v\nrepeat 2: u v\n", "n = '1..=9'; u = '1..=n'; v = 'u..=n'", "1\n1 1\n1 1\n1 1\n"),
    ("t\nrepeat t: n\n", "t = '1..=9'; n = { each = '1..=99', total = 120 }", "2\n60\n60\n"),
    ("repeat until 0: k s[k]\n", "k = '0..=9'; s = '0..=9'", "2 0 0\n1 5\n0\n"),
    ("repeat until -1 -1: a b\n", "a = '-1..=9'; b = '-1..=9'", "1 -1\n-1 -1\n"),
    ("repeat until END: c\n", "c = { words = ['go', 'END'] }", "go\ngo\nEND\n"),
    ("repeat: a b\n", "a = '1..=9'; b = '1..=9'", "1 2\n3 4\n"),
    ("q\nrepeat q: either push x | pop | add k b[k]\n", "q = '1..=9'; x = '1..=9'; k = '0..=3'; b = '1..=9'", "4\npush 3\nadd 0\npop\nadd 2 1 1\n"),
    (
        "t\nrepeat t:\n  n m q\n  a[n]\n  repeat m: u v w\n  repeat q: either 1 l r | 2 l x\n",
        "t = '1..=9'; n = { each = '2..=20', total = 30 }; m = '0..=9'; q = '1..=9'; a = '1..=9'; u = '1..=n'; v = '1..=n except u'; w = '1..=9'; l = '1..=n'; r = 'l..=n'; x = '0..=9'",
        "2\n2 0 1\n1 2\n2 1 0\n2 1 2\n3 4\n1 2 5\n1 1 2\n2 2 9\n",
    ),
];

#[test]
fn a_format_reads_its_lines_and_writes_them_back() {
    for &(format, table, sample) in FORMS {
        let limits = limits(format, table).expect(format);
        let input = text::parse_by_lines(limits.format(), sample).expect(format);
        assert_eq!(limits.check(&input), Ok(()), "{format}");
        assert_eq!(text::write(limits.format(), &input), sample);
        assert_eq!(format.parse::<Sketch>().unwrap().to_string(), format);
    }
    let limits = limits("n m\n", "n = 1; m = 2").unwrap();
    let error = text::parse_by_lines(limits.format(), "1\n2\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 1 has 1 values, where the format has 2"
    );
}

/// Follows the lines of a sketch with no help from the model, and says whether `lines` has them.
fn follows(
    strokes: &[super::Stroke],
    lines: &mut std::iter::Peekable<std::str::Lines>,
    known: &mut Vec<(String, i128)>,
) -> Option<()> {
    use super::{Count, Stroke};
    let value = |it: &super::Expression, known: &[(String, i128)]| {
        it.evaluate(&|name| known.iter().rfind(|it| it.0 == name).map(|it| it.1))
    };
    for stroke in strokes {
        if let Stroke::Repeat(count, body) = stroke {
            if let Count::Times(times) = count {
                (0..value(times, known)?).try_for_each(|_| follows(body, lines, known))?;
                continue;
            }
            let closing = match count {
                Count::Until(closing) => Some(closing.join(" ")),
                _ => None,
            };
            while lines.peek().copied() != closing.as_deref() {
                follows(body, lines, known)?;
            }
            lines.next();
            continue;
        }
        let mut tokens = lines.next()?.split_terminator(' ');
        let fields = match stroke {
            Stroke::Line(fields) => fields,
            Stroke::Either(arms) => {
                let first = tokens.next()?;
                &arms.iter().find(|arm| arm.0 == first)?.1
            }
            Stroke::Repeat(..) => unreachable!(),
        };
        for field in fields {
            for _ in 0..field
                .length
                .as_ref()
                .map_or(Some(1), |it| value(it, known))?
            {
                let token = tokens.next().filter(|token| !token.is_empty())?;
                known.extend(token.parse().map(|number| (field.name.clone(), number)));
            }
        }
        tokens.next().is_none().then_some(())?;
    }
    Some(())
}

#[test]
fn every_generated_and_shrunk_input_follows_its_format_and_limits() {
    for &(format, table, _) in FORMS {
        let (sketch, limits) = (
            format.parse::<Sketch>().unwrap(),
            limits(format, table).unwrap(),
        );
        let check = |input: &Input| {
            let written = text::write(limits.format(), input);
            let mut lines = written.lines().peekable();
            let followed = follows(&sketch.0, &mut lines, &mut Vec::new());
            assert!(
                followed.is_some() && lines.next().is_none(),
                "{format}\n{written}"
            );
            assert_eq!(&text::parse(limits.format(), &written).unwrap(), input);
            assert_eq!(limits.check(input), Ok(()), "{format}\n{written}");
        };
        let small = (0..20).map(|seed| Size::Upto(seed % 7));
        let sizes = small.chain(variants(&limits).into_iter().map(Size::Max));
        for (seed, size) in (0..).zip(sizes) {
            let input = generate(&limits, seed, size).expect(format);
            check(&input);
            let mut random = Random::new(seed);
            let mut fails = |candidate: &Input| {
                check(candidate);
                Ok(random.one_in(3))
            };
            let (runs, time) = (25, Duration::MAX);
            check(&shrink(&limits, input, &mut fails, Budget { runs, time }).unwrap());
        }
    }
}

#[test]
fn any_text_is_refused_or_prints_and_parses_back_to_itself() {
    #[rustfmt::skip]
    let pieces = [
        "\n", "\n", "\n  ", "\n    ", "\r\n\t", " ", " ", "repeat ", "repeat n: ", "repeat k:\n  ", "repeat:", "until ",
        "either 1 ", " | 2 ", " | go", ":", "a", "b", "x", "é", "[n]", "[n-(k-1)]", "[(n^2)^k/2]", "[-n*(0-3)]",
        "[min(n,k)%2]", "[", "]", "0", "-", "(", "^99", "\u{a0}", "#",
    ];
    let mut random = Random::new(1);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let length = random.index(9);
        let tail: String = (0..length).map(|_| random.choose(&pieces)).collect();
        let text = format!("n k\n{tail}");
        match text.parse::<Sketch>() {
            Ok(sketch) => {
                accepted += 1;
                assert_eq!(sketch.to_string().parse::<Sketch>().expect(&text), sketch);
                _ = text::parse_by_lines(&sketch.format(|_| None), "2 1\n1 2\n0\n");
            }
            Err(error) => assert!(error.to_string().contains(" of `format`: "), "{error}"),
        }
    }
    assert!(accepted > 2_000, "{accepted}");
}

#[test]
fn a_fault_is_given_with_its_line_and_a_fix() {
    let deep = "repeat 1: ".repeat(17) + "x";
    for (format, said) in [
        (
            "n\n\nrepeat n u v",
            "line 3 of `format`: `repeat` needs a colon",
        ),
        (
            "n\na[m]",
            "line 2 of `format`: `m` is no single value that comes earlier",
        ),
        ("count\na[cuont]", "did you mean `count`?\n    a[cuont]"),
        ("n a[n]\nb[a]", "`a` is no single value"),
        ("n\nrepeat n: k\nb[k]", "`k` is no single value"),
        ("n, m", "`,` is no name"),
        (" \n", "`format` is empty"),
        ("n\nfor n: a", "a loop begins with `repeat`"),
        ("n\na_1 ... a_n", "as `a[n]`"),
        ("n n", "`n` is there twice"),
        ("n\na[n", "a `[` has no `]`"),
        ("n\na[n][n]", "write it as `repeat h: a[w]`"),
        ("n\na[n+]", "`n+` is no count"),
        ("n\n  m", "line 2 of `format`: it does not line up"),
        ("n\nrepeat n:\nm", "line 2 of `format`: it repeats nothing"),
        ("repeat: a\nb", "nothing can follow `repeat:`"),
        ("either 1 a | 1 b", "a token of its own"),
        ("n repeat n: a", "must begin a line"),
        (&deep, "nest more than 16 deep"),
        (&"n ".repeat(5000), "has over 8192 bytes"),
    ] {
        let error = format.parse::<Sketch>().unwrap_err().to_string();
        assert!(error.contains(said), "{format}: {error}");
    }
    for (table, said) in [
        ("n = '0.5..=9.5'; a = 1", "`n` is used as a count"),
        (
            "n = 1; a = 1; m = 1",
            "`m` under [input] is not a name in `format`",
        ),
    ] {
        let error = limits("n a[n]", table).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}
