//! `bonsai init` and `bonsai completions`. `.ci/install` builds and judges in a new workspace.

use std::fs;
use std::process::Command;

use bonsai::base::shell;
use toml_edit::DocumentMut;

use crate::support::{Finished, Sandbox, repository};

/// The names in a folder, hidden ones too.
fn names(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn ours(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap()
}

#[test]
fn a_new_workspace_has_the_library_and_one_example_and_says_what_is_next() {
    let sandbox = Sandbox::without_workspace();
    sandbox
        .run("init 'a/my cp'")
        .status(0)
        .stdout_has("with 1 problem.")
        .stdout_has(&format!("cd {}\n    bonsai test", shell::quote("a/my cp")));
    assert_eq!(
        names(&sandbox, "a/my cp").join(" "),
        ".bonsai-files .bonsai.lock .gitignore Cargo.lock Cargo.toml LICENSE-APACHE LICENSE-MIT Makefile README.md \
         bonsai.toml docs problems src testcases"
    );
    assert_eq!(names(&sandbox, "a/my cp/problems"), ["classic_queens.rs"]);
    assert_eq!(names(&sandbox, "a/my cp/testcases"), ["classic_queens"]);
    for path in ["src/lib.rs", "src/queens/count/avx512.rs", "LICENSE-MIT"] {
        assert_eq!(sandbox.read(&format!("a/my cp/{path}")), ours(path));
    }
}

#[test]
fn the_course_has_every_listed_problem_with_its_cases_and_its_binary() {
    let sandbox = Sandbox::without_workspace();
    sandbox.run("init . --course").status(0);
    let (course, manifest) = (ours("tool/course.txt"), sandbox.read("Cargo.toml"));
    let ids: Vec<&str> = course.lines().skip(1).collect();
    assert_eq!(names(&sandbox, "testcases"), ids);
    for id in ids {
        assert!(manifest.contains(&format!("path = \"problems/{id}.rs\"")));
    }
    let mistake = "testcases/cses_1623/mistakes/greedy.rs";
    assert_eq!(sandbox.read(mistake), ours(mistake));
}

#[test]
fn the_features_pins_and_locked_versions_are_the_ones_tested_here() {
    let sandbox = Sandbox::without_workspace();
    sandbox.run("init .").status(0);
    let new: DocumentMut = sandbox.read("Cargo.toml").parse().unwrap();
    let here: DocumentMut = ours("Cargo.toml").parse().unwrap();
    let shown = |manifest: &DocumentMut| {
        [
            &manifest["package"],
            &manifest["package"]["metadata"]["bonsai"]["feature-rust-version"],
            &manifest["features"],
            &manifest["dependencies"]["itertools"],
            &manifest["dependencies"]["proconio"],
        ]
        .map(ToString::to_string)
    };
    assert_eq!(shown(&new), shown(&here));
    let (lock, our_lock) = (sandbox.read("Cargo.lock"), ours("Cargo.lock"));
    for line in lock.lines().filter(|line| line.starts_with("checksum")) {
        assert!(our_lock.contains(line), "starter/lock.toml is old: {line}");
    }
}

#[test]
fn cargo_accepts_the_workspace_and_its_lock_file_inside_another_workspace() {
    let outer = "[workspace]\nmembers = []\n";
    let sandbox = Sandbox::without_workspace().file("Cargo.toml", outer);
    sandbox.run("init inner").status(0);
    Finished::of(
        Command::new("cargo")
            .args(["tree", "--locked", "--offline"])
            .current_dir(sandbox.path("inner")),
    )
    .status(0)
    .stdout_has("proconio v0.5.0");
    assert_eq!(sandbox.read("Cargo.toml"), outer);
}

#[test]
fn nothing_is_replaced_and_a_refusal_leaves_nothing_behind() {
    let sandbox = Sandbox::without_workspace()
        .file("cp/Makefile", "mine")
        .file("cp/problems/a.rs", "mine")
        .file("other/notes.txt", "mine");
    sandbox
        .run("init cp --course")
        .status(2)
        .stderr_has("already has Makefile, problems;");
    assert_eq!(names(&sandbox, "cp"), ["Makefile", "problems"]);
    assert_eq!(names(&sandbox, "cp/problems"), ["a.rs"]);
    sandbox
        .run("init cp/Makefile")
        .status(2)
        .stderr_has("cp/Makefile is a file");
    assert_eq!(sandbox.read("cp/Makefile"), "mine");
    sandbox
        .run(&format!("init new/{}", "x".repeat(300)))
        .status(2);
    assert_eq!(names(&sandbox, "."), ["cp", "other"]);

    sandbox.run("init other").status(0);
    assert_eq!(sandbox.read("other/notes.txt"), "mine");
}

#[cfg(unix)]
#[test]
fn the_makefile_has_the_everyday_targets_and_calls_the_installed_command() {
    let sandbox = Sandbox::without_workspace();
    sandbox.run("init .").status(0);
    let make = |arguments: &[&str]| {
        let mut make = Command::new("make");
        Finished::of(make.args(arguments).current_dir(sandbox.path("."))).status(0)
    };
    for target in ["test", "watch", "run", "case", "stress", "bundle", "trace"] {
        make(&[]).stdout_has(&format!("make {target} "));
        make(&["--dry-run", target]).stdout_has(&format!("bonsai {target} "));
    }
    assert!(!sandbox.read("Makefile").contains("cargo"));
    sandbox.write(
        "Makefile",
        sandbox.read("Makefile").replace("\tbonsai", "\t@echo"),
    );
    make(&["stress", "GUESS=1"]).stdout_has("stress --guess\n");
    make(&["stress", "GUESS=0"]).stdout_has("stress\n");
    make(&["profile", "GUESS=0"]).stdout_has("profile\n");
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_values() {
    let sandbox = Sandbox::without_workspace();
    sandbox.write("script", sandbox.run("completions bash").status(0).stdout);
    let press_tab = r#". ./script
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        _bonsai bonsai "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        echo "${COMPREPLY[*]}""#;
    for (typed, offered) in [
        ("bonsai bun", "bundle\n"),
        ("bonsai init --co", "--course\n"),
        ("bonsai trace --format ht", "html\n"),
    ] {
        let mut bash = Command::new("bash");
        bash.args(["-c", press_tab, "bash"]).args(typed.split(' '));
        let finished = Finished::of(bash.current_dir(sandbox.path(".")));
        assert_eq!(finished.status(0).stdout, offered);
    }
}
