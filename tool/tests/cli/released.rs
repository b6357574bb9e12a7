//! A workspace of the first release works as it is, with its old library and no upgrade.
//!
//! `tests/released/` holds files just as that release wrote them; never edit them. What its `init`
//! copied unchanged comes from Git's history.

use std::process::Command;

use serde_json::json;

use crate::support::{Finished, Sandbox, notice, repository};

const COMMIT: &str = "d1e18a890826db52c5fd79a6e06fac1fcb8f09d0";
const COPIED: [&str; 3] = [
    "src",
    "problems/classic_queens.rs",
    "testcases/classic_queens",
];

fn git(arguments: &[&str]) -> Option<String> {
    let mut git = Command::new("git");
    let output = git
        .current_dir(repository())
        .args(arguments)
        .output()
        .ok()?;
    (output.status.success()).then(|| String::from_utf8(output.stdout).unwrap())
}

/// The workspace, unless the checkout lacks the commit, which is said.
pub fn workspace() -> Option<Sandbox> {
    workspace_with(&[])
}

/// The same, with `more` of that release's files and folders.
pub fn workspace_with(more: &[&str]) -> Option<Sandbox> {
    let Some(paths) = git(&[&["ls-tree", "-r", "--name-only", COMMIT][..], &COPIED, more].concat())
    else {
        notice("skipped a test of the first release's workspace: Git's history is absent");
        return None;
    };
    let sandbox = Sandbox::copy_of(&repository().join("tool/tests/released"));
    for path in paths.lines() {
        sandbox.write(path, git(&["show", &format!("{COMMIT}:{path}")]).unwrap());
    }
    Some(sandbox)
}

#[test]
fn its_settings_history_and_import_record_open_unchanged() {
    let Some(sandbox) = workspace() else { return };
    let stored = [
        "Cargo.toml",
        "bonsai.toml",
        "practice/history.txt",
        "testcases/cf_9999_a/problem.toml",
        "testcases/cf_9999_a/.import.json",
    ];
    let before = stored.map(|path| sandbox.read(path));
    let listed = sandbox.run_with("list --json", |it| it.env("BONSAI_TODAY", "2026-01-05"));
    let lines = listed.status(0).json();
    assert_eq!(
        json!([lines[0]["last"], lines[0]["due"], lines[1]["title"]]),
        json!(["gave-up", "2026-01-06", "A. Sum"])
    );
    sandbox.run("import sum.json").status(0);
    assert!(!sandbox.path("testcases/cf_9999_a/sample3.in").exists());
    assert_eq!(stored.map(|path| sandbox.read(path)), before);
}

#[test]
fn every_command_that_builds_works_with_its_old_library() {
    let Some(sandbox) = workspace() else { return };
    let run = |command| -> Finished { sandbox.run(command).status(0) };
    run("test cf_9999_a --json").verdicts("AC AC");
    run("stress cf_9999_a --runs 20").stdout_has("No failure");
    run("bundle cf_9999_a -o submit.rs");
    assert!(sandbox.read("submit.rs").contains("fn main"));

    sandbox.write("four.txt", "4\n");
    let old: serde_json::Value = serde_json::from_str(&sandbox.read("queens.json")).unwrap();
    let new = run("trace classic_queens --input four.txt --format json").stdout;
    let new: serde_json::Value = serde_json::from_str(&new).unwrap();
    for key in ["format", "nodes", "pruned", "solutions", "depths"] {
        assert_eq!((key, &new[key]), (key, &old[key]));
    }
    run("trace classic_queens --input four.txt --compare queens.json")
        .stdout_has("total         61         61");
    let calls = run("trace classic_queens --input four.txt --fn queens --format json").json();
    let placed = calls[0]["tree"][1]["values"][1].as_u64().unwrap() as usize;
    assert_eq!(
        calls[0]["values"][placed],
        json!({"name": "placed", "kind": "row", "cells": ["0"]})
    );
    run("estimate classic_queens --input four.txt");
}
