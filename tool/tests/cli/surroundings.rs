//! What the machine does to a run is not held against the solution.
#![cfg(target_os = "linux")]

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::{ECHO, Finished, Sandbox, notice};

/// A shell, and one that may mount folders for itself alone.
const SHELL: &[&str] = &["sh"];
const MOUNTING_SHELL: &[&str] = &["unshare", "--user", "--map-root-user", "--mount", "sh"];

/// Runs `bonsai` from a `shell` that has first run the commands `before`.
fn after(sandbox: &Sandbox, shell: &[&str], before: &str, arguments: &str) -> Finished {
    sandbox.run_with(arguments, |bonsai| {
        let mut outer = Command::new("env");
        outer.args(shell).arg("-c");
        outer.arg(format!("{before} && exec \"$0\" \"$@\""));
        outer.arg(bonsai.get_program()).args(bonsai.get_args());
        for (name, value) in bonsai.get_envs() {
            match value {
                Some(value) => outer.env(name, value),
                None => outer.env_remove(name),
            };
        }
        *bonsai = outer;
        bonsai.current_dir(sandbox.path(""))
    })
}

/// Runs `bonsai` with a temporary folder of `kib`, if the system lets a user make one.
fn with_room(sandbox: &Sandbox, kib: u32, arguments: &str) -> Option<Finished> {
    let mount = format!(
        "export TMPDIR=\"$PWD/small\" && mkdir -p small && mount -t tmpfs -o size={kib}k none small"
    );
    if after(sandbox, MOUNTING_SHELL, &mount, "--version").code != Some(0) {
        notice("skipped: this system lets no user mount a small folder");
        return None;
    }
    Some(after(sandbox, MOUNTING_SHELL, &mount, arguments))
}

fn executable(sandbox: Sandbox, path: &str, text: &str) -> Sandbox {
    sandbox.write(path, format!("#!/bin/sh\n{text}\n"));
    std::fs::set_permissions(sandbox.path(path), PermissionsExt::from_mode(0o755)).unwrap();
    sandbox
}

#[test]
fn a_full_temporary_folder_is_a_fault_of_the_set_up() {
    let long = "1234567\n".repeat(50_000);
    let sandbox = Sandbox::without_workspace()
        .file("long/1.in", &long)
        .file("long/1.out", &long)
        .file("crlf/1.in", long.replace('\n', "\r\n"))
        .file("short/1.in", "1\n")
        .file("short/1.out", "1\n")
        .file("talk/1.in", "1\n")
        .file("talk/problem.toml", "interactor = 'judge'");
    let sandbox = executable(sandbox, "talk/judge", "cat > \"$2\"");
    for arguments in [
        "--cmd cat --cases long",
        "--cmd \"sh -c 'cat; true'\" --cases long",
        "--cmd \"sh -c 'cat long/1.in >&2'\" --cases short",
        "--cmd true --cases crlf",
        "--cmd 'cat long/1.in' --cases talk",
    ] {
        let Some(run) = with_room(&sandbox, 64, &format!("test --json {arguments}")) else {
            return;
        };
        run.status(2).verdicts("").stderr_has("set TMPDIR");
    }
    let fits = with_room(&sandbox, 64, "test --cmd cat --cases short");
    fits.unwrap().status(0);
}

#[test]
fn no_command_blames_the_solution_for_a_full_temporary_folder() {
    let talker = r#"fn main() { print!("{}", "1234567\n".repeat(4 << 20)) }"#;
    let sandbox = Sandbox::new()
        .solution("a", talker)
        .case("a/1", "1\n", "1\n")
        .file("testcases/a/brute.rs", ECHO)
        .file("testcases/a/gen.rs", "fn main() { println!(\"1\") }");
    // The smaller folder stops the bundle's compiler, and the larger its run.
    for (kib, arguments) in [
        (16 << 10, "stress a"),
        (16 << 10, "bundle a"),
        (256, "bundle a"),
    ] {
        let Some(run) = with_room(&sandbox, kib, arguments) else {
            return;
        };
        run.status(2).stderr_has("TMPDIR");
    }
}

#[test]
fn neither_a_trace_nor_an_attempt_fails_for_a_full_temporary_folder() {
    let wide = r#"use algo::backtrack::{branch, search};
    fn main() {
        search(|| (0..5000).for_each(|n| drop(branch(n, true))));
        println!("1");
    }"#;
    let talker = r#"fn main() { eprint!("{}", "1234567\n".repeat(1 << 20)); println!("1") }"#;
    let sandbox = Sandbox::with_crates()
        .solution("roomy", wide)
        .case("roomy/1", "1\n", "1\n")
        .file("testcases/roomy/problem.toml", "task = 'Print 1.'");
    sandbox.run("practice roomy").status(0);
    sandbox.write("practice/roomy.rs", talker);
    for arguments in ["trace roomy --max-nodes 5000", "practice roomy --check"] {
        let Some(run) = with_room(&sandbox, 32, arguments) else {
            return;
        };
        run.status(2).stderr_has("set TMPDIR");
    }
}

#[test]
fn a_limit_on_the_size_of_files_is_a_fault_of_the_set_up() {
    let long = "1234567\n".repeat(50_000);
    let sandbox = Sandbox::without_workspace().case("a/1", &long, &long);
    after(
        &sandbox,
        SHELL,
        "ulimit -f 100",
        "test --cmd cat --cases testcases/a",
    )
    .status(2)
    .stderr_has("`ulimit -f`");
}

