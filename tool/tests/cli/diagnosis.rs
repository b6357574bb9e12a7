//! What `bonsai test` says of why a solution fails.

use crate::support::{ECHO, Sandbox};

#[test]
fn an_overflow_behind_a_wrong_answer_is_reported_with_its_line() {
    let square = r#"fn main() {
        let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        println!("{}", n * n);
    }"#;
    let sandbox = Sandbox::new()
        .solution("a", square)
        .case("a/mistaken", "3", "10")
        .case("a/wraps", "100000", "10000000000");
    let said = "wraps overflows at problems/a.rs:3:24: attempt to multiply with overflow";
    sandbox.run("test a").status(1).stdout_has(said);
    sandbox
        .run("test a --json")
        .verdicts("WA WA")
        .stderr_has(said);

    sandbox.write("testcases/a/wraps.in", "4");
    assert!(!sandbox.run("test a").status(1).stdout.contains("overflow"));
}

#[test]
fn an_overflow_inside_std_names_the_solutions_call() {
    let sum = r#"fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", text.bytes().sum::<u8>());
    }"#;
    let sandbox = Sandbox::new().solution("a", sum).case("a/1", "ddd", "310");
    let said = "overflows at problems/a.rs:3:37: attempt to add with overflow";
    sandbox.run("test a").status(1).stdout_has(said);
}

#[test]
fn a_difference_only_in_case_or_rounding_is_named() {
    let sandbox = Sandbox::new().solution("a", ECHO);
    for (printed, expected, reason) in [
        (
            "1 YES\nno\n",
            "1 Yes\nNo\n",
            "only the letter case is wrong: line 1 differs",
        ),
        (
            "7\n0.333 2.5\n",
            "7\n0.333333 2.50\n",
            "only the rounding is wrong: line 2 differs",
        ),
        ("2\n", "2.0\n", "only the rounding is wrong: line 1 differs"),
        ("YES\n1\n", "Yes\n2\n", "MiB  line 1 differs"),
        ("0.333\n1001\n", "0.3333\n1000\n", "MiB  line 1 differs"),
        ("0.4\n", "0.3\n", "MiB  line 1 differs"),
    ] {
        sandbox.write("testcases/a/1.in", printed);
        sandbox.write("testcases/a/1.out", expected);
        sandbox.run("test a").status(1).stdout_has(reason);
    }
}

#[test]
fn input_that_ran_out_or_has_another_type_is_named() {
    Sandbox::with_crates()
        .solution(
            "short_input",
            "fn main() { proconio::input! { _a: [usize; 2] } }",
        )
        .case("short_input/1", "1\n", "")
        .case("short_input/2", "1 -2\n", "")
        .run("test")
        .status(1)
        .stdout_has("the input ran out")
        .stdout_has("`-2` in the input is no usize");
}

#[test]
fn a_pass_close_to_a_limit_gets_a_warning() {
    let hungry = "fn main() { std::hint::black_box(vec![1_u8; 52 << 20]); }";
    let sandbox = Sandbox::new().solution("a", hungry).case("a/big", "", "");
    assert!(
        !sandbox
            .run("test a")
            .status(0)
            .stderr
            .contains("memory limit")
    );
    sandbox.write("testcases/a/problem.toml", "memory_limit_mb = 64");
    sandbox
        .run("test a")
        .status(0)
        .stderr_has("a passes big with 8")
        .stderr_has("% of the memory limit");
}
