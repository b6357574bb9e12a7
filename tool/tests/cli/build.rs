//! Building: files that are no Cargo targets, and never running code that is out of date.

use std::fs::File;
use std::process::Command;
use std::time::SystemTime;

use bonsai::build::{self, Flavor};
use bonsai::workspace::Workspace;

use crate::support::{ECHO, Finished, Sandbox};

/// Windows has no name with a quote, but a backslash in every path.
const ODD: &str = if cfg!(windows) {
    "odd 'name'/brute.rs"
} else {
    "odd \"name\"/brute.rs"
};

fn build_and_run(sandbox: &Sandbox, flavor: Flavor) -> Finished {
    let workspace = Workspace::find(&sandbox.path("")).unwrap();
    match build::file(&workspace, &sandbox.path(ODD), flavor).unwrap() {
        Ok(program) => Finished::of(&mut Command::new(program.path)),
        Err(errors) => panic!("{}", errors.concat()),
    }
}

fn replace_by_older(sandbox: &Sandbox, path: &str, text: &str) {
    sandbox.write(path, text);
    let file = File::options().write(true).open(sandbox.path(path));
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
fn a_file_gets_the_workspaces_crates_and_is_rebuilt_when_an_older_one_replaces_it() {
    let source = ODD;
    let sandbox = Sandbox::new()
        .file("src/lib.rs", "pub fn double(x: u8) -> u8 { x * 2 }")
        .file("mine/Cargo.toml", "[package]\nname = \"mine\"\n")
        .file("mine/src/lib.rs", "pub const START: u8 = 200;")
        .file(
            source,
            r#"fn main() { print!("{}", algo::double(own::START)) }"#,
        );
    let dependency = "[dependencies]\nown = { package = \"mine\", path = \"mine\" }\n";
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + dependency);

    build_and_run(&sandbox, Flavor::Plain).stdout_has("144");
    build_and_run(&sandbox, Flavor::OverflowChecks).stderr_has("multiply with overflow");

    replace_by_older(&sandbox, source, r#"fn main() { print!("older") }"#);
    build_and_run(&sandbox, Flavor::Plain).stdout_has("older");
}

/// A module of the solution, a module of a path crate, and a module of the library.
const PARTS: [&str; 3] = [
    "problems/my parts/part.rs",
    "mine/src/part.rs",
    "src/part.rs",
];

const TELLS_ITS_PARTS: &str = r#"#[path = "../problems/my parts/part.rs"]
mod part;
fn main() { panic!("saw {} {} {}", part::AGE, mine::part::AGE, algo::part::AGE) }"#;

fn part(age: &str) -> String {
    format!("pub const AGE: &str = {age:?};")
}

fn with_parts() -> Sandbox {
    let sandbox = Sandbox::new()
        .solution("parts", TELLS_ITS_PARTS)
        .case("parts/1", "1\n", "1\n")
        .file("src/lib.rs", "pub mod part;")
        .file("mine/src/lib.rs", "pub mod part;")
        .file(
            "mine/Cargo.toml",
            "[package]\nname = \"mine\"\nedition = \"2021\"\n",
        );
    let more = "[features]\ntrace = []\n[dependencies]\nmine.path = \"mine\"\n";
    sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + more);
    PARTS
        .iter()
        .for_each(|path| sandbox.write(path, part("new")));
    sandbox
}

#[track_caller]
fn assert_sees(sandbox: &Sandbox, command: &str, ages: &str) {
    let run = sandbox.run(command);
    let said = run.stdout + &run.stderr;
    assert!(said.contains(&format!("saw {ages}")), "{command}: {said}");
}

#[test]
fn every_command_sees_an_older_module_path_crate_or_library() {
    let sandbox = with_parts()
        .file("testcases/parts/gen.rs", "fn main() { println!(\"1\") }")
        .solution("drill", ECHO)
        .case("drill/1", "1\n", "1\n");
    sandbox.run("practice drill").status(0);
    sandbox.write("practice/drill.rs", TELLS_ITS_PARTS);
    let mut ages = ["new"; 3];
    for replaced in [None, Some(0), Some(1), Some(2)] {
        if let Some(index) = replaced {
            replace_by_older(&sandbox, PARTS[index], &part("old"));
            ages[index] = "old";
        }
        for command in [
            "test parts",
            "stress parts",
            "trace parts",
            "practice drill --check",
            "bundle parts",
        ] {
            assert_sees(&sandbox, command, &ages.join(" "));
        }
    }
}

#[test]
fn an_older_module_is_seen_beside_a_solution_that_does_not_compile() {
    let sandbox = with_parts().solution("broken", "fn main() {");
    assert_sees(&sandbox, "test", "new new new");
    replace_by_older(&sandbox, PARTS[0], &part("old"));
    let date = || {
        sandbox
            .path("problems/parts.rs")
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
    };
    let before = date();
    assert_sees(&sandbox, "test", "old new new");
    assert_eq!(date(), before);
}

#[test]
fn a_source_that_returns_after_a_build_by_cargo_alone_is_built_again() {
    let sandbox = with_parts();
    assert_sees(&sandbox, "test", "new new new");
    sandbox.write(PARTS[2], part("other"));
    let workspace = Workspace::find(&sandbox.path("")).unwrap();
    let mut cargo = build::cargo(&workspace);
    cargo.env_remove("CARGO_TARGET_DIR");
    Finished::of(cargo.args(["build", "--release"])).status(0);
    replace_by_older(&sandbox, PARTS[2], &part("new"));
    assert_sees(&sandbox, "test", "new new new");
}

#[test]
fn nothing_is_compiled_again_while_nothing_changes() {
    let sandbox = with_parts();
    let built = || {
        assert_sees(&sandbox, "test", "new new new");
        let name = format!("target/release/parts{}", std::env::consts::EXE_SUFFIX);
        sandbox.path(&name).metadata().unwrap().modified().unwrap()
    };
    assert_eq!(built(), built());
}
