//! `bonsai upgrade`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use crate::released;
use crate::support::{Sandbox, bonsai};

/// Each file below a folder, with LF for CRLF.
fn contents(root: &Path) -> BTreeMap<String, String> {
    let (mut found, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
            let name = path
                .strip_prefix(root)
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/");
            if path.is_dir() {
                folders.push(path);
            } else if !name.contains(".tmp") && name != ".bonsai.lock" {
                found.insert(name, bonsai::base::files::read_text(&path).unwrap());
            }
        }
    }
    found
}

fn fresh(arguments: &str) -> Sandbox {
    let sandbox = Sandbox::without_workspace();
    sandbox.run(&format!("init . {arguments}")).status(0);
    sandbox
}

fn append(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.write(path, sandbox.read(path) + text);
}

#[test]
fn the_first_releases_workspace_becomes_a_new_one_and_no_kill_loses_anything() {
    let Some(sandbox) = released::workspace_with(&["docs"]) else {
        return;
    };
    for path in ["src/lib.rs", "Cargo.toml"] {
        sandbox.write(path, sandbox.read(path).replace('\n', "\r\n"));
    }
    append(&sandbox, "docs/contest.md", "My note.\n");
    append(&sandbox, "problems/cf_9999_a.rs", "// Edited last.\n");
    let (root, before) = (sandbox.path(""), contents(&sandbox.path("")));
    let planned = sandbox.run("upgrade --dry-run").status(0);
    planned.stdout_has("Would replace Cargo.toml, Makefile, ");
    assert!(contents(&root) == before);

    let new = contents(&fresh("").path(""));
    for wait in 0..6 {
        let mut run = bonsai(&root)
            .arg("upgrade")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while !sandbox.path(".bonsai.lock").exists() && run.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        std::thread::sleep(Duration::from_millis(3 * wait));
        _ = (run.kill(), run.wait());
        _ = fs::remove_file(sandbox.path(".bonsai.lock"));
        for (path, text) in contents(&root).iter().filter(|it| it.0 != "Cargo.toml") {
            let is_whole = [&before, &new].iter().any(|it| it.get(path) == Some(text));
            // A run that gets far enough also leaves the files to merge.
            let is_tools = path == ".bonsai-files" || path.starts_with("target/");
            assert!(is_whole || is_tools, "{path}");
        }
    }
    sandbox.run("upgrade").status(0);

    let after = contents(&root);
    let is_upgraded = |path: &&String| {
        [
            "src/",
            "docs/",
            "Makefile",
            "problems/classic",
            "testcases/classic",
        ]
        .iter()
        .any(|start| path.starts_with(start) && *path != "docs/contest.md")
    };
    for path in new.keys().chain(after.keys()).filter(is_upgraded) {
        assert!(after.get(path) == new.get(path), "{path}");
    }
    for (path, text) in before
        .iter()
        .filter(|it| !is_upgraded(&it.0) && it.0 != "Cargo.toml")
    {
        assert_eq!(&after[path], text);
    }
    let manifest = sandbox.read("Cargo.toml");
    assert!(manifest.contains("name = \"cf_9999_a\"\r\n") && !manifest.contains("line-tables"));
    assert_eq!(fs::read_dir(sandbox.path("problems")).unwrap().count(), 2);
    assert!(!sandbox.path("src/observe/calls").exists());
    sandbox.run("upgrade").status(0).stdout_has("Up to date");
    (sandbox.run("test --case sample1 --json").verdicts("AC")).stderr_has("Using cf_9999_a");
}

