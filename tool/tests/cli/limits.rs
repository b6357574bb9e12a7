//! The process runner: what it measures, what it stops, and what it leaves behind.
#![cfg(target_os = "linux")]

use std::io::read_to_string;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::time::Duration;

use bonsai::run::{Exit, Interaction, Line, Program, Quota, Run, interact, run};

use crate::support::{Sandbox, bonsai};
use crate::verdicts::{all_ended, eventually};

const MIB: u64 = 1 << 20;
const SHORT: Duration = Duration::from_millis(300);
/// How the interactors here accept.
const ACCEPTING: Exit = Exit::Code(7);
/// Limits that no test reaches, however busy the machine.
const AMPLE: Quota = Quota {
    cpu: Duration::from_secs(100),
    wall: Duration::from_secs(100),
    memory_bytes: 1024 * MIB,
    output_bytes: 16 * MIB,
    stack_bytes: 8 * MIB,
};

/// Leaves children that ignore polite signals, one of them in a session of its own. All hold the
/// output open, and share a lock on the file `alive` until they end.
const FAMILY: &str = "trap '' TERM INT HUP; exec 9>alive; flock -s 9
    sleep 600 &
    (setsid sh -c ': >started; sleep 600' &)
    until [ -e started ]; do sleep 0.01; done";

fn shell(script: &str) -> Program {
    Program {
        args: vec!["-c".into(), script.into()],
        ..Program::new("sh")
    }
}

fn run_script(script: &str, quota: Quota) -> Run {
    run(&shell(script), None, &quota).unwrap()
}

/// Runs `script` after [`FAMILY`], and checks that all have ended by the time of the result.
fn run_with_family(script: &str, quota: Quota) -> Run {
    let sandbox = Sandbox::new();
    let program = Program {
        folder: Some(sandbox.path("")),
        ..shell(&format!("{FAMILY}\n{script}"))
    };
    let run = run(&program, None, &quota).unwrap();
    assert!(all_ended(&sandbox));
    run
}

#[test]
fn children_that_hold_the_output_open_neither_delay_nor_outlive_a_run() {
    let run = run_with_family("echo ok", AMPLE);
    assert_eq!(run.exit, Exit::Code(0));
    assert_eq!(read_to_string(run.stdout).unwrap(), "ok\n");
}

#[test]
fn a_loop_that_ignores_signals_is_stopped_by_its_cpu_time_even_in_a_child() {
    for script in ["while :; do :; done", "(while :; do :; done) & wait"] {
        let Run { exit, usage, .. } = run_with_family(
            script,
            Quota {
                cpu: SHORT,
                ..AMPLE
            },
        );
        assert_eq!(exit, Exit::TimedOut);
        assert!(usage.cpu > SHORT && usage.wall < AMPLE.wall, "{usage:?}");
    }
}

#[test]
fn a_sleeper_is_stopped_by_the_clock() {
    let Run { exit, usage, .. } = run_script(
        "sleep 600",
        Quota {
            wall: SHORT,
            ..AMPLE
        },
    );
    assert_eq!(exit, Exit::TimedOut);
    assert!(usage.cpu < SHORT && usage.wall > SHORT, "{usage:?}");
}

#[test]
fn the_output_limit_is_exact_and_covers_standard_error() {
    for (script, exit) in [
        ("head -c 1000 /dev/zero", Exit::Code(0)),
        ("head -c 1001 /dev/zero", Exit::TooMuchOutput),
        ("yes >&2", Exit::TooMuchOutput),
    ] {
        let run = run_script(
            script,
            Quota {
                output_bytes: 1000,
                ..AMPLE
            },
        );
        assert_eq!(run.exit, exit, "{script}");
        assert!(run.usage.wall < AMPLE.wall);
    }
}

#[test]
fn a_runaway_allocation_is_stopped_even_in_a_child() {
    // `tail` keeps its endless line in memory. The `ulimit` guards the machine if the test fails.
    for script in ["exec tail /dev/zero", "tail /dev/zero & wait"] {
        let script = format!("ulimit -v 2000000; {script}");
        let Run { exit, usage, .. } = run_script(
            &script,
            Quota {
                memory_bytes: 32 * MIB,
                ..AMPLE
            },
        );
        assert_eq!(exit, Exit::TooMuchMemory);
        assert!(usage.memory_kb < 1_500_000, "{usage:?}");
    }
}

#[test]
fn the_peak_is_the_programs_own_whatever_the_caller_or_the_last_program_held() {
    let held = std::hint::black_box(vec![1u8; 200 << 20]);
    let peak_mib = |script| run_script(script, AMPLE).usage.memory_kb / 1024;
    let large = peak_mib("exec dd if=/dev/zero of=/dev/null bs=64M count=1");
    assert!((60..90).contains(&large), "{large}");
    let small = peak_mib(":");
    assert!(small < 16, "{small}");
    drop(held);
}

#[test]
fn programs_that_take_turns_are_never_mistaken_for_each_other() {
    for count in 1..=6 {
        for word in (0..count).cycle().take(3 * count) {
            let run = run_script(&format!("echo {word}"), AMPLE);
            assert_eq!(read_to_string(run.stdout).unwrap(), format!("{word}\n"));
        }
    }
}

