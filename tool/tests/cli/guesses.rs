//! Formats and limits that are guessed from the samples, and what is said of a find from them.

use bonsai::input::from_samples;
use bonsai::input::generate::{Size, generate};
use bonsai::input::model::text;
use bonsai::workspace::cases;
use serde_json::json;

use crate::support::{Sandbox, shipped_cases, shipped_problems};

const SETTINGS: &str = "testcases/sum/problem.toml";
/// Reads by lines, and panics on a single number.
const BY_LINES: &str = r#"fn main() {
    let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
    println!("{}", line.split(' ').nth(1).unwrap());
}"#;

fn with_sample(input: &str) -> Sandbox {
    Sandbox::new()
        .solution("sum", BY_LINES)
        .file("testcases/sum/sample1.in", input)
}

#[test]
fn a_guess_is_offered_added_on_request_and_owned_up_to_beside_a_find() {
    let own = "title = 'Sum' # mine\n# Unread: the sum is even\n";
    let sandbox = with_sample("3\n5 6 7\n").file(SETTINGS, own);
    sandbox
        .run("gen sum")
        .status(2)
        .stderr_has("cannot tell the input's shape")
        .stderr_has("# A guess from the samples")
        .stderr_has("format = \"\"\"\nn\na[n]\n\"\"\"");
    assert_eq!(sandbox.read(SETTINGS), own);

    let found = sandbox.run("stress sum --guess --seed 1 --json").status(1);
    let found = found.json().pop().unwrap();
    assert_eq!(found["input"], "1\n1\n");
    assert_eq!(found["guessed"], true);
    assert_eq!(found["unread"], json!(["the sum is even"]));
    let settings = sandbox.read(SETTINGS);
    assert!(settings.starts_with(own), "{settings}");
    sandbox
        .run("stress sum --guess --seed 1")
        .status(1)
        .stdout_has("This input may be illegal")
        .stdout_has("a guess from the samples")
        .stdout_has("No limit says: the sum is even");
    assert_eq!(sandbox.read(SETTINGS), settings);

    sandbox.write(SETTINGS, settings.replace("1..=3", "1"));
    sandbox
        .run("stress sum --max")
        .status(1)
        .stdout_has("This input may be illegal");
}

#[test]
fn a_stored_format_gets_limits_of_the_kinds_that_the_samples_show() {
    let format = "format = '''\nn s x\nrepeat n-1: u v\nrepeat 2: either 1 k | 2 k\n'''\n";
    let sandbox = with_sample("4 ab 0.5\n1 2\n2 3\n2 4\n1 7\n2 9\n").file(SETTINGS, format);
    sandbox.run("gen sum --guess --seed 1").status(0);
    let settings = sandbox.read(SETTINGS);
    for line in [
        r#"s = { alphabet = "ab", length = "1..=2" }"#,
        r#"x = "0.0..=1.0""#,
        r#""u, v" = { each = "1..=n", is = "tree" }"#,
        r#"k = "1..=9""#,
    ] {
        assert!(settings.contains(line), "{settings}");
    }
}

#[test]
fn samples_that_fit_two_formats_alike_give_no_guess() {
    let sandbox = with_sample("3 3\n5 6 7\n");
    sandbox
        .run("gen sum --guess")
        .status(2)
        .stderr_has("none is guessed");
    assert!(!sandbox.path(SETTINGS).exists());
}

#[test]
fn a_guess_from_a_shipped_problems_samples_reads_the_inputs_of_its_true_limits() {
    let (mut guessed, mut wrong) = (0, Vec::new());
    for problem in shipped_problems() {
        let (spec, own) = (problem.spec().unwrap(), shipped_cases(&problem.cases_dir));
        let samples = cases::sample_texts(&own);
        let samples: Vec<_> = samples.iter().map(String::as_str).collect();
        let Some(sketch) = from_samples::sketch(&samples).filter(|_| !spec.input.0.is_empty())
        else {
            continue;
        };
        let kinds = from_samples::kinds(&sketch, &samples);
        let guess = sketch.format(|name| kinds.get(name).cloned());
        let format = spec.input_format(&problem.source, &own).unwrap();
        let limits = spec.limits(&format).unwrap();
        let fault = (1..=10).find_map(|seed| {
            let input = generate(&limits, seed, Size::Upto(6)).unwrap();
            text::parse_by_lines(&guess, &text::write(&format, &input)).err()
        });
        wrong.extend(fault.map(|fault| format!("{}: {fault}\n{sketch}{samples:?}", problem.id)));
        guessed += 1;
    }
    assert!(
        guessed >= 30 && wrong.is_empty(),
        "{guessed}\n{}",
        wrong.join("\n")
    );
}

#[test]
fn a_format_below_the_limits_is_told_where_to_go() {
    with_sample("2\n5 6\n")
        .file(SETTINGS, "[input]\nn = 2\na = 5\nformat = \"n\\na[n]\"\n")
        .run("gen sum")
        .status(2)
        .stderr_has("problem.toml: `format` stands under [input]; move it above");
}
