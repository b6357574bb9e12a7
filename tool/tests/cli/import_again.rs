//! Importing again: what the user deleted stays so, and what a killed command began is finished.

use std::fs;

use crate::import::{boj, contents, import, payload};
use crate::import_formats::{cases, ids, with_folder};
use crate::released;
use crate::support::{ECHO, Sandbox};

const SAMPLES: [(&str, &str); 3] = [("1\n", "a\n"), ("1\n", "b\n"), ("3\n", "c\n")];

fn delete(sandbox: &Sandbox, id: &str, names: &str) {
    for name in names.split(' ') {
        fs::remove_file(sandbox.path(&format!("testcases/{id}/{name}"))).unwrap();
    }
}

#[test]
fn a_deleted_sample_or_answer_stays_deleted_until_the_record_goes() {
    for (names, warning) in [
        ("sample1.in sample1.out", "sample1 was deleted"),
        ("sample3.in", "sample3 was deleted"),
        ("sample2.out", "sample2.out was deleted"),
        ("sample2.in sample2.out sample3.out", "sample2 and 1 more"),
    ] {
        let sandbox = Sandbox::new();
        import(&sandbox, &boj(&SAMPLES));
        delete(&sandbox, "boj_1", names);
        let before = contents(&sandbox.path(""));
        import(&sandbox, &boj(&SAMPLES)).stderr_has(warning);
        assert_eq!(contents(&sandbox.path("")), before, "{names}");

        delete(&sandbox, "boj_1", ".import.json");
        import(&sandbox, &boj(&SAMPLES));
        assert_eq!(cases(&sandbox, "boj_1").len(), 3, "{names}");
    }
}

#[test]
fn a_deleted_transcript_stays_deleted() {
    let (sandbox, mut dialogue) = (Sandbox::new(), boj(&SAMPLES));
    dialogue["interactive"] = true.into();
    import(&sandbox, &dialogue);
    delete(&sandbox, "boj_1", "sample2.in.transcript");
    let before = contents(&sandbox.path(""));
    import(&sandbox, &dialogue).stderr_has("sample2.in.transcript was deleted");
    assert_eq!(contents(&sandbox.path("")), before);
}

#[test]
fn a_sample_of_the_first_release_stays_deleted_too() {
    let Some(sandbox) = released::workspace() else {
        return;
    };
    delete(&sandbox, "cf_9999_a", "sample2.in sample2.out");
    let run = sandbox.run("import sum.json").status(0);
    run.stderr_has("sample2 was deleted");
    assert_eq!(cases(&sandbox, "cf_9999_a"), ["sample1"]);
}

#[test]
fn a_deleted_solution_or_settings_file_or_whole_problem_is_restored() {
    let sandbox = Sandbox::new();
    import(&sandbox, &boj(&SAMPLES[..1]));
    let whole = contents(&sandbox.path(""));
    for names in [
        "problem.toml",
        "../../problems/boj_1.rs",
        "../../problems/boj_1.rs problem.toml sample1.in sample1.out",
    ] {
        delete(&sandbox, "boj_1", names);
        import(&sandbox, &boj(&SAMPLES[..1]));
        assert_eq!(contents(&sandbox.path("")), whole, "{names}");
    }
}

#[test]
fn the_empty_folder_of_a_killed_command_is_used_by_the_next() {
    let url = "https://dmoj.ca/problem/x";
    for (command, id) in [
        ("import payload.json", "dmoj_x"),
        ("new dmoj.ca/problem/x", "dmoj_x"),
        ("import sum", "sum"),
    ] {
        for leftover in [None, Some(".tmpAbc123")] {
            let sandbox = with_folder("sum", &[("1.in", "1"), ("1.out", "1")])
                .file("payload.json", payload("X", url, &SAMPLES).to_string());
            fs::create_dir_all(sandbox.path(&format!("testcases/{id}"))).unwrap();
            if let Some(name) = leftover {
                sandbox.write(&format!("testcases/{id}/{name}"), "{");
            } else if id == "sum" {
                sandbox.write("problems/sum.rs", ECHO);
            }
            sandbox.run(command).status(0);
            assert_eq!(ids(&sandbox), [id], "{command}");
        }
    }
}

/// A file appears only after it is synced, so a kill at each sync stops at every step of storing.
#[cfg(target_os = "linux")]
#[test]
fn a_command_that_is_killed_at_any_step_is_finished_by_the_next() {
    use std::process::Command;

    let strace = |arguments: &[&str]| {
        let mut command = Command::new("strace");
        command.args(["-o", "/dev/null"]).args(arguments);
        command
    };
    if !(strace(&["true"]).output()).is_ok_and(|probe| probe.status.success()) {
        return crate::support::notice("skipped killing at every step: strace does not run here");
    }
    let mut dialogue = payload("Y", "https://dmoj.ca/problem/y", &SAMPLES[..1]);
    let samples = payload("X", "https://dmoj.ca/problem/x", &SAMPLES[..2]);
    dialogue["interactive"] = true.into();
    let start = || {
        with_folder("sum", &[("g/1.in", "1"), ("g/1.out", "1")])
            .file("x.json", samples.to_string())
            .file("y.json", dialogue.to_string())
    };
    let files = |sandbox: &Sandbox| {
        let mut all = contents(&sandbox.path(""));
        all.retain(|path, _| {
            !path
                .file_name()
                .unwrap()
                .as_encoded_bytes()
                .starts_with(b".tmp")
        });
        all
    };
    for command in [
        "import x.json",
        "import y.json",
        "import sum",
        "new dmoj.ca/problem/z",
    ] {
        let whole = start();
        whole.run(command).status(0);
        for step in 1.. {
            let sandbox = start();
            let kill = format!("inject=fsync:signal=KILL:when={step}");
            let mut killed = strace(&["-e", &kill, env!("CARGO_BIN_EXE_bonsai")]);
            killed
                .args(command.split(' '))
                .current_dir(sandbox.path(""));
            if killed.output().unwrap().status.success() {
                assert!(step > 4, "{command} was hardly killed");
                break;
            }
            sandbox.run(command);
            assert_eq!(files(&sandbox), files(&whole), "{command}, step {step}");
        }
    }
}

#[test]
fn one_import_of_many_problems_finds_those_it_stored_and_those_renamed() {
    let sandbox = Sandbox::new();
    let workspace = bonsai::workspace::Workspace::find(&sandbox.path("")).unwrap();
    let problems = [
        ("A", "a.org/1"),
        ("B", "a.org/1"),
        ("B", "a.org/1/"),
        ("C", "boj.kr/3"),
    ];
    sandbox.write(
        "payload.json",
        payload("C", "acmicpc.net/problem/3", &[]).to_string(),
    );
    sandbox.run("import payload.json --id mine").status(0);
    let read = |(title, url)| {
        bonsai::import::companion::read(payload(title, url, &[]).to_string().as_bytes()).unwrap()
    };
    let mut stored = Vec::new();
    bonsai::import::store_all(&workspace, problems.map(read).into(), None, |it| {
        stored.push(it.id);
        Ok(())
    })
    .unwrap();
    assert_eq!(stored, ["a_1", "a_1_b", "a_1_b", "mine"]);
    assert_eq!(sandbox.read("Cargo.toml").matches("[[bin]]").count(), 3);
}
