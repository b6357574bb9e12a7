//! The shipped problems' limits, generators and brute forces.

use bonsai::base::files;
use bonsai::input::model::text;
use bonsai::judging::Settings;
use bonsai::stress::{self, Effort, Inputs, Rig};
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use crate::support::{in_parallel, repository, shared_data, shipped_cases, shipped_problems};

const PLAN: Effort = Effort {
    seed: 1,
    runs: 72,
    time: None,
};

fn batch_problems() -> Vec<Problem> {
    let mut problems = shipped_problems();
    problems.retain(|problem| problem.spec().unwrap().interactor.is_none());
    problems
}

fn has_generator(problem: &Problem) -> bool {
    problem.cases_dir.join("gen.rs").exists()
}

#[test]
fn at_most_four_shipped_problems_need_a_generator() {
    let mut problems = batch_problems();
    problems.retain(has_generator);
    let ids = Vec::from_iter(problems.iter().map(|problem| &problem.id));
    assert!(ids.len() <= 4, "{ids:?}");
}

#[test]
fn shipped_and_shared_cases_meet_the_limits() {
    let data = shared_data();
    let mut problems = batch_problems();
    problems.retain(|problem| !has_generator(problem));
    let mut breaches = Vec::new();
    for problem in problems {
        let spec = problem.spec().unwrap();
        let format = spec.input_format(&problem.source, &[]).unwrap();
        let limits = spec.limits(&format).unwrap();
        let name = problem.id.trim_start_matches("lc_");
        let shared = ["samples", "classic", "library-checker"]
            .iter()
            .filter_map(|kind| Some(data.as_ref()?.join(kind).join(name)))
            .filter(|folder| folder.is_dir());
        for folder in shared.chain([problem.cases_dir.clone()]) {
            let cases = shipped_cases(&folder);
            assert!(!cases.is_empty(), "{} has no cases", folder.display());
            for case in cases {
                let path = case.input.display();
                let input = text::parse(&format, &files::read_text(&case.input).unwrap())
                    .unwrap_or_else(|error| panic!("{path}: {error:#}"));
                if let Err(violation) = limits.check(&input) {
                    breaches.push(format!("{path}: {violation:?}"));
                }
            }
        }
    }
    assert!(breaches.is_empty(), "{}", breaches.join("\n"));
}

/// Calls the library, since the command would save a find among the shipped cases.
#[test]
fn every_shipped_problem_survives_a_brief_stress() {
    let workspace = Workspace::find(repository()).unwrap();
    in_parallel(&batch_problems(), |problem| {
        let hunt = || {
            let settings = Settings::for_problem(&workspace, problem)?;
            let brute_force = stress::Reference::brute_force(&workspace, problem)?;
            let mut rig = Rig::new(&workspace, &problem.source, brute_force, settings)?
                .map_err(|errors| anyhow::anyhow!(errors.concat()))?;
            let inputs = Inputs::for_problem(&workspace, problem, &problem.source)?;
            stress::hunt(&mut rig, &inputs, PLAN, |_| {})
        };
        let id = &problem.id;
        let report = hunt().unwrap_or_else(|error| panic!("{id}: {error:#}"));
        if let Some(find) = report.find {
            let input = String::from_utf8_lossy(&find.input);
            panic!("{id} gets {:?} on\n{input}", find.outcome.verdict);
        }
        assert_eq!(report.accepted, PLAN.runs, "{id} went unchecked");
    });
}
