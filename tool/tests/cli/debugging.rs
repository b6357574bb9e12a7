//! `--debug`, `--case`, and what a debugger is given.

use std::process::Command;

use crate::support::{ECHO, Finished, Sandbox, has};

/// Each input but the sample trips a check that a judge's build does not have.
const CARELESS: &str = r#"fn main() {
    let line = std::io::read_to_string(std::io::stdin()).unwrap();
    let number: u8 = line.trim().parse().unwrap();
    debug_assert!(number != 1, "one");
    let doubled = algo::double(number);
    println!("{doubled}");
}"#;

fn careless() -> Sandbox {
    let library = "pub fn double(x: u8) -> u8 { debug_assert!(x != 2, \"two\"); x * 2 }";
    Sandbox::new()
        .file("src/lib.rs", library)
        .solution("a", CARELESS)
        .case("a/assert", "1\n", "2\n")
        .case("a/library", "2\n", "4\n")
        .case("a/sample", "21\n", "42\n")
        .case("a/wraps", "200\n", "144\n")
}

#[test]
fn a_debug_build_checks_the_solution_and_the_library_and_leaves_the_ordinary_one_alone() {
    let sandbox = careless();
    (sandbox.run("test a --debug --json").status(1)).verdicts("RE RE AC RE");
    (sandbox.run("test a --debug --case assert").status(1))
        .stdout_has("panicked at problems/a.rs:4:5");
    (sandbox.run("run a --debug --case wraps").status(1)).stderr_has("multiply with overflow");
    assert_eq!(sandbox.run("run a --case wraps").status(0).stdout, "144\n");
    sandbox.run("test a --json").verdicts("AC AC AC AC");
}

#[test]
fn one_case_is_chosen_by_name_or_path_and_a_wrong_name_is_no_pass() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/sample1", "1\n", "1\n")
        .case("a/sample10", "1\n", "2\n");
    for name in ["sample1", "Sample1.in", "testcases/a/sample1.in"] {
        let run = sandbox.run(&format!("test a --case {name} --json"));
        assert_eq!(run.status(0).column("case"), ["sample1"]);
    }
    (sandbox.run("test --case sample10 --json").status(1))
        .verdicts("WA")
        .stderr_has("Using a,");
    (sandbox.run("test a --case sampel10").status(2)).stderr_has("did you mean `sample10`?");
    (sandbox.run("test a b --case 1").status(2)).stderr_has("--case takes one problem");
}

#[test]
fn gdb_shows_the_variables_whatever_the_workspaces_profiles_say() {
    let sandbox = careless();
    let profiles = "opt-level = 3\nstrip = true\n[profile.dev]\ndebug = 'line-tables-only'";
    let manifest = sandbox
        .read("Cargo.toml")
        .replace("opt-level = 0", profiles);
    sandbox.write("Cargo.toml", manifest);
    let printed = sandbox.run("debug a").status(0).stdout;
    assert_eq!(sandbox.read("target/debugger/input"), "21\n");
    if cfg!(target_os = "linux") && has("gdb") {
        let mut gdb = Command::new("gdb");
        gdb.current_dir(sandbox.path("")).args(["-batch", "-nx"]);
        gdb.args(&shlex::split(&printed).unwrap()[1..]);
        for step in ["break algo::double", "continue", "up", "info locals"] {
            gdb.args(["-ex", step]);
        }
        Finished::of(&mut gdb)
            .stdout_has("solution::main ()")
            .stdout_has("a.rs:2")
            .stdout_has("(x=21)")
            .stdout_has("number = 21");
    }

    sandbox.write("problems/a.rs", "fn main() { oops }");
    sandbox.run("debug a").status(1);
    let program = format!("target/debugger/solution{}", std::env::consts::EXE_SUFFIX);
    assert!(!sandbox.path(&program).exists());
}
