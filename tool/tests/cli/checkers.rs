//! Checkers and interactors, under both conventions.

use std::fs;

use crate::support::{ECHO, Sandbox, repository};

/// Cases in `cases/`, judged by a shell script.
#[cfg(unix)]
fn scripted(settings: &str, script: &str, inputs: &[&str]) -> Sandbox {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::without_workspace()
        .file("cases/problem.toml", settings)
        .file("cases/judge it", format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(
        sandbox.path("cases/judge it"),
        PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    for (name, input) in inputs.iter().enumerate() {
        sandbox.write(&format!("cases/{name}.in"), input);
    }
    sandbox
}

#[cfg(unix)]
#[test]
fn a_testlib_checker_gives_the_verdict_by_its_exit_status() {
    let sandbox = scripted(
        "checker = 'judge it'",
        r#"echo "saw $(cat "$1") $(cat "$2") [$(cat "$3")]" >&2; exit $(cat "$1")"#,
        &["0", "\u{feff}1\r\n", "2", "3", "7", "42"],
    )
    .file("cases/0.out", "")
    .file("cases/1.out", "jury\r\n");
    let test = "test --cmd 'echo mine' --cases cases";
    let run = sandbox
        .run(&format!("{test} --json"))
        .status(2)
        .verdicts("AC WA PE JE WA JE");
    assert_eq!(
        run.column("message")[..2],
        ["saw 0 mine []", "saw 1 mine [jury]"]
    );
    sandbox
        .run(test)
        .stdout_has("checker: saw 1 mine [jury]")
        .stdout_has("the checker failed (exited with status 3)")
        .stdout_has("set protocol = \"kattis\"");
    sandbox
        .run("test --cmd false --cases cases --json")
        .status(1)
        .verdicts("RE RE RE RE RE RE");
}

#[cfg(unix)]
#[test]
fn a_kattis_validator_reads_the_output_and_writes_to_its_feedback_folder() {
    let run = scripted(
        "checker = 'judge it'\nprotocol = 'kattis'",
        r#"echo "$(cat) [$(cat "$2")]" >> "$3judgemessage.txt"; exit $(cat "$1")"#,
        &["42", "43", "0"],
    )
    .file("cases/0.out", "")
    .file("cases/1.out", "jury")
    .run("test --cmd 'echo mine' --cases cases --json")
    .status(2)
    .verdicts("AC WA JE");
    assert_eq!(run.column("message"), ["mine []", "mine [jury]", "mine []"]);
}

#[cfg(unix)]
#[test]
fn the_side_of_a_dialogue_that_fails_first_is_blamed() {
    let interactor = r#"cat "$1"; read reply || exit 9; exit $reply"#;
    let solution = r#"read word; case $word in
        crash) exit 1;; spin) while :; do :; done;; late) echo 42; cat; exit 1;;
        43) echo 43; cat; exit 1;; *) echo $word;; esac"#;
    scripted(
        "interactor = 'judge it'\nprotocol = 'kattis'\ntime_limit_ms = 300",
        interactor,
        &["42", "43", "crash", "late", "spin", "0"],
    )
    .file("solution", solution)
    .run("test --cmd 'sh solution' --cases cases --json")
    .status(2)
    .verdicts("AC WA RE RE TLE JE");
}

#[cfg(target_os = "linux")]
#[test]
fn a_rejected_answer_is_wrong_however_the_solution_ends_but_a_crash_before_it_is_a_crash() {
    // It rules late, so that the solution is always the first to end.
    let interactor = r#"cat "$1"; while read line; do case $line in
        ask) echo reply;; right) exit 0;; *) sleep 0.2; exit 1;; esac; done; exit 1"#;
    let solution = r#"read word; case $word in
        wrong|right) echo $word;; unended) printf wrong;; asks) echo ask; read reply;; esac; exit 1"#;
    scripted(
        "interactor = 'judge it'",
        interactor,
        &["wrong", "unended", "silent", "asks", "right"],
    )
    .file("solution", solution)
    .run("test --cmd 'sh solution' --cases cases --json")
    .status(1)
    .verdicts("WA WA RE RE RE");
}

#[cfg(unix)]
#[test]
fn an_interactor_that_reads_to_the_end_still_rejects_a_wrong_answer() {
    let solution = r#"read word; case $word in
        wrong|right) echo $word;; panics) echo half; exit 101;; esac; exit 1"#;
    scripted(
        "interactor = 'judge it'",
        r#"cat "$1"; [ "$(cat)" = right ]"#,
        &["wrong", "right", "silent", "panics"],
    )
    .file("solution", solution)
    .run("test --cmd 'sh solution' --cases cases --json")
    .status(1)
    .verdicts("WA RE RE RE");
}

#[cfg(unix)]
#[test]
fn a_solution_is_stopped_once_the_interactor_has_rejected_it() {
    // It spins for less than its limit, so nothing but the rejection can stop it.
    let solution = "echo; end=$(($(date +%s) + 10))
        while [ $(date +%s) -lt $end ]; do :; done; touch outlived";
    let sandbox = scripted(
        "interactor = 'judge it'\ntime_limit_ms = 20000",
        "read reply; exit 1",
        &["1"],
    )
    .file("solution", solution);
    (sandbox.run("test --cmd 'sh solution' --cases cases --json")).verdicts("WA");
    assert!(!sandbox.path("outlived").exists());
}

#[cfg(unix)]
#[test]
fn a_checker_rules_on_the_file_that_a_testlib_interactor_wrote() {
    let script = r#"if [ -s "$2" ]; then grep -q 'heard yes' "$2"
        else cat "$1"; read reply; echo "heard $reply" > "$2"; fi"#;
    scripted(
        "interactor = 'judge it'\nchecker = 'judge it'",
        script,
        &["yes", "no"],
    )
    .run("test --cmd 'head -n 1' --cases cases --json")
    .status(1)
    .verdicts("AC WA");
}

