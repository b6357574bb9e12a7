//! Takes a copy of the library, the manual and the course, for `bonsai init` to hand out.
//!
//! docs/development/packaging.md says where the files come from, and when the copy is taken again.

mod course;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// What every workspace gets, whichever problems it has.
const ALWAYS: [&str; 5] = ["src", "docs", "Makefile", "LICENSE-MIT", "LICENSE-APACHE"];
/// The part of the manual that a contestant has no use for.
const FOR_CONTRIBUTORS: &str = "docs/development";

fn main() -> io::Result<()> {
    // Git on Windows may check out a link as a text file; the real files are then a folder up.
    let root = Path::new(if Path::new("carried/src").is_dir() {
        "carried"
    } else {
        ".."
    });
    assert!(
        root.join("src/backtrack.rs").is_file(),
        "the library is missing: run `cargo package` in a checkout that has symbolic links"
    );
    let mut parts = ALWAYS.map(String::from).to_vec();
    for id in course::ids() {
        // The owner of a checkout may have deleted any of them.
        let problem = [format!("problems/{id}.rs"), format!("testcases/{id}")];
        if problem.iter().all(|part| root.join(part).exists()) {
            parts.extend(problem);
        }
    }
    parts.retain(|part| root.join(part).exists());

    // `PROFILE` names the built-in profile that the one in use inherits from.
    let [profile, level] = ["PROFILE", "OPT_LEVEL"].map(|name| env::var(name).unwrap_or_default());
    let watched: Vec<PathBuf> = match (profile.as_str(), level.as_str()) {
        // The tests.
        ("debug", _) => ALWAYS.iter().map(|part| root.join(part)).collect(),
        // `cargo bonsai`, which must not be rebuilt for anything that a contestant edits.
        (_, "0") => vec!["src".into()],
        // `cargo install`.
        _ => parts.iter().map(|part| root.join(part)).collect(),
    };
    let command = match (profile.as_str(), level.as_str()) {
        ("release", "0") => "cargo bonsai",
        _ => "bonsai",
    };
    println!("cargo::rustc-env=BONSAI_COMMAND={command}");
    println!("cargo::rerun-if-changed=course.txt");
    for path in watched {
        println!("cargo::rerun-if-changed={}", path.display());
    }

    // Literals, since Cargo would watch every file that `include_bytes!` names.
    let mut table = String::new();
    for part in &parts {
        add_rows(&mut table, root, part)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("carried.rs"), format!("&[\n{table}]"))
}

/// Adds `(path, contents)` for the file at `path`, or for each file below it.
fn add_rows(table: &mut String, root: &Path, path: &str) -> io::Result<()> {
    if path == FOR_CONTRIBUTORS {
        return Ok(());
    }
    let source = root.join(path);
    if !source.is_dir() {
        let contents = fs::read(source)?;
        return writeln!(table, "({path:?}, b\"{}\"),", contents.escape_ascii())
            .map_err(io::Error::other);
    }
    let mut names = fs::read_dir(source)?
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
        .collect::<io::Result<Vec<String>>>()?;
    names.retain(|name| !course::is_personal(name));
    names.sort();
    names
        .iter()
        .try_for_each(|name| add_rows(table, root, &format!("{path}/{name}")))
}
