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

#[cfg(unix)]
#[test]
fn a_setting_that_is_hardly_meant_opens_with_a_warning() {
    for (text, warning) in [
        ("tolerance = 2", "lets 0 pass for any number"),
        ("tolerance = 1e-6\ncompare = 'tokens'", "counts only with"),
        ("time_limit_ms = 2", "2 ms, not 2 s"),
        ("memory_limit_mb = 262144", "not 262144 KiB"),
    ] {
        let run = Sandbox::without_workspace()
            .file("problem.toml", text)
            .file("1.in", "1")
            .file("1.out", "1")
            .run("test --json --cmd cat --cases .")
            .stderr_has(warning);
        assert_eq!(run.json().len(), 1);
    }
}

#[test]
fn what_pasting_leaves_in_a_file_is_named() {
    for (text, cause) in [
        ("```toml\ntitle = 'a'\n```", ":1: a Markdown fence"),
        ("title = 'a'\n```", ":2: a Markdown fence"),
        ("title\u{a0}= 'a'", ":1: a no-break space (U+00A0)"),
        ("\ntime_limit_ms =\u{a0}5", ":2: a no-break space"),
        ("time_limit_ms = 500\u{200b}", "a zero-width space"),
        ("title = 'a'\n\u{a0}\n", ":2: a no-break space"),
        ("compare = “tokens”", "a curly quote (U+201C)"),
        ("compare = \"tokens”", "a curly quote (U+201D)"),
        ("tolerance = 1e−6", "a typographic dash"),
        ("<<<<<<< HEAD\ntitle = 'a'", "a Git merge"),
        ("titel = 'it’s' # “a”", "did you mean `title`?"),
    ] {
        Sandbox::without_workspace()
            .file("problem.toml", text)
            .run("test --cmd unused --cases .")
            .status(2)
            .stderr_has(cause);
    }
}

#[test]
fn a_file_with_a_second_ending_is_named() {
    for (file, command) in [
        ("testcases/boj_1/problem.toml.txt", "test 1 --cmd unused"),
        ("testcases/boj_1/Problem.toml.toml", "test 1 --cmd unused"),
        ("testcases/boj_1/checker.py.txt", "test 1 --cmd unused"),
        ("testcases/boj_1/gen.rs.txt", "gen 1"),
        ("bonsai.toml.txt", "test 1 --cmd unused"),
        ("problems/boj_2.rs.txt", "test 2"),
    ] {
        let sandbox = Sandbox::new().solution("boj_1", ECHO).file(file, "");
        let name = file.rsplit('/').next().unwrap();
        sandbox.run(command).status(2).stderr_has(name);
    }
    Sandbox::new()
        .solution("a", ECHO)
        .file("testcases/a/problem.toml", "")
        .file("testcases/a/problem.toml.txt", "")
        .run("test a --cmd unused")
        .stderr_has("problem.toml.txt is not read");
}

#[test]
fn a_tolerance_that_lost_its_minus_sign_passes_nothing() {
    let run = Sandbox::without_workspace()
        .file("problem.toml", "tolerance = 1e6")
        .file("1.in", "0.5")
        .file("1.out", "7.5")
        .run("test --json --cmd cat --cases .")
        .status(2)
        .stderr_has("is written 1e-6");
    assert_eq!(run.stdout, "");
}