#[test]
fn a_checker_that_cannot_run_is_a_fault_of_the_set_up() {
    for (name, message) in [
        ("missing.rs", "missing.rs is not a file"),
        ("broken.rs", "the checker does not compile"),
        ("check.cpp", "check.cpp.txt is not read"),
    ] {
        Sandbox::without_workspace()
            .file("problem.toml", format!("checker = '{name}'"))
            .file("broken.rs", "fn main() {")
            .file("check.cpp.txt", "")
            .run("test --cmd unused --cases .")
            .status(2)
            .stderr_has(message);
    }
}

const REJECTS_ODD: &str = r#"fn main() {
    let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
    std::process::exit(output.trim().parse::<i32>().unwrap() % 2)
}"#;

#[cfg(unix)]
#[test]
fn a_rust_checker_is_built_without_a_workspace() {
    Sandbox::without_workspace()
        .file("problem.toml", "checker = 'checker.rs'")
        .file("checker.rs", REJECTS_ODD)
        .file("1.in", "2")
        .file("2.in", "3")
        .run("test --cmd cat --cases . --json")
        .status(1)
        .verdicts("AC WA");
}

#[test]
fn a_bundle_is_proven_with_the_checker_and_can_be_had_without() {
    let sandbox = Sandbox::new().solution("a", ECHO).case("a/1", "2", "4");
    sandbox
        .run("bundle a")
        .status(1)
        .stderr_has("name a checker");
    sandbox.write("testcases/a/problem.toml", "checker = 'checker.rs'");
    sandbox.run("bundle a").status(2).stderr_has("--no-verify");
    sandbox.run("bundle a --no-verify").status(0);
    sandbox.write("testcases/a/checker.rs", REJECTS_ODD);
    sandbox
        .run("bundle a")
        .status(0)
        .stderr_has("passes 1 case");
    sandbox.write("testcases/a/2.in", "3");
    sandbox
        .run("bundle a")
        .status(1)
        .stderr_has("the checker rejects it");
    sandbox.write("testcases/a/2.in", "x");
    sandbox
        .run("bundle a")
        .status(2)
        .stderr_has("the checker failed");
}

#[test]
fn a_deadlock_is_named_with_its_fix_and_the_dialogue() {
    let solution = |attribute: &str, read: &str| {
        format!(
            r#"{attribute} fn main() {{
                proconio::{read}!(_n: u8, _q: u8);
                println!("? A B");
                proconio::{read}!(reply: char);
                println!("! {{}}", if reply == '<' {{ "AB" }} else {{ "BA" }});
            }}"#
        )
    };
    let interactor = fs::read(repository().join("testcases/atcoder_practice_2/interactor.rs"));
    let sandbox = Sandbox::with_crates()
        .file("cases/interactor.rs", interactor.unwrap())
        .file("cases/problem.toml", "interactor = 'interactor.rs'")
        .file("cases/1.in", "2 1 BA")
        .solution(
            "buffered",
            &solution("#[proconio::fastout]", "input_interactive"),
        )
        .solution("greedy", "fn main() { proconio::read_value!(u8); }")
        .solution("plain", &solution("", "input"))
        .solution("right", &solution("", "input_interactive"));
    // Against its documentation, the `input!` of proconio 0.5.0 reads a line at a time.
    sandbox.run("test plain right --cases cases").status(0);
    for id in ["buffered", "greedy"] {
        sandbox
            .run(&format!("test {id} --cases cases"))
            .status(1)
            .stdout_has("TLE")
            .stdout_has("deadlock")
            .stdout_has("interactor │ 2 1\n\n")
            .stdout_has("input_interactive!")
            .stdout_has("#[fastout]");
    }
    sandbox.write("cases/1.in", "3 1 BAC");
    sandbox
        .run("test right --cases cases")
        .status(1)
        .stdout_has("interactor: the order is BAC, not BA")
        .stdout_has("solution │ ? A B\n      interactor │ >\n        solution │ ! BA\n");
}

#[cfg(unix)]
#[test]
fn a_checker_that_needs_the_missing_answer_accepts_nothing() {
    let follows_the_answer = r#"for word in $(cat "$3"); do grep -q $word "$2" || exit 1; done"#;
    let sandbox = scripted("checker = 'judge it'", follows_the_answer, &["1"]);
    let test = "test --cmd 'echo anything' --cases cases --json";
    sandbox.run(test).status(2).verdicts("UNCHECKED");
    sandbox.write("cases/0.out", "anything");
    sandbox.run(test).status(0).verdicts("AC");
}

#[cfg(unix)]
#[test]
fn a_script_that_cannot_start_is_told_what_it_needs() {
    for key in ["checker", "interactor"] {
        scripted(&format!("{key} = 'judge it'"), "", &["1"])
            .file("cases/judge it", "#!/bin/sh\r\nexit 0\r\n")
            .run("test --cmd true --cases cases")
            .status(2)
            .stderr_has("LF line ends");
    }
}

#[cfg(unix)]
#[test]
fn a_dialogue_that_is_slow_by_the_clock_gets_a_warning() {
    scripted(
        "interactor = 'judge it'\ntime_limit_ms = 1000",
        "read reply",
        &["1"],
    )
    .run("test --cmd \"sh -c 'sleep 1; echo'\" --cases cases")
    .status(0)
    .stderr_has("% of the time limit");
}

#[test]
fn a_checker_that_is_not_named_gets_a_warning() {
    Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", "1", "1")
        .file("testcases/a/checker.rs", "")
        .run("test")
        .status(0)
        .stderr_has("add checker = \"checker.rs\"");
}
