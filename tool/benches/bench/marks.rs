//! The instructions of marked searches, against the same solutions with the marks taken out.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use bonsai::base::files;
use bonsai::workspace::Workspace;

use crate::measure::compiled;
use crate::table::{self, Column};
use crate::worst;

/// A search, its solution, its kind of label, and the shape of its input in `worst`.
#[rustfmt::skip]
const SEARCHES: [[&str; 4]; 4] = [
    ["N-Queens", "boj_9663", "a number", "n = 14"],
    ["subset sum", "boj_1182", "`format_args!`", "all zero"],
    ["Sudoku", "boj_2580", "`format_args!`", "21 clues, few forced moves"],
    ["TSP", "boj_10971", "`format_args!`", "dear roads home"],
];

pub fn run(workspace: &Workspace) -> Result<()> {
    if Command::new("valgrind").arg("--version").output().is_err() {
        println!("Skipped: counting instructions needs `valgrind` on PATH.");
        return Ok(());
    }
    let scratch = tempfile::tempdir()?;
    // A lasting path lets each run reuse one package in the target folder.
    let source = workspace.target_dir().join("marks.rs");
    fs::create_dir_all(workspace.target_dir())?;
    let input = scratch.path().join("input");
    let mut rows = Vec::new();
    for [search, id, label, shape] in SEARCHES {
        let found = worst::inputs(id).into_iter().find(|input| input.0 == shape);
        let (_, text) = found.with_context(|| format!("{id} has no input \"{shape}\""))?;
        fs::write(&input, text)?;
        let measure = |code: &str| {
            fs::write(&source, code)?;
            callgrind(&compiled(workspace, &source)?.path, &input)
        };
        let code = files::read_text(&workspace.problem(id).source)?;
        let (marked, answer) = measure(&code)?;
        let (plain, plain_answer) = measure(&unmarked(&code))?;
        ensure!(answer == plain_answer, "the marks change {id}'s answer");
        rows.push([
            format!("{search}, `{id}`"),
            label.to_owned(),
            marked.to_string(),
            plain.to_string(),
            format!("{:.4}", marked as f64 / plain as f64),
        ]);
    }
    let [search, label] = ["Search", "Label"].map(Column::Left);
    let [marked, plain, ratio] = ["Marked", "Unmarked", "Ratio"].map(Column::Right);
    table::print([search, label, marked, plain, ratio], rows);
    Ok(())
}

/// `code` with each branch reduced to its test. The import goes too, so a mark that this misses
/// fails to compile.
fn unmarked(code: &str) -> String {
    let line = |line: &str| {
        let line = line.trim();
        let arguments = line.strip_prefix("if let Promising(_node) = branch(");
        if let Some((_label, test)) = arguments.and_then(|rest| rest.rsplit_once(", ")) {
            format!("if ({test}\n")
        } else if ["solution();", "show", "use algo::backtrack"]
            .iter()
            .any(|mark| line.starts_with(mark))
        {
            String::new()
        } else {
            line.replace("search(|| ", "(") + "\n"
        }
    };
    code.lines().map(line).collect()
}

/// The instructions that a whole run executes, and what it prints.
fn callgrind(program: &Path, input: &Path) -> Result<(u64, Vec<u8>)> {
    let profile = input.with_file_name("profile");
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--callgrind-out-file=profile"])
        .arg(program)
        .current_dir(profile.parent().context("the input has no folder")?)
        .stdin(File::open(input)?)
        .output()?;
    ensure!(
        output.status.success(),
        "callgrind failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let text = files::read_text(&profile)?;
    let total = text.lines().find_map(|line| line.strip_prefix("summary: "));
    let total = total.context("callgrind wrote no summary")?;
    Ok((total.parse()?, output.stdout))
}
