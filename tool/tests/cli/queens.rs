//! The N-Queens counter as a program, under GNU parallel, and in a submission.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use bonsai::workspace::judges::Judges;

use crate::rustc::{compile, old_rustc};
use crate::support::{Finished, Sandbox, in_parallel, notice, repository};

/// The folder of the examples, built in release.
static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--example=queens", "--example=ladder"]);
    Finished::of(
        cargo
            .arg("--target-dir")
            .arg(target)
            .current_dir(repository()),
    )
    .status(0);
    target.join("release/examples")
});

fn example(name: &str, arguments: &str) -> Finished {
    Finished::of(Command::new(EXAMPLES.join(name)).args(arguments.split_whitespace()))
}

#[track_caller]
fn count(arguments: &str) -> u64 {
    let Finished { stdout, stderr, .. } = example("queens", arguments).status(0);
    assert_eq!(stderr, "");
    stdout.strip_suffix('\n').unwrap().parse().unwrap()
}

#[test]
fn every_kernel_gives_the_known_counts_from_14_to_16() {
    for kernel in ["avx512", "avx2", "neon", "portable"] {
        let trial = example("queens", &format!("1 --kernel {kernel}"));
        if trial.code != Some(0) {
            let refusal = trial.status(2).stderr_has("lacks the kernel");
            notice(&format!("skipped: {}", refusal.stderr.trim()));
            continue;
        }
        // OEIS A000170.
        for (n, known) in [(14, 365_596), (15, 2_279_184), (16, 14_772_512)] {
            assert_eq!(count(&format!("{n} --kernel {kernel}")), known, "{kernel}");
        }
    }
}

/// Only these boards have more columns than a mask has bits.
#[test]
fn the_best_kernel_agrees_with_the_portable_one_on_a_shard_of_19() {
    let shard = |kernel| count(&format!("19 --shard 7/400 --kernel {kernel}"));
    let found = shard("auto");
    assert_eq!(found, shard("portable"));
    // OEIS A000170 has the whole count, and shards are about equal.
    assert!(found.abs_diff(4_968_057_848 / 400) < found / 10, "{found}");
}

#[test]
fn options_come_in_any_order_and_either_form() {
    assert_eq!(count("8"), 92);
    assert_eq!(count("--threads 3 8 --kernel=auto --shard=1/1"), 92);
}

#[test]
fn shards_of_boards_whose_jobs_are_split_add_up() {
    for (n, shards, known) in [(15, 7, 2_279_184), (16, 12, 14_772_512)] {
        let parts = (1..=shards).map(|index| count(&format!("{n} --shard {index}/{shards}")));
        assert_eq!(parts.sum::<u64>(), known);
    }
}

#[test]
fn a_wrong_call_is_refused_with_its_reason() {
    for (arguments, reason) in [
        ("", "N is missing"),
        ("28", "from 0 to 27, not `28`"),
        ("-1", "from 0 to 27, not `-1`"),
        ("8 9", "unexpected `9`"),
        ("8 --fast", "unexpected `--fast`"),
        ("-t 2 8", "unexpected `-t`\nUsage:"),
        ("8 --threads", "--threads needs a value"),
        ("8 --threads 0", "from 1 up, not `0`"),
        ("8 --kernel sse", "no kernel is named `sse`; choose from"),
        ("8 --shard 0/4", "not `0/4`"),
        ("8 --shard 5/4", "not `5/4`"),
        ("8 --shard 4", "not `4`"),
        ("8 --shard 1/10001", "K ≤ 10000"),
    ] {
        let refusal = example("queens", arguments).status(2).stderr_has(reason);
        assert_eq!(refusal.stdout, "");
    }
}

#[test]
fn help_shows_the_usage() {
    example("queens", "--help")
        .status(0)
        .stdout_has("Usage: queens N [--threads T]");
}

#[test]
fn every_rung_of_the_ladder_counts_right() {
    for rung in [
        "textbook", "bitmasks", "mirror", "forward", "symmetry", "simd",
    ] {
        for (n, known) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]) {
            let printed = example("ladder", &format!("{rung} {n}")).status(0).stdout;
            assert!(
                printed.starts_with(&format!("{known} ")),
                "{rung} {n}: {printed}"
            );
        }
    }
    // The sizes of the two classic trees for eight queens.
    assert_eq!(example("ladder", "textbook 8 --nodes").stdout, "92 15721\n");
    assert_eq!(example("ladder", "bitmasks 8 --nodes").stdout, "92 2057\n");
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_a_wrong_call() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    for name in ["queens", "ladder"] {
        Finished::of(Command::new(EXAMPLES.join(name)).arg(OsStr::from_bytes(b"\xff"))).status(2);
    }
}

