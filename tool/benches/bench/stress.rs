//! What a stress test adds to a round: 1,000 rounds, against starting both programs as often.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use bonsai::base::files::write_atomic;
use bonsai::judging::Settings;
use bonsai::stress::{self, Effort, Inputs, Rig};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use crate::measure::{bare_start, compiled, milliseconds};
use crate::table::{self, Column};

const ROUNDS: u64 = 1000;
const RUNS: usize = 7;

const LIMITS: &str = "[input]\nn = \"1..=2*10^5\"\na = \"-10^9..=10^9\"\n";
const SUM: &str = r#"fn main() {
    proconio::input! { n: usize, a: [i64; n] }
    println!("{}", a.iter().sum::<i64>());
}"#;

pub fn run(workspace: &Workspace) -> Result<()> {
    // Cargo's library path would slow every start, and so flatter the ratio.
    // SAFETY: no other thread runs.
    unsafe { std::env::remove_var("LD_LIBRARY_PATH") };
    let folder = workspace.target_dir().join("bonsai/bench/stress");
    let problem = Problem {
        id: "sum".to_owned(),
        source: folder.join("sum.rs"),
        cases_dir: folder.clone(),
    };
    let tiny = folder.join("tiny.in");
    write_atomic(&problem.source, SUM)?;
    write_atomic(&folder.join("brute.rs"), SUM)?;
    write_atomic(&folder.join("problem.toml"), LIMITS)?;
    write_atomic(&tiny, "1\n1\n")?;

    let solution = compiled(workspace, &problem.source)?;
    let brute_force =
        stress::Reference::brute_force(workspace, &problem)?.context("brute.rs is gone")?;
    let programs = [solution.path, brute_force.program.path.clone()];
    let settings = Settings::for_problem(workspace, &problem)?;
    let inputs = Inputs::for_problem(workspace, &problem, &problem.source)?;
    let mut rig = Rig::new(workspace, &problem.source, Some(brute_force), settings)?
        .map_err(|errors| anyhow!(errors.concat()))?;
    let effort = Effort {
        seed: 1,
        runs: ROUNDS,
        time: None,
    };

    // In turns, so that a busy spell of the machine falls on both.
    let (mut bare, mut stressed) = (Duration::MAX, Duration::MAX);
    for _ in 0..RUNS {
        let start = Instant::now();
        for program in programs.iter().cycle().take(2 * ROUNDS as usize) {
            bare_start(program, &tiny)?;
        }
        bare = bare.min(start.elapsed());

        let start = Instant::now();
        let report = stress::hunt(&mut rig, &inputs, effort, |_| ())?;
        stressed = stressed.min(start.elapsed());
        ensure!(report.accepted == ROUNDS, "some rounds were not accepted");
    }

    let rows = [("bare starts of both", bare), ("stress rounds", stressed)].map(|(name, time)| {
        let ratio = format!("{:.2}", time.div_duration_f64(bare));
        [name.to_owned(), milliseconds(time), ratio]
    });
    let [time, ratio] = ["Wall time", "Ratio"].map(Column::Right);
    table::print([Column::Left("1,000 rounds"), time, ratio], rows);
    Ok(())
}
