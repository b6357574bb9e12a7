//! Whether the practice check rejects every known mistake, though each passes its samples.
//!
//! `BONSAI_SEEDS=1` tries fewer seeds, and `BONSAI_PROBLEMS=ID,ID` fewer problems.

use std::collections::BTreeMap;
use std::env;

use anyhow::{Result, anyhow, ensure};
use bonsai::practice::exam::Exam;
use bonsai::practice::mistakes::Mistake;
use bonsai::workspace::Workspace;
use bonsai::workspace::cases::{self, Case};
use bonsai::workspace::problem::Problem;
use bonsai::{build, judging};

use crate::course;
use crate::table::{self, Column};

const SEEDS: u64 = 3;

/// Those that are named so, or else the case that a round shows as its example.
fn samples(problem: &Problem) -> Result<Vec<Case>> {
    let mut all = cases::discover(&problem.cases_dir)?.cases;
    match all.iter().any(Case::is_sample) {
        true => all.retain(Case::is_sample),
        false => all.truncate(1),
    }
    Ok(all)
}

pub fn run(workspace: &Workspace) -> Result<()> {
    let seeds = env::var("BONSAI_SEEDS").map_or(Ok(SEEDS), |seeds| seeds.parse())?;
    let named = env::var("BONSAI_PROBLEMS").ok();
    let is_named = |id: &str| (named.as_ref()).is_none_or(|all| all.split(',').any(|it| it == id));
    let (mut problems, mut mistakes) = (Vec::new(), Vec::new());
    for problem in course::ids()
        .filter(|id| is_named(id))
        .map(|id| workspace.problem(id))
    {
        mistakes.push(Mistake::all(&problem)?);
        problems.push(problem);
    }
    let sources = Vec::from_iter(mistakes.iter().flatten().map(|it| it.source.as_path()));
    let mut programs = build::files(workspace, workspace.root(), &sources)?.into_iter();
    let references = build::build(workspace, &problems, |_, _| ())?;
    let compiled = |built: build::Built| built.map_err(|errors| anyhow!(errors.concat()));

    let (mut stages, mut faults, mut tried) = (BTreeMap::new(), Vec::new(), 0);
    for ((problem, reference), mistakes) in problems.iter().zip(references).zip(&mistakes) {
        let programs = programs.by_ref().take(mistakes.len()).map(compiled);
        let programs = programs.collect::<Result<Vec<_>>>()?;
        if mistakes.is_empty() {
            continue;
        }
        tried += mistakes.len();
        let (reference, samples) = (compiled(reference)?, samples(problem)?);
        for seed in 1..=seeds {
            let mut exam = Exam::new(workspace, problem, reference.clone(), seed)?;
            for (mistake, program) in mistakes.iter().zip(&programs) {
                let name = format!(
                    "{}/{}",
                    problem.id,
                    bonsai::base::files::stem(&mistake.source)
                );
                for case in samples.iter().filter(|_| seed == 1) {
                    let verdict = judging::judge_case(program, case, &exam.settings)?.verdict;
                    if verdict.is_failure() {
                        faults.push(format!("{name} fails the sample {}", case.name));
                    }
                }
                let solution = Problem {
                    source: mistake.source.clone(),
                    ..problem.clone()
                };
                let Some(miss) = exam.sit(&solution, program, |_| ())?.miss else {
                    eprintln!("{name}, seed {seed}: accepted");
                    faults.push(format!("{name} is accepted under the seed {seed}"));
                    continue;
                };
                let (verdict, input) = (miss.outcome.verdict.code(), &miss.outcome.case.name);
                eprintln!("{name}, seed {seed}: {verdict} on {input}");
                *stages.entry(miss.stage).or_insert(0) += 1;
            }
        }
    }
    println!("{tried} mistakes, under the seeds 1 to {seeds}.\n");
    let rows = (stages.iter()).map(|(stage, checks)| [format!("{stage:?}"), checks.to_string()]);
    table::print([Column::Left("Rejected by"), Column::Right("Checks")], rows);
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(())
}
