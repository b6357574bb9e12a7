//! `bonsai stress` and `bonsai gen`.

use serde_json::Value;

use crate::support::{Finished, Sandbox};

/// Prints `n`, then `n` digits. The last line has no end.
const GENERATOR: &str = r#"fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mut state = arguments[1].parse::<i32>().unwrap() as u64;
    let n = if arguments[2] == "max" { 5000 } else { arguments[2].parse().unwrap() };
    print!("{n}\r\n");
    for _ in 0..n {
        state = state * 48271 % 2147483647;
        print!("{} ", state % 10);
    }
}"#;
const SUM: &str = "a.iter().sum::<i64>()";

/// A program that reads the digits into `a`, line by line, and prints `answer` from line 4.
fn printing(answer: &str) -> String {
    format!(
        "fn main() {{
    let line = std::io::stdin().lines().nth(1).unwrap().unwrap();
    let a: Vec<i64> = line.split_whitespace().map(|x| x.parse().unwrap()).collect();
    println!(\"{{}}\", {{ {answer} }});\n}}"
    )
}

fn generated(answer: &str) -> Sandbox {
    Sandbox::new()
        .solution("sum", &printing(answer))
        .file("testcases/sum/gen.rs", GENERATOR)
}

fn with_brute_force(answer: &str) -> Sandbox {
    generated(answer).file("testcases/sum/brute.rs", printing(SUM))
}

fn last(finished: Finished) -> Value {
    finished.json().pop().unwrap()
}

#[test]
fn a_find_is_shown_saved_once_and_then_fails_the_tests() {
    let sandbox =
        with_brute_force("a.iter().take(3).sum::<i64>()").file("testcases/sum/stress1.out", "kept");
    let shown = sandbox
        .run("stress --seed 3")
        .status(1)
        .stderr_has("Using sum")
        .stderr_has("--seed 3")
        .stdout_has("expected")
        .stdout_has("saved as testcases/sum/stress2.in");
    let input = sandbox.read("testcases/sum/stress2.in");
    assert!(input.starts_with("4\n") && input.ends_with('\n'), "{input}");
    assert!(shown.stdout.contains(input.lines().nth(1).unwrap()));
    let sum: u32 = input[2..].chars().filter_map(|c| c.to_digit(10)).sum();
    assert_eq!(
        sandbox.read("testcases/sum/stress2.out"),
        format!("{sum}\n")
    );
    assert_eq!(sandbox.read("testcases/sum/stress1.out"), "kept");

    let again = last(sandbox.run("stress sum --seed 3 --json").status(1));
    assert_eq!(again["found"], true);
    assert_eq!(again["verdict"], "WA");
    assert_eq!(again["input"], input);
    assert_eq!(again["saved"], "testcases/sum/stress2.in");
    sandbox.run("test --json").status(1).verdicts("WA");
}

#[test]
fn a_slow_brute_force_caps_the_size_and_a_harmless_wrap_is_a_warning() {
    let sandbox = generated("(a.len() - 2 + 2) as i64 - a.len() as i64").file(
        "testcases/sum/brute.rs",
        printing("while a.len() > 2 { std::hint::spin_loop() } 0"),
    );
    let finished = sandbox
        .run("stress sum --runs 40 --json")
        .status(0)
        .stderr_has("problems/sum.rs:4:");
    let report = last(finished);
    assert_eq!(report["found"], false);
    assert_eq!(
        [
            &report["runs"],
            &report["skipped"],
            &report["longest_bytes"]
        ],
        [40, 1, "2\n0 0 \n".len()]
    );
}

#[test]
fn with_no_brute_force_overflows_are_found_and_answers_are_not_vouched_for() {
    let sandbox = generated("a.iter().fold(250u8, |sum, &x| sum + x as u8)");
    sandbox
        .run("stress sum --seed 1")
        .status(1)
        .stdout_has("overflows at problems/sum.rs:4:")
        .stdout_has("put the answer in testcases/sum/stress1.out");
    assert!(!sandbox.path("testcases/sum/stress1.out").exists());

    sandbox.write("problems/sum.rs", printing("a.len()"));
    sandbox
        .run("stress sum --runs 20")
        .status(0)
        .stderr_has("answers were not compared");
}

#[test]
fn a_checker_rejects_only_what_it_can_judge_without_an_answer() {
    let checker = r#"fn main() {
        let read = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
        std::process::exit((read(2).trim() == "3" || read(2) != read(3)) as i32);
    }"#;
    let sandbox = generated("a.len()")
        .file("testcases/sum/checker.rs", checker)
        .file("testcases/sum/problem.toml", "checker = 'checker.rs'");
    let report = last(sandbox.run("stress sum --json").status(1));
    assert_eq!(report["verdict"], "WA");
    assert!(report["input"].as_str().unwrap().starts_with("3\n"));
}

