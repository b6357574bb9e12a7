//! Building files that are no Cargo targets.

use std::fs::File;
use std::process::Command;
use std::time::SystemTime;

use bonsai::build::{self, Built, Flavor};
use bonsai::workspace::Workspace;

use crate::support::{Finished, Sandbox};

fn build_and_run(sandbox: &Sandbox, flavor: Flavor) -> Finished {
    let workspace = Workspace::find(&sandbox.path("")).unwrap();
    match build::file(&workspace, &sandbox.path("odd \"name\"/brute.rs"), flavor).unwrap() {
        Built::Executable(path) => Finished::of(&mut Command::new(path)),
        Built::Failed(errors) => panic!("{}", errors.concat()),
    }
}

#[test]
fn a_file_gets_the_workspaces_crates_and_is_rebuilt_when_an_older_one_replaces_it() {
    let source = "odd \"name\"/brute.rs";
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

    sandbox.write(source, r#"fn main() { print!("older") }"#);
    let file = File::options().write(true).open(sandbox.path(source));
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    build_and_run(&sandbox, Flavor::Plain).stdout_has("older");
}
