//! Each verdict, the exit statuses, and the end of every process.

use std::fs::File;
#[cfg(unix)]
use std::process::{Command, Stdio};
use std::time::Duration;

#[cfg(unix)]
use crate::support::bonsai;
use crate::support::{ECHO, Sandbox};

/// Does what its input names. Its processes share a lock on the file `alive` until they end.
const MISBEHAVE: &str = r#"
use std::{fs::File, process::Command, thread::sleep, time::Duration};
fn depth(n: u64) -> u64 { let pad = std::hint::black_box([n; 128]); if n == 0 { 0 } else { depth(n - 1) + pad[1] / n } }
fn main() {
    if std::env::args().len() > 1 { return sleep(Duration::from_secs(600)) }
    let word = std::io::read_to_string(std::io::stdin()).unwrap();
    match word.trim() {
        "spin" => loop {},
        "sleep" => sleep(Duration::from_secs(60)),
        "exit" => std::process::exit(3),
        "deep" => assert_eq!(depth(20_000), 20_000),
        "hoard" => drop(std::hint::black_box(vec![1u8; 100 << 20])),
        "huge" => drop(std::hint::black_box(vec![1u8; 1 << 60])),
        "yell" => loop { println!("{:999}", 0) },
        "chatter" => eprintln!("debugging"),
        _ => {
            let alive = File::create("alive").unwrap();
            alive.lock_shared().unwrap();
            let mut child = Command::new(std::env::current_exe().unwrap());
            child.arg("child").stdin(alive).spawn().unwrap();
            File::create("started").unwrap();
            if word.trim() == "fork and wait" { sleep(Duration::from_secs(600)) }
        }
    }
    println!("ok");
}"#;

/// Waits until `done`, for long enough that a busy machine is no cause of failure.
#[track_caller]
pub fn eventually(done: impl Fn() -> bool) {
    let in_time = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        done()
    });
    assert!(in_time);
}

pub fn all_ended(sandbox: &Sandbox) -> bool {
    File::open(sandbox.path("alive"))
        .unwrap()
        .try_lock()
        .is_ok()
}

#[test]
fn the_comparison_decides_between_accepted_and_the_two_kinds_of_wrong() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", "1 2\n", "1 2\n")
        .case("a/2", "1 2 \n\n", "1 2\n")
        .case("a/3", "1\n2\n", "1 2\n")
        .case("a/4", "YES\n", "Yes\n")
        .case("a/5", "", "1\n");
    for (settings, verdicts) in [
        ("", "AC AC PE WA WA"),
        ("compare = 'exact'", "AC PE PE WA WA"),
        ("compare = 'tokens'", "AC AC AC WA WA"),
        ("judge = 'kattis'", "AC AC AC AC WA"),
        ("judge = 'kattis'\nignore_case = false", "AC AC AC WA WA"),
        ("ignore_case = true", "AC AC PE AC WA"),
    ] {
        sandbox.write("testcases/a/problem.toml", settings);
        sandbox.run("test --json").status(1).verdicts(verdicts);
    }
}

#[test]
fn a_run_that_goes_wrong_gets_its_verdict_and_leaves_nothing_behind() {
    let mut sandbox = Sandbox::new()
        .solution("a", MISBEHAVE)
        .file("testcases/a/problem.toml", "time_limit_ms = 700");
    for word in ["chatter", "deep", "exit", "fork", "sleep", "spin"] {
        sandbox = sandbox.case(&format!("a/{word}"), word, "ok");
    }
    sandbox
        .run("test --json")
        .status(1)
        .verdicts("AC RE RE AC TLE TLE");
    eventually(|| all_ended(&sandbox));
}

#[test]
fn the_stack_is_the_judges() {
    let sandbox = Sandbox::new()
        .solution("a", MISBEHAVE)
        .case("a/1", "deep", "ok");
    sandbox
        .run("test")
        .status(1)
        .stdout_has("overflowed a stack of 8 MiB");
    sandbox.write("bonsai.toml", "judge = 'codeforces'");
    sandbox.run("test").status(0);
}

#[cfg(unix)]
#[test]
fn a_signal_to_bonsai_ends_the_solution_and_its_children() {
    let sandbox = Sandbox::new()
        .solution("a", MISBEHAVE)
        .case("a/1", "fork and wait", "ok")
        .file("testcases/a/problem.toml", "time_limit_ms = 600000");
    let mut judge = bonsai(&sandbox.path(""))
        .arg("test")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    eventually(|| sandbox.path("started").exists());
    Command::new("sh")
        .args(["-c", &format!("kill {}", judge.id())])
        .status()
        .unwrap();
    assert!(!judge.wait().unwrap().success());
    eventually(|| all_ended(&sandbox));
}

