//! The shipped solutions, on the judges' own samples and the classic exercises' cases.

use std::path::Path;

use bonsai::base::files;
use bonsai::bundle::Bundler;
use bonsai::judging::{self, Settings, Verdict};
use bonsai::run::Program;
use bonsai::workspace::Workspace;
use bonsai::workspace::problem::Problem;

use crate::rustc::{compile_with, old_rustc};
use crate::support::{
    Finished, bonsai_in_repository, in_parallel, repository, shared_data, shipped_cases,
    shipped_problems,
};

#[test]
fn every_shipped_problem_passes_the_shared_cases() {
    let Some(data) = shared_data() else { return };
    let workspace = Workspace::find(repository()).unwrap();
    let problems = shipped_problems();
    // One build of everything uses all cores, where the runs below would build one by one.
    bonsai::build::build(&workspace, &problems, |_, _| ()).unwrap();

    // Going by the data's folders shows up a problem that is missing, too.
    let mut folders = Vec::new();
    for (kind, prefix) in [("samples", ""), ("classic", ""), ("library-checker", "lc_")] {
        let mut found = files::list(&data.join(kind)).unwrap();
        found.retain(|path| path.is_dir());
        assert!(!found.is_empty(), "{kind} has no cases");
        for folder in found {
            folders.push((
                format!("{prefix}{}", folder.file_name().unwrap().display()),
                folder,
            ));
        }
    }
    in_parallel(&folders, |(id, folder)| {
        let mut command = bonsai_in_repository();
        command.args(["test", id, "--json", "--jobs=1", "--cases"]);
        // Counted here, so that a case which the tool overlooks cannot go unnoticed.
        let paths = [folder, &folder.join("in")].map(|folder| files::list(folder).unwrap());
        let inputs = paths
            .iter()
            .flatten()
            .filter(|path| path.extension() == Some("in".as_ref()));
        Finished::of(command.arg(folder))
            .status(0)
            .verdicts(&vec!["AC"; inputs.count()].join(" "));
    });
}

/// Needs no shared data. The bundles are compiled here, so that the proof is not its own witness.
#[test]
fn every_shipped_bundle_passes_its_cases_under_plain_rustc() {
    let workspace = Workspace::find(repository()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let toolchains = [(old_rustc(), "2021"), ("rustc".into(), "2024")];
    in_parallel(&shipped_problems(), |problem| {
        let source = folder.path().join(format!("{}.rs", problem.id));
        let mut command = bonsai_in_repository();
        command.args([
            "bundle",
            &problem.id,
            "--no-verify",
            "--judge=portable",
            "-o",
        ]);
        Finished::of(command.arg(&source)).status(0);
        assert!(source.metadata().unwrap().len() < 64_000, "{}", problem.id);
        for (rustc, edition) in &toolchains {
            assert_passes(&workspace, problem, rustc, edition, &source);
        }
    });
}

/// Optimising would be most of the cost, so the bundle goes without, and has more time to run.
fn assert_passes(
    workspace: &Workspace,
    problem: &Problem,
    rustc: &Path,
    edition: &str,
    bundle: &Path,
) {
    let program = Program::new(compile_with(
        rustc,
        edition,
        bundle,
        "-Cdebug-assertions=no",
    ));
    let mut settings = Settings::for_problem(workspace, problem).unwrap();
    settings.time_limit *= 50;
    let (id, cases) = (&problem.id, shipped_cases(&problem.cases_dir));
    let outcomes = judging::judge(&program, &cases, &settings, 1).unwrap();
    assert!(!outcomes.is_empty(), "{id} has no cases");
    for outcome in outcomes {
        assert_eq!(outcome.verdict, Verdict::Accepted, "{id} {outcome:?}");
    }
}

/// These are also the course's bundles of itertools' adaptors and of the library's trees.
#[test]
fn every_short_way_has_the_line_that_its_reference_quotes_and_passes_as_a_bundle() {
    let workspace = Workspace::find(repository()).unwrap();
    let (folder, rustc) = (tempfile::tempdir().unwrap(), old_rustc());
    let judges = workspace.judges().unwrap();
    let mut problems = shipped_problems();
    problems.retain(|problem| problem.cases_dir.join("short.rs").exists());
    assert!(!problems.is_empty());
    in_parallel(&problems, |problem| {
        let (id, short) = (&problem.id, problem.cases_dir.join("short.rs"));
        let [reference, whole] = [&problem.source, &short].map(|it| files::read_text(it).unwrap());
        let (_, quoted) = reference.trim_end().rsplit_once("//     ").expect(id);
        assert!(whole.contains(quoted), "{id}: {quoted}");

        let bundler = Bundler::new(&workspace, &short, judges.get("portable").unwrap()).unwrap();
        let source = folder.path().join(format!("{id}.rs"));
        std::fs::write(&source, bundler.bundle(false).unwrap().text()).unwrap();
        assert_passes(&workspace, problem, &rustc, "2021", &source);
    });
}

#[test]
fn every_shipped_problem_can_be_practised() {
    for problem in shipped_problems() {
        let (id, spec) = (&problem.id, problem.spec().unwrap());
        assert!(spec.difficulty.is_some(), "{id} has no difficulty");
        assert!(
            (2..=3).contains(&spec.hints.len()),
            "{id} needs 2 or 3 hints"
        );
        let task = spec.task.unwrap_or_default();
        for part in ["\nInput: ", "\nOutput: "] {
            assert!(task.contains(part), "the task of {id} lacks {part:?}");
        }
    }
}

#[test]
fn the_sudoku_that_is_traced_by_default_meets_dead_ends() {
    let mut command = bonsai_in_repository();
    let trace = Finished::of(command.args(["trace", "boj_2580"])).status(0);
    let total = trace.stdout.lines().find(|line| line.starts_with("total"));
    let pruned = total.unwrap().split_whitespace().nth(3).unwrap();
    assert!(pruned.parse::<u32>().unwrap() >= 5, "{}", trace.stdout);
}
