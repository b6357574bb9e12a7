//! What a failure looks like.

use crate::support::{ECHO, Sandbox};

#[test]
fn a_wrong_answer_shows_the_input_and_marks_the_first_difference() {
    let report = "
      input  testcases/a/1.in
       1 │ 7
       2 │ 10 25

      expected            actual
       1 │ 7               1 │ 7
       2 │ 10 24           2 │ 10 25
         │     ^             │     ^
";
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", "7\n10 25\n", "7\n10 24\n");
    sandbox
        .run("test")
        .status(1)
        .stdout_has("line 2 differs")
        .stdout_has(report);
}

#[test]
fn a_difference_deep_in_a_large_output_is_shown_briefly() {
    let start = "1\n".repeat(999_999) + &"2 ".repeat(100_000);
    let sandbox = Sandbox::new().solution("a", ECHO).case(
        "a/1",
        format!("{start}wrong"),
        format!("{start}right"),
    );
    let run = sandbox
        .run("test")
        .stdout_has("line 1000000 differs")
        .stdout_has("2 right")
        .stdout_has("2 wrong");
    assert!(run.stdout.len() < 2000);
}

#[test]
fn a_panic_shows_its_place_and_message() {
    let source = "use itertools::Itertools;\nfn main() {\n    proconio::input!(a: [u8; 2]);\n    panic!(\"got {}\", a.iter().join(\"+\"));\n}";
    let sandbox = Sandbox::with_crates()
        .solution("a", source)
        .case("a/1", "1 2", "3");
    sandbox
        .run("test")
        .status(1)
        .stdout_has("panicked at problems/a.rs:4:5\n")
        .stdout_has("got 1+2");
}

#[test]
fn escape_codes_appear_only_where_colour_is_wanted() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", "\x1b[2J", "1");
    assert!(
        !sandbox
            .run("test")
            .stdout_has("\\u{1b}[2J")
            .stdout
            .contains('\x1b')
    );
    sandbox
        .run_with("test", |command| command.env("CLICOLOR_FORCE", "1"))
        .stdout_has("\x1b[31m");
    let refused = sandbox.run_with("test", |command| {
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")
    });
    assert!(!refused.stdout.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new().solution("a", ECHO).case("a/1", "1", "1");
    for arguments in ["test", "test --json"] {
        let (_, writer) = std::io::pipe().unwrap();
        let run = sandbox
            .run_with(arguments, |command| command.stdout(writer))
            .status(141);
        assert!(
            run.stderr.lines().all(|line| line.starts_with("Building")),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn standard_error_of_an_accepted_case_is_shown_on_request() {
    let sandbox = Sandbox::new()
        .solution("a", r#"fn main() { eprintln!("thinking") }"#)
        .case("a/1", "", "");
    assert!(!sandbox.run("test").status(0).stdout.contains("thinking"));
    sandbox
        .run("test --stderr")
        .status(0)
        .stdout_has("thinking");
    assert_eq!(
        sandbox.run("test --stderr --json").column("stderr"),
        ["thinking\n"]
    );
}