#[test]
fn other_programs_that_fail_are_no_find() {
    let sandbox = generated(SUM).file("testcases/sum/brute.rs", printing("a[1]"));
    let refused = |words| sandbox.run("stress sum").status(2).stderr_has(words);
    refused("the brute force crashed")
        .stderr_has("1 │ 1\n")
        .stderr_has("index out of bounds");
    sandbox.write("testcases/sum/gen.rs", "fn main() { panic!(\"no luck\") }");
    refused("gen.rs failed with the arguments").stderr_has("no luck");
    sandbox.write("testcases/sum/brute.rs", "fn main() {");
    refused("brute.rs does not compile");
    sandbox.write("testcases/sum/problem.toml", "interactor = 'judge.rs'");
    refused("sum is interactive");
    assert!(!sandbox.path("testcases/sum/stress1.in").exists());
}

#[test]
fn a_solution_that_does_not_compile_has_failed() {
    let sandbox = Sandbox::new().solution("sum", "fn main() {");
    sandbox.run("stress --json").status(1).verdicts("CE");
}

#[test]
fn a_failure_on_a_largest_input_comes_with_the_command_that_prints_it() {
    let sandbox = generated("assert!(a.len() < 5000); 0");
    let lines = sandbox.run("stress sum --max --json").status(1).json();
    assert_eq!(lines.len(), 4);
    assert_eq!(lines[3]["verdict"], "RE");
    let command = lines[3]["command"].as_str().unwrap();
    let input = sandbox.run(&command["bonsai ".len()..]).status(0).stdout;
    assert!(input.starts_with("5000\n"));
    assert_eq!(lines[0]["input_bytes"], input.len());

    sandbox.write("problems/sum.rs", printing(SUM));
    sandbox
        .run("stress sum --max")
        .status(0)
        .stdout_has("2000 ms and 256 MiB")
        .stdout_has("answers were not checked");
}

fn limited(body: &str, limits: &str) -> Sandbox {
    let source =
        format!("fn main() {{\n    proconio::input! {{ n: usize, a: [i64; n] }}\n{body}\n}}");
    Sandbox::with_crates()
        .solution("sum", &source)
        .file("testcases/sum/problem.toml", format!("[input]\n{limits}"))
}

#[test]
fn limits_give_inputs_and_a_panic_shrinks_to_the_same_place() {
    let sandbox = limited(
        "assert!(n < 3 || a[0] < 50);\nassert!(a[0] != 1);",
        "n = '1..=1000'\na = '2..=100'",
    );
    let report = last(sandbox.run("stress sum --seed 1 --json").status(1));
    assert_eq!(report["verdict"], "RE");
    assert_eq!(report["input"], "3\n50 2 2\n");

    let input = |arguments: &str| {
        sandbox
            .run(&format!("gen sum {arguments}"))
            .status(0)
            .stdout
    };
    assert_eq!(input("--seed 5"), input("--seed 5"));
    assert_ne!(input("--seed 5 --size 99"), input("--seed 6 --size 99"));
    assert_eq!(input("--max").split_whitespace().count(), 1001);
    sandbox
        .run("gen sum --max --shape none")
        .status(2)
        .stderr_has("`none` is none of");
    sandbox
        .run("stress sum --max --seed 1")
        .status(1)
        .stdout_has("run `bonsai gen sum --max --shape");
}

#[test]
fn a_missing_limit_gets_a_block_to_fill_in() {
    limited("", "n = '1..=9'")
        .case("sum/sample1", "2\n3 4\n", "")
        .run("gen sum")
        .status(2)
        .stderr_has("testcases/sum/problem.toml")
        .stderr_has("\na = ");
}

#[test]
fn numbers_stay_small_for_a_brute_force_that_counts_up_to_them() {
    let counting = printing("(0..a[0]).map(std::hint::black_box).count()");
    let sandbox = limited(
        "println!(\"{}\", if a[0] % 64 == 7 { 0 } else { a[0] });",
        "n = '1'\na = '0..=10^18'",
    )
    .file("testcases/sum/brute.rs", counting);
    let report = last(sandbox.run("stress sum --seed 1 --json").status(1));
    assert_eq!([&report["input"], &report["expected"]], ["1\n7\n", "7\n"]);
}