#[cfg(unix)]
#[test]
fn the_manuals_script_resumes_an_interrupted_count_and_sums_each_shard_once() {
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};
    use std::time::{Duration, Instant};

    /// While the file `trouble` exists, shard 2 fails, and shard 4 hangs after printing its count.
    const UNRELIABLE: &str = r#"#!/bin/sh
echo "$3" >> started
[ -e trouble ] && [ "$3" = 2/6 ] && exit 1
"$REAL" "$@"
while [ -e trouble ] && [ "$3" = 4/6 ]; do touch hanging; sleep 0.05; done
"#;

    if Command::new("parallel").arg("--version").output().is_err() {
        return notice("skipped: GNU parallel is absent");
    }
    let manual = std::fs::read_to_string(repository().join("docs/development/counter.md")).unwrap();
    let mut blocks = manual
        .split("```sh\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next());
    let script = blocks.find(|block| block.contains("--joblog")).unwrap();
    // To GNU parallel, `:` is this machine, without ssh.
    let sandbox = Sandbox::without_workspace()
        .file("machines", ":\n")
        .file("count.sh", script)
        .file("bin/queens", UNRELIABLE)
        .file("trouble", "");
    std::fs::set_permissions(sandbox.path("bin/queens"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!(
        "{}:{}",
        sandbox.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let mut shell = Command::new("sh");
    shell
        .args(["count.sh", "12", "6"])
        .current_dir(sandbox.path(""));
    shell.env("PATH", path).env("REAL", EXAMPLES.join("queens"));
    shell.envs(["HOME", "TMPDIR"].map(|name| (name, sandbox.path(""))));

    let mut first = shell.process_group(0).spawn().unwrap();
    let start = Instant::now();
    while !sandbox.path("hanging").exists() && start.elapsed() < Duration::from_secs(60) {
        std::thread::sleep(Duration::from_millis(20));
    }
    // SAFETY: `kill` takes no pointers, and the group is that of our own child.
    unsafe { libc::kill(-(first.id() as i32), libc::SIGKILL) };
    first.wait().unwrap();
    std::fs::remove_file(sandbox.path("trouble")).unwrap();

    // The second of these runs finds nothing left to do.
    for _ in 0..2 {
        assert_eq!(Finished::of(&mut shell).status(0).stdout, "14200\n");
        let started = sandbox.read("started").replace("/6\n", " ");
        assert_eq!(started, "1 2 3 4 2 4 5 6 ");
    }

    sandbox.write("queens-12-6/3/stdout", "");
    let short = Finished::of(&mut shell)
        .status(1)
        .stderr_has("5 of 6 shards");
    assert_eq!(short.stdout, "");
}

#[test]
fn a_solution_that_counts_bundles_for_every_judge() {
    let source = "fn main() {
    proconio::input! { n: usize }
    println!(\"{}\", algo::queens::count(n));
}
";
    let sandbox = Sandbox::with_crates()
        .solution("fast_queens", source)
        .file("input", "12\n");
    for judge in Judges::built_in().iter() {
        let name = &judge.name;
        sandbox
            .run(&format!(
                "bundle fast_queens --judge {name} --no-verify -o {name}.rs"
            ))
            .status(0);
        let bundle = sandbox.read(&format!("{name}.rs"));
        assert!(bundle.len() < 64_000, "{name}: {} bytes", bundle.len());
        assert_eq!(
            bundle.contains("_mm512_"),
            judge.rustc.minor >= 89,
            "{name}"
        );
        assert!(bundle.contains("_mm256_"), "{name}");
        assert!(
            !bundle.contains("thread::") && !bundle.contains("spawn"),
            "{name}"
        );
    }
    sandbox.write("portable_2024.rs", sandbox.read("portable.rs"));
    let builds = [
        (old_rustc(), "2021", "portable.rs"),
        ("rustc".into(), "2024", "portable_2024.rs"),
        ("rustc".into(), "2024", "codeforces.rs"),
    ];
    in_parallel(&builds, |(rustc, edition, file)| {
        let mut program = Command::new(compile(rustc, edition, &sandbox.path(file)));
        program.stdin(File::open(sandbox.path("input")).unwrap());
        assert_eq!(
            Finished::of(&mut program).status(0).stdout,
            "14200\n",
            "{file}"
        );
    });
}
