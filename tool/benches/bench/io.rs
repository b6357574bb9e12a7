//! Solutions that mostly read and write, against a hand-tuned scanner and printer.

use std::fs;
use std::time::Duration;

use anyhow::{Result, ensure};
use bonsai::judging::Settings;
use bonsai::workspace::Workspace;

use crate::measure::{compiled, cpu_time, milliseconds, printed};
use crate::table::{self, Column};
use crate::worst;

const RUNS: usize = 15;

pub fn run(workspace: &Workspace) -> Result<()> {
    if !cfg!(unix) {
        println!("Skipped: the baseline needs Unix file descriptors.");
        return Ok(());
    }
    let scratch = tempfile::tempdir()?;
    let input = scratch.path().join("input");
    let source = workspace.root().join("tool/benches/bench/by_hand/io.rs");
    let mut baseline = compiled(workspace, &source)?;
    let mut rows = Vec::new();
    for id in ["lc_many_aplusb", "lc_shortest_path"] {
        let problem = workspace.problem(id);
        let quota = Settings::for_problem(workspace, &problem)?.quota();
        let solution = compiled(workspace, &problem.source)?;
        baseline.args = vec![id.into()];
        for (shape, text) in worst::inputs(id) {
            fs::write(&input, text)?;
            ensure!(
                printed(&solution, &input, &quota)? == printed(&baseline, &input, &quota)?,
                "{id} and its baseline disagree on the input \"{shape}\""
            );
            // In turns, so that a busy spell slows both.
            let (mut ours, mut by_hand) = (Duration::MAX, Duration::MAX);
            for _ in 0..RUNS {
                ours = ours.min(cpu_time(&solution, &input, &quota)?);
                by_hand = by_hand.min(cpu_time(&baseline, &input, &quota)?);
            }
            rows.push([
                format!("`{id}`"),
                shape.to_owned(),
                milliseconds(ours),
                milliseconds(by_hand),
                format!("{:.2}", ours.div_duration_f64(by_hand)),
            ]);
        }
    }
    let [problem, shape] = ["Problem", "Input"].map(Column::Left);
    let [ours, by_hand, ratio] = ["Solution", "By hand", "Ratio"].map(Column::Right);
    table::print([problem, shape, ours, by_hand, ratio], rows);
    Ok(())
}