#[test]
fn memory_and_output_are_limited() {
    let mut sandbox = Sandbox::new().solution("a", MISBEHAVE).file(
        "testcases/a/problem.toml",
        "output_limit_mb = 1\ntime_limit_ms = 20000",
    );
    for word in ["hoard", "huge", "yell"] {
        sandbox = sandbox.case(&format!("a/{word}"), word, "ok");
    }
    sandbox.run("test --json").status(1).verdicts("AC MLE OLE");
    let settings = sandbox.read("testcases/a/problem.toml") + "\nmemory_limit_mb = 64";
    sandbox.write("testcases/a/problem.toml", settings);
    sandbox
        .run("test")
        .stdout_has("MiB  the limit is 64 MiB")
        .stdout_has("an allocation failed")
        .stdout_has("printed more than 1 MiB");
}

#[cfg(unix)]
#[test]
fn a_case_that_was_slowed_by_another_is_run_again_alone() {
    // The first run of each case stands for one that is starved.
    let script = "read name; [ -e $name ] || { touch $name; sleep 60; }; echo ok";
    Sandbox::new()
        .file("script", script)
        .file("testcases/a/problem.toml", "time_limit_ms = 1000")
        .case("a/1", "one", "ok")
        .case("a/2", "two", "ok")
        .run("test --cmd 'sh script' --cases testcases/a --jobs 2 --json")
        .verdicts("AC AC");
}

#[cfg(unix)]
#[test]
fn a_tolerance_applies_to_numbers() {
    let sandbox = Sandbox::new()
        .case("a/1", "0.5001", "0.5")
        .case("a/2", "0.50", "0.5");
    for (settings, verdicts) in [
        ("", "WA WA"),
        ("compare = 'float'", "WA AC"),
        ("tolerance = 1e-3", "AC AC"),
        ("tolerance = 1", "AC AC"),
    ] {
        sandbox.write("testcases/a/problem.toml", settings);
        sandbox
            .run("test --cmd cat --cases testcases/a --json")
            .verdicts(verdicts);
    }
}

#[cfg(unix)]
#[test]
fn integers_that_pass_only_by_the_tolerance_get_a_warning() {
    Sandbox::new()
        .file("testcases/a/problem.toml", "compare = 'float'")
        .case("a/1", "0.5\n1000000008", "0.50\n1000000007")
        .run("test --cmd cat --cases testcases/a")
        .status(0)
        .stderr_has("a, 1: integers differ on line 2");
}

#[cfg(unix)]
#[test]
fn a_command_is_split_by_quoting_rules_and_meets_no_shell() {
    let sandbox = Sandbox::without_workspace()
        .file("cses_1/1.in", "")
        .file("cses_1/1.out", "a b\n$HOME ; *");
    let run = sandbox.run(r#"test --cmd 'echo "a b" $HOME ; *' --cases cses_1 --json"#);
    assert_eq!(run.status(0).column("problem"), ["cses_1"]);
    for (arguments, message) in [
        ("--cmd '' --cases cses_1", "the command is empty"),
        ("--cmd '\"a' --cases cses_1", "a quote is not closed"),
        ("--cmd ./missing --cases cses_1", "cannot run ./missing"),
        ("--cmd cat", "say which cases"),
    ] {
        sandbox
            .run(&format!("test {arguments}"))
            .status(2)
            .stderr_has(message);
    }
}

#[test]
fn checking_nothing_is_never_a_pass() {
    let sandbox = Sandbox::new().solution("a", ECHO);
    sandbox.run("test").status(2).stderr_has("a has no cases");
    sandbox.write("testcases/a/1.in", "5");
    sandbox
        .run("test --json")
        .status(2)
        .verdicts("UNCHECKED")
        .stderr_has("nothing was checked");
    let sandbox = sandbox.solution("b", ECHO).case("b/1", "5", "5");
    sandbox
        .run("test")
        .status(0)
        .stdout_has("1 of 2 problems (1 AC, 1 UNCHECKED)")
        .stderr_has("a has no expected output");
}

#[test]
fn a_solution_that_stops_compiling_stops_no_other_and_its_old_binary_is_not_run() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", "1", "1")
        .case("a/2", "2", "2")
        .solution("b", ECHO)
        .case("b/1", "1", "1");
    sandbox.run("test --json").status(0).verdicts("AC AC AC");
    sandbox.write("problems/a.rs", "fn main() { missing() }");
    sandbox.run("test --json").status(1).verdicts("CE AC");
    sandbox
        .run("test a")
        .status(1)
        .stdout_has("--> problems/a.rs:1:13");
    sandbox.write("src/lib.rs", "broken");
    sandbox
        .run("test")
        .status(1)
        .stdout_has("src/lib.rs:1")
        .stdout_has("for the same reason");
}
