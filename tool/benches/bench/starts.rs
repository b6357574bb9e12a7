//! What judging adds to each case: many tiny cases, against starting the program as often.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Result;
use bonsai::workspace::Workspace;
use serde_json::json;

use crate::measure::{bare_start, milliseconds, wall_time};
use crate::table::{self, Column};

const CASES: u32 = 1000;
const RUNS: usize = 7;

const MANIFEST: &str = "[package]\nname = \"algo\"\nedition = \"2021\"\n\n[workspace]\n";
const SOLUTION: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", 2 * text.trim().parse::<u32>().unwrap());
}"#;

pub fn run(_: &Workspace) -> Result<()> {
    // Cargo's library path would slow every start, and so flatter the ratio.
    // SAFETY: no other thread runs.
    unsafe { std::env::remove_var("LD_LIBRARY_PATH") };
    let folder = tempfile::tempdir()?;
    let root = folder.path();
    let cases = root.join("testcases/double");
    fs::create_dir_all(&cases)?;
    fs::create_dir(root.join("problems"))?;
    fs::write(root.join("Cargo.toml"), MANIFEST)?;
    fs::write(root.join("problems/double.rs"), SOLUTION)?;
    for n in 0..CASES {
        fs::write(cases.join(format!("{n}.in")), format!("{n}\n"))?;
        fs::write(cases.join(format!("{n}.out")), format!("{}\n", 2 * n))?;
    }
    let program = root.join("target/release/double");

    let mut bonsai = Command::new(env!("CARGO_BIN_EXE_bonsai"));
    bonsai
        .args(["test", "double", "--jobs", "1"])
        .env("CARGO_TARGET_DIR", root.join("target"))
        .current_dir(root);
    wall_time(&mut bonsai)?; // This run builds the program.

    // In turns, so that a busy spell of the machine falls on both.
    let (mut bare, mut judged) = (Duration::MAX, Duration::MAX);
    for _ in 0..RUNS {
        bare = bare.min(bare_starts(&program, &cases)?);
        judged = judged.min(wall_time(&mut bonsai)?);
    }
    let mut times = vec![("bare starts", bare), ("`bonsai test --jobs 1`", judged)];
    match online_judge_tools(root)? {
        Some(mut oj) => {
            oj.arg("--command").arg(&program);
            times.push(("`oj test`", wall_time(oj.arg("--directory").arg(&cases))?));
        }
        None => println!("online-judge-tools is left out: it needs Linux and `oj` on PATH.\n"),
    }

    let rows = times.into_iter().map(|(name, time)| {
        let ratio = format!("{:.2}", time.div_duration_f64(bare));
        [name.to_owned(), milliseconds(time), ratio]
    });
    let [time, ratio] = ["Wall time", "Ratio"].map(Column::Right);
    table::print([Column::Left("1,000 cases"), time, ratio], rows);
    Ok(())
}

/// Starts the program on each input.
fn bare_starts(program: &Path, cases: &Path) -> Result<Duration> {
    let start = Instant::now();
    for n in 0..CASES {
        bare_start(program, &cases.join(format!("{n}.in")))?;
    }
    Ok(start.elapsed())
}

/// `oj test`, if it is installed and can be kept off the network.
///
/// It has no switch for its update check, but skips the check when its cache holds a fresh answer.
/// Only on Linux does a variable move that cache.
pub fn online_judge_tools(scratch: &Path) -> Result<Option<Command>> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let installed = std::env::split_paths(&path).any(|folder| folder.join("oj").is_file());
    if !installed || !cfg!(target_os = "linux") {
        return Ok(None);
    }
    let fresh = json!({ "time": SystemTime::UNIX_EPOCH.elapsed()?.as_secs(), "version": "0.0.0" });
    let answers = json!({ "online-judge-tools": fresh, "online-judge-api-client": fresh });
    let cache = scratch.join("online-judge-tools");
    fs::create_dir(&cache)?;
    fs::write(cache.join("pypi.json"), answers.to_string())?;
    let mut oj = Command::new("oj");
    oj.arg("test").env("XDG_CACHE_HOME", scratch);
    Ok(Some(oj))
}