/// Shares one core with eight loops of its own, which `bonsai` does not see.
fn on_a_busy_core(sandbox: &Sandbox, arguments: &str) -> Finished {
    let text = format!(
        "for _ in 1 2 3 4 5 6 7 8; do (while kill -0 $$; do :; done) >/dev/null 2>&1 & done
        exec \"$0\" {arguments}"
    );
    let mut command = Command::new("sh");
    command.args(["-c", &text, env!("CARGO_BIN_EXE_bonsai")]);
    // SAFETY: these calls neither allocate nor lock, and the set is plain data.
    unsafe {
        command.pre_exec(|| {
            let mut cores: libc::cpu_set_t = std::mem::zeroed();
            libc::CPU_SET(libc::sched_getcpu() as usize, &mut cores);
            libc::sched_setaffinity(0, size_of_val(&cores), &cores);
            Ok(())
        });
    }
    Finished::of(command.current_dir(sandbox.path("")))
}

/// Uses 100 ms of CPU time, however fast the machine is.
const WORK: &str = "until read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ < /proc/$$/stat
    [ $((user + system)) -ge 10 ]; do :; done";

#[test]
fn a_busy_machine_makes_no_solution_too_slow_and_excuses_no_sleeper() {
    let solution = format!(
        "read word; case $word in
        work) {WORK};; sleep) sleep 60;; spin) while :; do :; done;; esac; echo ok"
    );
    let sandbox = Sandbox::without_workspace()
        .file("solution", solution)
        .file("testcases/a/problem.toml", "time_limit_ms = 300")
        .case("a/1", "work", "ok")
        .case("a/2", "sleep", "ok")
        .case("a/3", "spin", "ok");
    let test = "test --cmd 'sh solution' --cases testcases/a --json";
    let run = on_a_busy_core(&sandbox, test)
        .verdicts("AC TLE TLE")
        .stderr_has("a, 1: the machine was busy, so the case was run again");
    assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
}

#[test]
fn a_busy_machine_that_holds_up_the_interactor_makes_no_solution_too_slow() {
    let sandbox = Sandbox::without_workspace().file("a/1.in", "").file(
        "a/problem.toml",
        "interactor = 'judge'\ntime_limit_ms = 100",
    );
    let think = WORK.replace("-ge 10", "-ge 25");
    let sandbox = executable(sandbox, "a/judge", &format!("{think}; echo; read reply"));
    on_a_busy_core(&sandbox, "test --cmd 'head -n 1' --cases a --json").verdicts("AC");
}

#[test]
fn the_launchers_memory_is_not_the_solutions() {
    let mut sandbox = Sandbox::without_workspace();
    for case in 0..20 {
        sandbox = sandbox.case(&format!("a/{case}"), "1", "1");
    }
    sandbox.write("testcases/a/problem.toml", "memory_limit_mb = 3");
    sandbox
        .run("test --cmd 'sh -c \"echo 1\"' --cases testcases/a")
        .status(0);
    let hoard = "dd if=/dev/zero of=/dev/null bs=4M count=1";
    sandbox
        .run(&format!("test --cmd '{hoard}' --cases testcases/a --json"))
        .verdicts(&["MLE"; 20].join(" "));
}

#[test]
fn a_small_program_shows_its_own_peak_under_an_ample_limit() {
    let sandbox = Sandbox::without_workspace().case("a/1", "1", "1");
    let run = sandbox.run("test --cmd cat --cases testcases/a --json");
    let peak = run.json()[0]["memory_kb"].as_u64().unwrap();
    assert!(peak < 6 << 10, "{peak} KiB");
}

#[test]
fn a_file_of_no_known_kind_is_not_run_whatever_the_memory_limit() {
    let sandbox = Sandbox::without_workspace().case("a/1", "1", "1");
    let sandbox = executable(sandbox, "plain", "");
    sandbox.write("plain", "echo 1");
    for limit in [16, 256] {
        sandbox.write(
            "testcases/a/problem.toml",
            format!("memory_limit_mb = {limit}"),
        );
        let run = sandbox.run("test --cmd ./plain --cases testcases/a");
        run.status(2).stderr_has("a #! line");
    }
}

#[test]
fn an_overflow_names_the_stack_that_overflowed() {
    let deep = r#"
    fn depth(n: u64) -> u64 { let pad = std::hint::black_box([n; 128]); if n == 0 { 0 } else { depth(n - 1) + pad[1] / n } }
    fn main() {
        match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
            "thread" => std::thread::spawn(|| depth(5000)).join().unwrap(),
            _ => depth(5000),
        };
    }"#;
    let sandbox = Sandbox::new()
        .file("bonsai.toml", "judge = 'codeforces'")
        .solution("a", deep)
        .case("a/1", "thread", "");
    // No judge sets this.
    sandbox
        .run_with("test", |it| it.env("RUST_MIN_STACK", "100000000"))
        .status(1)
        .stdout_has("a spawned thread overflowed its own stack")
        .stdout_has("stack_size");
    sandbox.write("testcases/a/1.in", "main");
    after(
        &sandbox,
        SHELL,
        "ulimit -s 1024",
        "test a --cmd target/release/a",
    )
    .status(1)
    .stdout_has("overflowed a stack of 1 MiB, all that the hard `ulimit -s` allows");
}
