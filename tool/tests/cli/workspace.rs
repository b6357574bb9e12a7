//! Finding the workspace and its problems, and keeping Cargo in step with them.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use bonsai::workspace::Workspace;

use crate::support::{ECHO, Sandbox};

fn backdate(sandbox: &Sandbox, path: &str) {
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    File::open(sandbox.path(path))
        .unwrap()
        .set_modified(yesterday)
        .unwrap();
}

#[test]
fn adding_or_deleting_a_file_is_all_that_it_takes() {
    let sandbox = Sandbox::new().solution("a", ECHO).case("a/1", "1", "1");
    sandbox.run("test --json").verdicts("AC");
    let manifest = sandbox.read("Cargo.toml");
    let sandbox = sandbox.solution("1000", ECHO).case("1000/1", "1", "2");
    sandbox.run("test --json").verdicts("WA AC");
    fs::remove_file(sandbox.path("problems/1000.rs")).unwrap();
    sandbox
        .run("test")
        .status(0)
        .stderr_has("testcases/1000 has no solution");
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
    assert!(
        !Workspace::find(&sandbox.path(""))
            .unwrap()
            .sync_manifest()
            .unwrap()
    );
}

#[test]
fn a_solution_replaced_by_an_older_file_is_rebuilt() {
    let sandbox = Sandbox::new().solution("a", ECHO).case("a/1", "1", "1");
    sandbox.run("test").status(0);
    sandbox.write("problems/a.rs", "fn main() {}");
    backdate(&sandbox, "problems/a.rs");
    sandbox.run("test --json").verdicts("WA");
}

#[test]
fn it_works_from_any_folder_and_builds_where_cargo_is_told_to() {
    let sandbox = Sandbox::new().solution("a", ECHO).case("a/1", "1", "1");
    sandbox
        .run_with("test ../../problems/a.rs", |command| {
            command
                .current_dir(sandbox.path("testcases/a"))
                .env("CARGO_TARGET_DIR", "../../out")
        })
        .status(0);
    let built = format!("out/release/a{}", std::env::consts::EXE_SUFFIX);
    assert!(sandbox.path(&built).exists() && !sandbox.path("target").exists());
    fs::remove_file(sandbox.path("Cargo.toml")).unwrap();
    sandbox
        .run("test")
        .status(2)
        .stderr_has("is not in a workspace");
}

#[test]
fn a_problem_can_be_named_in_many_ways() {
    let sandbox = Sandbox::new()
        .solution("boj_1182", "")
        .solution("boj_11182", "")
        .solution("cses_1624", "")
        .file("elsewhere/boj_1182.rs", "");
    let workspace = Workspace::find(&sandbox.path("")).unwrap();
    for name in ["boj_1182", "1182", "BOJ_1182", "problems/boj_1182.rs"] {
        assert_eq!(workspace.resolve(name).unwrap().id, "boj_1182");
    }
    sandbox
        .run("test 182")
        .status(2)
        .stderr_has("any of boj_1182, boj_11182");
    sandbox
        .run("test 1642")
        .status(2)
        .stderr_has("did you mean `cses_1624`?");
    sandbox
        .run("test elsewhere/boj_1182.rs")
        .status(2)
        .stderr_has("not a solution of this workspace");

    backdate(&sandbox, "problems/boj_1182.rs");
    backdate(&sandbox, "problems/cses_1624.rs");
    assert_eq!(workspace.edited_last().unwrap().id, "boj_11182");
}

#[test]
fn a_file_that_cannot_be_a_binary_is_named_and_stops_no_other() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .case("a/1", "1", "1")
        .solution("a copy", ECHO)
        .solution("build", ECHO);
    sandbox
        .run("test")
        .status(0)
        .stderr_has("problems/a copy.rs cannot be built")
        .stderr_has("problems/build.rs cannot be built");
    sandbox
        .run("test 'a copy'")
        .status(2)
        .stderr_has("only letters, digits");
}

#[test]
fn a_fault_of_cargos_is_no_verdict() {
    let sandbox = Sandbox::new()
        .solution("a", ECHO)
        .file("Cargo.toml", "[package]\n");
    sandbox
        .run("test")
        .status(2)
        .stderr_has("cargo could not build a");
}

#[test]
fn a_merge_conflict_in_the_list_of_solutions_is_settled() {
    let sandbox = Sandbox::new().solution("a", ECHO).solution("b", ECHO);
    let keys = |id| format!("name = \"{id}\"\npath = \"problems/{id}.rs\"\n");
    let (head, a, b) = (sandbox.read("Cargo.toml"), keys("a"), keys("b"));
    let conflict = format!("{head}\n[[bin]]\n<<<<<<< HEAD\n{a}=======\n{b}>>>>>>> other\n");
    sandbox.write("Cargo.toml", conflict);
    sandbox.run("new c").status(0);
    let list = ["a", "b", "c"].map(|id| format!("\n[[bin]]\n{}", keys(id)));
    assert_eq!(sandbox.read("Cargo.toml"), head + &list.concat());
}

#[test]
fn a_key_added_to_a_solutions_entry_outlasts_its_absence() {
    let sandbox = Sandbox::new();
    sandbox.run("new a").status(0);
    let manifest = sandbox.read("Cargo.toml") + "test = false\n";
    sandbox.write("Cargo.toml", &manifest);
    let (home, away) = (sandbox.path("problems/a.rs"), sandbox.path("a.rs"));
    std::fs::rename(&home, &away).unwrap();
    sandbox.run("new b").status(0);
    std::fs::rename(&away, &home).unwrap();
    sandbox.run("new c").status(0);
    let kept = "\npath = \"problems/a.rs\"\ntest = false\n";
    assert!(sandbox.read("Cargo.toml").contains(kept));
}