#[test]
fn a_changed_library_is_upgraded_around_the_changes_only_if_it_then_compiles() {
    let course = ["problems/boj_9663.rs", "testcases/boj_9663"];
    let Some(sandbox) = released::workspace_with(&course) else {
        return;
    };
    let observe = sandbox.read("src/observe/mod.rs");
    append(&sandbox, "src/observe/mod.rs", "// Mine.\n");
    append(&sandbox, "src/lib.rs", "pub mod mine;\n");
    sandbox.write("src/mine.rs", "");
    let library = contents(&sandbox.path("src"));
    (sandbox.run("upgrade").status(0))
        .stdout_has("src/ stays as it is")
        .stdout_has("--> src/observe/mod.rs:")
        .stdout_has("Replaced Cargo.toml, Makefile");
    assert!(contents(&sandbox.path("src")) == library);

    sandbox.write("src/observe/mod.rs", observe);
    (sandbox.run("upgrade").status(0))
        .stdout_has("+pub mod generator;")
        .stdout_has("-pub mod mine;")
        .stdout_has("To merge by hand: src/lib.rs\n")
        .stdout_has("Left until the library is up to date");
    assert_eq!(sandbox.read("src/lib.rs"), library["lib.rs"]);
    assert!(sandbox.path("src/generator.rs").exists());
    assert_eq!(fs::read_dir(sandbox.path("problems")).unwrap().count(), 3);

    let merged = fs::read_to_string(sandbox.target().join("upgrade/src/lib.rs")).unwrap();
    sandbox.write("src/lib.rs", merged + "pub mod mine;\n");
    (sandbox.run("upgrade").status(0)).stdout_has("files in problems/");
    assert!(sandbox.path("problems/boj_1012.rs").exists(), "it is new");
    assert!(
        !sandbox.path("problems/boj_1260.rs").exists(),
        "it was deleted"
    );
}

#[test]
fn a_record_tells_the_users_changes_from_an_older_versions_files() {
    let sandbox = fresh("");
    let new = contents(&sandbox.path(""));
    assert_eq!(sandbox.run("upgrade").status(0).stdout, "Up to date\n");
    assert!(contents(&sandbox.path("")) == new);

    // An older version wrote `a` in each of these.
    let old = [
        "docs/cases.md",
        "docs/gone.md",
        "problems/classic_queens.rs",
    ];
    let mut record = sandbox.read(".bonsai-files");
    for path in old {
        sandbox.write(path, "a\r\n");
        record += &format!("af63dc4c8601ec8c {path}\n");
    }
    sandbox.write(".bonsai-files", &record);
    append(&sandbox, "Makefile", "mine:\n");
    append(
        &sandbox,
        "testcases/classic_queens/problem.toml",
        "# Mine.\n",
    );
    fs::remove_file(sandbox.path("LICENSE-MIT")).unwrap();
    for _ in 0..2 {
        (sandbox.run("upgrade").status(0))
            .stdout_has("Makefile has your changes, and stays; it needs no merging")
            .stdout_has("\n-mine:\n")
            .stdout_has("as you deleted them: LICENSE-MIT\n");
    }
    let after = contents(&sandbox.path(""));
    assert_eq!(after["docs/cases.md"], new["docs/cases.md"]);
    assert_eq!(
        after["problems/classic_queens.rs"], "a\n",
        "a problem moves as a whole"
    );
    assert!(after["Makefile"].ends_with("mine:\n"));
    assert!(!after.contains_key("docs/gone.md") && !after.contains_key("LICENSE-MIT"));

    for (line, said) in [
        ("bonsai 99.0.0", "install the newer one"),
        ("af63dc4c8601ec8c ../outside", "restore the file from Git"),
        ("<<<<<<< HEAD", "restore the file from Git"),
    ] {
        sandbox.write(".bonsai-files", format!("{record}{line}\n"));
        sandbox.run("upgrade").status(2).stderr_has(said);
    }
}

#[test]
fn a_rewritten_line_stays_once_its_file_is_called_merged() {
    let Some(sandbox) = released::workspace() else {
        return;
    };
    let manifest = sandbox.read("Cargo.toml").replace("2021", "2024");
    sandbox.write("Cargo.toml", &manifest);
    let asked = "To merge by hand: Cargo.toml\n";
    sandbox.run("upgrade").status(0).stdout_has(asked);
    sandbox.run("upgrade -n --merged Cargo.toml").status(0);
    sandbox.run("upgrade").status(0).stdout_has(asked);
    for command in ["upgrade --merged ./Cargo.toml", "upgrade"] {
        sandbox.run(command).status(0).stdout_has("Up to date");
    }
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
    for (path, said) in [("sum.json", "is not one of"), ("none", "cannot open")] {
        (sandbox.run(&format!("upgrade --merged {path}")).status(2)).stderr_has(said);
    }
}

#[test]
fn a_clone_and_a_workspace_made_by_hand_are_left_alone() {
    let sandbox = Sandbox::new();
    (sandbox.run("upgrade").status(2)).stderr_has("nothing to upgrade");
    sandbox.write("tool/course.txt", "");
    sandbox.run("upgrade").status(2).stderr_has("`git pull`");
}
