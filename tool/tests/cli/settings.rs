//! Mistakes in `problem.toml` and `bonsai.toml`.

use crate::support::{ECHO, Sandbox};

#[test]
fn a_mistake_is_named_with_its_file_and_the_fix() {
    const PROBLEM: &str = "testcases/a/problem.toml";
    for (file, text, message) in [
        (
            PROBLEM,
            "\ntime_limit = 1",
            "problem.toml:2: unknown key `time_limit`; did you mean `time_limit_ms`?",
        ),
        (
            PROBLEM,
            "compare = 'token'",
            "unknown value `token`; did you mean `tokens`?",
        ),
        (PROBLEM, "time_limit_ms = 0", "problem.toml:1: a limit is"),
        (
            PROBLEM,
            "memory_limit_mb = '1 GB'",
            "problem.toml:1: a limit is",
        ),
        (PROBLEM, "tolerance = nan", "problem.toml:1: a tolerance is"),
        (PROBLEM, "protocol = 'katis'", "did you mean `kattis`?"),
        (
            PROBLEM,
            "[input]\ntolerance = '1..=9'\ntime_limit_ms = 500",
            "`time_limit_ms` comes after `[input]`",
        ),
        (
            PROBLEM,
            "[input]\nchecker = '../check.rs'",
            "`checker` comes after `[input]`",
        ),
        (PROBLEM, "input = 'n'", "a table: `[input]`"),
        (
            PROBLEM,
            "judge = 'cf'",
            "problem.toml: unknown judge `cf`; did you mean `codeforces`?",
        ),
        (
            "bonsai.toml",
            "judge = 'atcodr'",
            "bonsai.toml: unknown judge `atcodr`; did you mean `atcoder`?",
        ),
        (
            "bonsai.toml",
            "[judges.boj]\nstack = 1",
            "bonsai.toml:2: unknown key `stack`; did you mean `stack_mb`?",
        ),
        (
            "bonsai.toml",
            "[judges.boj]\neditions = []",
            "one or more of the editions",
        ),
    ] {
        Sandbox::new()
            .solution("a", ECHO)
            .file(file, text)
            .run("test")
            .status(2)
            .stderr_has(message);
    }
}

#[test]
fn one_bad_file_stops_no_other_problem_but_fails_the_run() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .file("testcases/a/problem.toml", "?")
        .solution("b", ECHO)
        .case("b/1", "1", "1");
    sandbox.run("test --json").status(2).verdicts("AC");
}

#[cfg(unix)]
#[test]
fn a_file_as_an_editor_saved_it_reads_the_same() {
    let text = "# rules\r\nignore_case = true";
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (name, bytes) in [
        ("problem.toml", format!("\u{feff}{text}").into_bytes()),
        ("problem.toml", utf16),
        ("Problem.TOML", text.into()),
    ] {
        Sandbox::without_workspace()
            .file(name, bytes)
            .file("1.in", "YES")
            .file("1.out", "yes")
            .run("test --cmd cat --cases .")
            .status(0);
    }
}