#[test]
fn each_run_gets_its_own_stack_size() {
    for mib in [4, 1, 8] {
        let run = run_script(
            "ulimit -s",
            Quota {
                stack_bytes: mib * MIB,
                ..AMPLE
            },
        );
        assert_eq!(
            read_to_string(run.stdout).unwrap(),
            format!("{}\n", mib * 1024)
        );
    }
}

#[test]
fn a_program_that_cannot_start_is_named() {
    let missing = Program::new("/no/such/program");
    let errors = [
        run(&missing, None, &AMPLE).unwrap_err(),
        interact(&missing, &AMPLE, &shell("cat"), &AMPLE, ACCEPTING).unwrap_err(),
    ];
    for error in errors.map(|error| format!("{error:#}")) {
        assert!(
            error.starts_with("cannot run /no/such/program: No such file"),
            "{error}"
        );
    }
}

/// Starts `bonsai test` as a shell would, and waits until the solution has its [`FAMILY`].
fn start_judging(sandbox: &Sandbox, time_limit_ms: u32) -> Child {
    let settings = format!("time_limit_ms = {time_limit_ms}");
    sandbox.write("testcases/a/problem.toml", settings);
    let _ = std::fs::remove_file(sandbox.path("started"));
    let mut command = bonsai(&sandbox.path(""));
    command.arg("test").process_group(0).stdout(Stdio::null());
    let judge = command.spawn().unwrap();
    eventually(|| sandbox.path("started").exists());
    judge
}

fn signal_group(leader: &Child, signal: libc::c_int) {
    // SAFETY: no memory is involved, and the leader is an unreaped child.
    assert_eq!(unsafe { libc::kill(-(leader.id() as i32), signal) }, 0);
}

#[test]
fn nothing_runs_on_when_bonsai_is_interrupted_killed_or_suspended() {
    let sandbox = Sandbox::new()
        .solution(
            "a",
            r#"fn main() { std::process::Command::new("sh").status().unwrap(); }"#,
        )
        .case("a/1", format!("{FAMILY}; sleep 600"), "");
    for (signal, time_limit_ms) in [
        (libc::SIGINT, 600_000),
        (libc::SIGKILL, 600_000),
        (libc::SIGSTOP, 2000),
    ] {
        let mut judge = start_judging(&sandbox, time_limit_ms);
        signal_group(&judge, signal);
        eventually(|| all_ended(&sandbox));
        signal_group(&judge, libc::SIGKILL);
        judge.wait().unwrap();
    }
}

fn talk(solution: &str, interactor: &str) -> Interaction {
    interact(
        &shell(solution),
        &AMPLE,
        &shell(interactor),
        &AMPLE,
        ACCEPTING,
    )
    .unwrap()
}

fn shown<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Vec<String> {
    let show = |Line { from, text }: &Line| format!("{from:?} {text}");
    lines.into_iter().map(show).collect()
}

#[test]
fn a_transcript_keeps_the_start_and_the_end_of_the_dialogue_in_order() {
    let talk = talk(
        "while read n; do echo $((2 * n)); done",
        "for n in $(seq 100); do echo $n; read answer; done; exit 7",
    );
    assert_eq!(
        (talk.solution.exit, talk.interactor.exit),
        (Exit::Code(0), Exit::Code(7))
    );
    assert!(!talk.deadlocked);
    let all: Vec<_> = (1..=100)
        .flat_map(|n| [format!("Interactor {n}"), format!("Solution {}", 2 * n)])
        .collect();
    assert_eq!(shown(&talk.transcript.head), all[..10]);
    assert_eq!(talk.transcript.omitted, 160);
    assert_eq!(shown(&talk.transcript.tail), all[170..]);
    assert_eq!(
        read_to_string(talk.solution.stdout)
            .unwrap()
            .lines()
            .count(),
        100
    );
}

#[test]
fn two_programs_that_wait_for_each_other_are_deadlocked_before_their_time_is_up() {
    for (solution, interactor) in [("read a; read b", "echo 1; read a"), ("yes", "yes")] {
        let talk = talk(solution, interactor);
        assert!(talk.deadlocked, "{talk:?}");
        assert_eq!(talk.solution.exit, Exit::TimedOut);
        assert!(talk.solution.usage.wall < AMPLE.wall);
    }
}

#[test]
fn a_slow_answer_is_no_deadlock() {
    let talk = talk("sleep 0.6; echo 1", "read a");
    assert!(!talk.deadlocked);
    assert_eq!(
        (talk.solution.exit, talk.interactor.exit),
        (Exit::Code(0), Exit::Code(0))
    );
}

#[test]
fn endless_talk_is_too_much_output() {
    let quota = Quota {
        output_bytes: 1000,
        ..AMPLE
    };
    let talk = interact(
        &shell("yes"),
        &quota,
        &shell("cat >/dev/null"),
        &AMPLE,
        ACCEPTING,
    )
    .unwrap();
    assert_eq!(talk.solution.exit, Exit::TooMuchOutput);
}
