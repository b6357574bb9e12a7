//! `bonsai list` and `bonsai practice`.

use serde_json::{Value, json};

use crate::support::{ECHO, Finished, Sandbox};

const HISTORY: &str = "practice/history.txt";
const ATTEMPT: &str = "practice/drill.rs";

const REFERENCE: &str = "//! Idea: the secret is to take or skip.
use algo::backtrack::{branch, search, solution, Promising};
use proconio::input;

fn count(values: &[u32], needed: u32) -> u32 {
    let Some((&value, rest)) = values.split_first() else {
        if needed == 0 { solution(); }
        return u32::from(needed == 0);
    };
    let mut ways = 0;
    for taken in [value, 0] {
        if let Promising(_node) = branch(taken, taken <= needed) {
            ways += count(rest, needed - taken);
        }
    }
    ways
}

fn main() {
    input! { n: usize, s: u32, values: [u32; n] }
    println!(\"{}\", search(|| count(&values, s)));
}
";

const SPEC: &str = r#"title = "Subset sums"
tags = ["pruning", "subsets"]
task = "Count the subsets that add up to s."
hints = ["Think of one value.", "Take it or skip it."]

[input]
n = "1..=12"
s = "1..=20"
values = "1..=9"
"#;

fn on(sandbox: &Sandbox, date: &str, arguments: &str) -> Finished {
    sandbox.run_with(arguments, |command| command.env("BONSAI_TODAY", date))
}

/// The state, the due date and the last grade of each problem.
fn schedule(sandbox: &Sandbox, date: &str) -> Value {
    let lines = on(sandbox, date, "list --json").status(0).json();
    let row = |line: &Value| json!([line["state"], line["due"], line["last"]]);
    lines.iter().map(row).collect()
}

#[test]
fn a_drill_goes_from_a_counterexample_and_a_hint_to_a_new_date() {
    let sandbox = Sandbox::with_crates()
        .solution("drill", REFERENCE)
        .file("testcases/drill/problem.toml", SPEC)
        .case("drill/sample1", "3 3\n1 2 3\n", "2\n");
    let run = |arguments| on(&sandbox, "2030-01-01", arguments);
    let begun = run("practice").status(0).stdout_has("Count the subsets");
    let blank = sandbox.read(ATTEMPT);
    assert!(blank.contains("input! { n: usize, s: u32, values: [u32; n] }"));
    assert!(!(begun.stdout + &blank).contains("skip"));

    // It passes the sample, but takes equal values for one.
    let slip = "let mut values = values; values.dedup();\n    println!";
    let wrong = REFERENCE.replace("println!", slip);
    sandbox.write(ATTEMPT, &wrong);
    run("test practice/drill.rs --json").verdicts("AC");
    run("practice --check")
        .status(1)
        .stdout_has("AC  1 case")
        .stdout_has("WA  shrunk")
        .stdout_has("2 1\n")
        .stdout_has("1 1\n");
    run("practice").stdout_has("Go on with");
    assert_eq!(sandbox.read(ATTEMPT), wrong);
    let hint = run("practice --hint").stdout_has("Hint 1 of 2: Think of one value.");
    assert!(!hint.stdout.contains("skip"));

    // Only the largest inputs have this sum with this many values.
    let slip = "assert!(n < 12 || s < 20 || values != [9; 12]);\n    println!";
    sandbox.write(ATTEMPT, REFERENCE.replace("println!", slip));
    run("practice --check")
        .status(1)
        .stdout_has("it fails a corner input");

    let right = REFERENCE.replace("[value, 0]", "[0, value]");
    sandbox.write(ATTEMPT, &right);
    run("practice drill --check")
        .status(0)
        .stdout_has("the reference's")
        .stdout_has("comes back in 1 day, on 2030-01-02");
    let waiting = json!([["waiting", "2030-01-02", "failed"]]);
    assert_eq!(schedule(&sandbox, "2030-01-01"), waiting);
    run("practice").stdout_has("Nothing is due until 2030-01-02");

    let trace = run("trace --format json").stderr_has("the attempt edited last");
    assert_eq!(trace.json()[0]["solutions"], 2);
    run("estimate practice/drill.rs --json").status(0);
    run("bundle practice/drill.rs -o -")
        .status(0)
        .stdout_has("[0, value]");

    let run = |arguments| on(&sandbox, "2030-01-02", arguments);
    run("practice").stdout_has("drill.1.rs");
    assert_eq!(sandbox.read("practice/kept/drill.1.rs"), right);
    assert_eq!(sandbox.read(ATTEMPT), blank);
    sandbox.write(ATTEMPT, &right);
    run("practice --check").status(0);
    let waiting = json!([["waiting", "2030-01-06", "clean"]]);
    assert_eq!(schedule(&sandbox, "2030-01-02"), waiting);

    assert_eq!(sandbox.read("problems/drill.rs"), REFERENCE);
    let cases = sandbox.path("testcases/drill").read_dir().unwrap();
    assert_eq!(cases.count(), 3);
}

#[test]
fn an_attempt_is_never_mistaken_for_its_reference() {
    let sandbox = Sandbox::new()
        .solution("drill", ECHO)
        .case("drill/1", "a\n", "a\n");
    let run = |arguments| on(&sandbox, "2030-01-01", arguments);
    for arguments in ["test practice/drill.rs", "practice drill --check"] {
        run(arguments).status(2).stderr_has("no attempt at drill");
    }
    run("practice drill").status(0);
    sandbox.write(ATTEMPT, "fn main() { oops }");
    run("test --json").status(0).verdicts("AC");
    run("test practice/drill.rs --json").verdicts("CE");
    run("run").status(1).stderr_has("does not compile");
    run("stress").status(2).stderr_has("--check");
    run("practice --check").status(1).stdout_has("CE");
    let history = "bonsai-history 1\n2030-01-01 drill start\n";
    assert_eq!(sandbox.read(HISTORY), history);

    run("practice --give-up")
        .stdout_has("on 2030-01-02")
        .stdout_has("The reference solution is problems");
    run("practice drill").status(0);
    run("test practice/kept/drill.1.rs --json").verdicts("CE");
    sandbox.write(ATTEMPT, ECHO);
    run("practice --check")
        .status(0)
        .stderr_has("only the cases were tried")
        .stdout_has("a clean round, so it comes back in 4 days");
}

/// The first format, which every later release must read.
const FORMAT_1: &str = "bonsai-history 1
# Begun on holiday.
2030-01-01 a start
2030-01-01 a pass
2030-01-05 a start
2030-01-05 a pass

2030-01-05 b start
2030-01-05 b hint
2030-01-05 b fail
2030-01-06 b pass
2030-01-06 c start
2030-01-06 c slow
2030-01-06 deleted start
2030-01-06 d start
2030-01-07 d give-up
";

fn course() -> Sandbox {
    let sandbox = Sandbox::new();
    let long = "가나다라 ".repeat(20);
    for (id, tag, difficulty) in [
        ("a", "pruning", 1),
        ("b", "traversal", 3),
        ("c", "Traversal", 2),
        ("d", "dp", 1),
        ("e", "enumeration", 5),
    ] {
        sandbox.write(&format!("problems/{id}.rs"), ECHO);
        let spec =
            format!("title = '{long}'\ntags = ['{tag}', '{long}']\ndifficulty = {difficulty}");
        sandbox.write(&format!("testcases/{id}/problem.toml"), spec);
    }
    sandbox
}

#[test]
fn the_first_format_gives_its_schedule_however_it_was_saved() {
    let sandbox = course();
    for text in [
        FORMAT_1.to_owned(),
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")),
        FORMAT_1.trim_end().to_owned(),
        format!("{FORMAT_1}2030-01-07 a sta"),
    ] {
        sandbox.write(HISTORY, text);
        let expected = json!([
            ["waiting", "2030-01-08", "slow"],
            ["due", "2030-01-07", "failed"],
            ["new", null, null],
            ["waiting", "2030-01-13", "clean"],
            ["waiting", "2030-01-08", "gave-up"],
        ]);
        assert_eq!(schedule(&sandbox, "2030-01-07"), expected);
        on(&sandbox, "2030-01-09", "practice").stdout_has("b.rs");
        on(&sandbox, "2030-01-09", "list").stdout_has("started");
    }
}

#[test]
fn the_list_climbs_the_ladder_within_80_columns() {
    let sandbox = course().file(HISTORY, FORMAT_1);
    let ids = sandbox.run("list --json").column("problem");
    assert_eq!(ids, ["c", "b", "e", "a", "d"]);
    let list = on(&sandbox, "2030-01-06", "list")
        .stdout_has("1. traversal  2 of 2 solved")
        .stdout_has("Other problems")
        .stdout_has("Next, with `bonsai practice`: e");
    for line in list.stdout.lines() {
        assert!(unicode_width::UnicodeWidthStr::width(line) <= 80, "{line}");
    }
}

#[test]
fn a_newer_history_is_refused_and_nothing_is_touched() {
    let newer = "bonsai-history 2\nsomething new";
    let sandbox = course().file(HISTORY, newer).file("practice/a.rs", "mine");
    for arguments in [
        "list",
        "practice a",
        "practice --hint",
        "practice --give-up",
    ] {
        let refusal = sandbox.run(arguments).status(2);
        refusal.stderr_has("history.txt: a newer bonsai");
    }
    assert_eq!(sandbox.read(HISTORY), newer);
    assert_eq!(sandbox.read("practice/a.rs"), "mine");
}

#[test]
fn a_generator_is_asked_for_several_largest_inputs() {
    // Only one largest input in three is hard, and the first round's first is not.
    let generator = r#"fn main() {
    let words: Vec<String> = std::env::args().collect();
    let is_hard = words[2] == "max" && words[1].parse::<u64>().unwrap() % 3 == 0;
    println!("{}", if is_hard { "hard" } else { "easy" });
}"#;
    let sandbox = Sandbox::new()
        .solution("drill", ECHO)
        .file("testcases/drill/gen.rs", generator);
    sandbox.run("practice drill").status(0);
    sandbox.write(ATTEMPT, r#"fn main() { println!("easy"); }"#);
    sandbox
        .run("practice --check")
        .status(1)
        .stdout_has("it fails a worst-case input");
}
