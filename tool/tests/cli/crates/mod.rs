//! Bundles of real crates, read from Cargo's sources.

mod contest;
mod examples;
mod large;

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Finished, Sandbox};

/// A workspace with these lines under `[dependencies]`.
fn depending_on(dependencies: &str) -> Sandbox {
    let package =
        "[package]\nname = \"algo\"\nedition = \"2021\"\nrust-version = \"1.89\"\nresolver = \"3\"";
    let manifest = format!("{package}\n\n[workspace]\n\n[dependencies]\n{dependencies}\n");
    Sandbox::new()
        .file("Cargo.toml", manifest)
        .file("src/lib.rs", "")
}

/// Bundles a problem without the proof, and returns the file once it is known to fit `limit`.
#[track_caller]
fn bundle(sandbox: &Sandbox, id: &str, judge: &str, limit: u64) -> PathBuf {
    sandbox
        .run(&format!(
            "bundle {id} --judge {judge} --no-verify -o out/{id}.rs"
        ))
        .status(0);
    let file = sandbox.path(&format!("out/{id}.rs"));
    let size = file.metadata().unwrap().len();
    assert!(size <= limit, "{id} has {size} bytes");
    file
}

fn run(executable: &Path, input: &str) -> Finished {
    let file = executable.with_extension("in");
    std::fs::write(&file, input).unwrap();
    Finished::of(Command::new(executable).stdin(std::fs::File::open(file).unwrap()))
}
