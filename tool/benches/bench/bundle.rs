//! The size of typical bundles, and a whole `bonsai bundle` against one `rustc -O` of its result.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use bonsai::workspace::Workspace;

use crate::measure::{best_of, milliseconds, wall_time};
use crate::scratch;
use crate::table::{self, Column};

const RUNS: usize = 7;

const PROBLEMS: [(&str, &str); 4] = [
    ("atcoder_abc196_d", "`input!`, the marks"),
    ("cses_1622", "`permutations`"),
    (
        "boj_15652",
        "`#[fastout]`, `combinations_with_replacement`, `join`",
    ),
    ("boj_1260", "graph searches, `join`"),
];

pub fn run(original: &Workspace) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let workspace = scratch::workspace(original, folder.path(), &PROBLEMS.map(|(id, _)| id))?;
    let file = folder.path().join("main.rs");
    let mut rows = Vec::new();
    for (id, uses) in PROBLEMS {
        // Where a reference recurses by hand, its short way is what uses itertools.
        let problem = original.problem(id);
        let short = problem.cases_dir.join("short.rs");
        let source = if short.exists() {
            short
        } else {
            problem.source
        };
        std::fs::copy(source, workspace.problem(id).source)?;
        let mut bundle = Command::new(env!("CARGO_BIN_EXE_bonsai"));
        bundle
            .args(["bundle", id, "--judge", "portable", "-o"])
            .arg(&file);
        let whole = best_of(RUNS, || wall_time(bundle.current_dir(workspace.root())))?;
        let baseline = best_of(RUNS, || wall_time(&mut rustc(&file, folder.path())))?;
        rows.push([
            format!("`{id}`"),
            uses.to_owned(),
            file.metadata()?.len().to_string(),
            milliseconds(whole),
            milliseconds(baseline),
            format!("{:.2}", whole.div_duration_f64(baseline)),
        ]);
    }
    let [problem, uses] = ["Problem", "Uses"].map(Column::Left);
    let [bytes, whole, baseline, ratio] =
        ["Bytes", "`bonsai bundle`", "`rustc -O`", "Ratio"].map(Column::Right);
    table::print([problem, uses, bytes, whole, baseline, ratio], rows);
    Ok(())
}

fn rustc(file: &Path, folder: &Path) -> Command {
    let mut rustc = Command::new("rustc");
    rustc
        .args(["-O", "--edition=2021", "--out-dir"])
        .arg(folder)
        .arg(file);
    rustc
}
