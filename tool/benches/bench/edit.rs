//! From a saved edit to a verdict, against the build that no judge can avoid.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bonsai::base::files;
use bonsai::workspace::Workspace;

use crate::measure::{milliseconds, wall_time};
use crate::scratch;
use crate::table::{self, Column};

const RUNS: usize = 9;
/// A short solution with quick cases, where the tool's own share is largest.
const ID: &str = "boj_2606";

pub fn run(original: &Workspace) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let workspace = scratch::workspace(original, folder.path(), &[ID])?;
    let source = files::read_text(&original.problem(ID).source)?;
    let mut edits = 0;
    let mut save = || {
        edits += 1;
        fs::write(
            workspace.problem(ID).source,
            format!("{source}// edit {edits}\n"),
        )
    };
    let command = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(workspace.root())
            .env("CARGO_TARGET_DIR", original.target_dir().join("bench-edit"));
        command
    };
    let mut build = command(env!("CARGO"), &["build", "--release", "--bin", ID]);
    let [mut test, mut watch] = [&["test", ID][..], &["watch"]].map(|arguments| {
        let mut bonsai = command(env!("CARGO_BIN_EXE_bonsai"), arguments);
        // The same Cargo as the baseline's, with no rustup in between.
        bonsai.env("CARGO", env!("CARGO"));
        bonsai
    });

    let mut rows = Vec::new();
    for problems in [1, 500] {
        for number in 1..problems {
            fs::write(
                workspace.problem(&format!("other_{number}")).source,
                &source,
            )?;
        }
        save()?;
        wall_time(&mut test)?;
        // Taking turns exposes all three to the same load.
        let mut best = [Duration::MAX; 3];
        for _ in 0..RUNS {
            save()?;
            best[0] = best[0].min(wall_time(&mut build)?);
            save()?;
            best[1] = best[1].min(wall_time(&mut test)?);
            best[2] = best[2].min(watched(&mut watch, &mut save)?);
        }
        let [built, tested, watched] = best.map(milliseconds);
        let ratio = |time: Duration| format!("{:.2}", time.div_duration_f64(best[0]));
        rows.push([
            problems.to_string(),
            built,
            tested,
            ratio(best[1]),
            watched,
            ratio(best[2]),
        ]);
    }
    let headings = [
        "Problems",
        "`cargo build`",
        "`bonsai test`",
        "Ratio",
        "`bonsai watch`",
        "Ratio",
    ];
    table::print(headings.map(Column::Right), rows);
    Ok(())
}

/// The time from a save until an idle `bonsai watch` has finished judging it.
fn watched(
    watch: &mut Command,
    save: &mut impl FnMut() -> std::io::Result<()>,
) -> Result<Duration> {
    let (reader, writer) = std::io::pipe()?;
    let mut process = watch.stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds the pipe open until it is given other streams.
    watch.stdout(Stdio::null()).stderr(Stdio::null());
    let mut lines = BufReader::new(reader).lines().map_while(Result::ok);
    let mut round = || {
        let shown: Vec<String> = lines
            .by_ref()
            .take_while(|line| !line.starts_with("Watching"))
            .collect();
        ensure!(
            shown.iter().any(|line| line.contains("AC")),
            "{}",
            shown.join("\n")
        );
        Ok(())
    };
    let time = round().and_then(|()| {
        thread::sleep(Duration::from_millis(100));
        save()?;
        let start = Instant::now();
        round().map(|()| start.elapsed())
    });
    process.kill()?;
    process.wait()?;
    time
}
