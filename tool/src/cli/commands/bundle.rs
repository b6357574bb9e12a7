//! `bonsai bundle`: write the one file that a judge takes, once it is proven.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::eprintln;
use anyhow::{Context, Result, bail, ensure};
use bonsai::base::{clipboard, files};
use bonsai::bundle::proof::{Proof, Standing};
use bonsai::bundle::{Bundle, Bundler, Rejection};
use bonsai::judging::{Settings, Verdict};
use bonsai::workspace::Workspace;
use bonsai::workspace::cases;
use bonsai::workspace::judges::{self, Profile};
use bonsai::workspace::problem::Problem;

use super::Status;
use crate::cli::report::{self, FAINT, GOOD, count, shown};

/// How many of the largest parts are listed for a bundle over the limit.
const PARTS_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// An id, an ending of one, or a path [default: the solution edited last]
    id: Option<String>,
    /// The judge to bundle for [default: the problem's]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Write here, or to standard output for `-` [default: target/bundles/ID.rs]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also put the bundle on the clipboard
    #[arg(long, short)]
    copy: bool,
    /// Remove the library code's layout
    #[arg(long)]
    compact: bool,
    /// Prove the bundle with this compiler [default: the judge's version, if rustup has it]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Skip the proof: the judge's compiler, the cases and the size limit
    #[arg(long)]
    no_verify: bool,
}

pub fn run(arguments: Arguments) -> Result<Status> {
    let workspace = Workspace::current()?;
    let problem = super::one_problem(&workspace, arguments.id.as_deref())?;
    let usual = workspace
        .target_dir()
        .join("bundles")
        .join(format!("{}.rs", problem.id));
    if arguments.output.is_none() {
        // After a failure, no older bundle may be left to be submitted by mistake.
        _ = std::fs::remove_file(&usual);
    }
    let path = arguments.output.clone().unwrap_or(usual);
    match bundle(&workspace, &problem, &arguments, &path) {
        Err(error) if error.is::<Rejection>() => {
            report::error(&error);
            Ok(Status::SolutionFailed)
        }
        result => result.map(|()| Status::Success),
    }
}

fn bundle(
    workspace: &Workspace,
    problem: &Problem,
    arguments: &Arguments,
    path: &Path,
) -> Result<()> {
    let (judges, spec) = (workspace.judges()?, problem.spec()?);
    let own_judge = judges.for_problem(&problem.id, &spec)?;
    let judge = arguments
        .judge
        .as_deref()
        .map_or(Ok(own_judge), |name| judges.get(name))?;
    workspace.sync_manifest()?;
    let bundler = Bundler::new(workspace, &problem.source, judge)?;
    let bundle = bundler.bundle(arguments.compact)?;
    ensure!(
        !bundle.is_made_from(path) && !is_workspace_file(workspace, &bundler, path),
        "{} is one of your own files; give -o another file",
        path.display()
    );
    if arguments.compact && judge.forbids_obfuscation {
        report::warning(format!(
            "{} forbids obfuscated code, and may take --compact for that",
            judge.name
        ));
    }
    if bundle.has_foreign_code {
        report::warning(format!(
            "the code for {} does not compile here, so it is kept unproven",
            judge.os.name()
        ));
    }

    match (
        too_large(&bundle, judge, arguments.compact),
        arguments.no_verify,
    ) {
        (Some(message), true) => report::warning(message),
        (Some(message), false) => bail!(Rejection(message)),
        (None, true) => {}
        (None, false) => {
            let cases = cases::discover(&problem.cases_dir)?.cases;
            // What is a right answer depends on the problem; the stack, on where it is sent.
            let stack_bytes = Settings::new(&spec, judge).stack_bytes;
            let settings = Settings {
                stack_bytes,
                ..Settings::prepare(Some(workspace), &spec, own_judge)
                    .context("the bundle cannot be proven; --no-verify writes it all the same")?
            };
            let proof = bundler.prove(&bundle, arguments.rustc.as_deref(), &cases, &settings)?;
            show_proof(&proof, problem, judge, &settings)?;
        }
    }

    if path == Path::new("-") {
        io::stdout().write_all(bundle.text().as_bytes())?;
    } else {
        files::write_atomic(path, bundle.text())?;
        writeln!(io::stdout(), "{}", shown(path))?;
    }
    let (size, limit) = (bundle.text().len(), judge.source_limit_bytes);
    eprintln!(
        "{FAINT}{size} of the {limit} bytes that {} takes{FAINT:#}",
        judge.name
    );
    if arguments.copy {
        clipboard::copy(bundle.text())?;
        eprintln!("{GOOD}Copied{GOOD:#} to the clipboard");
    }
    if let Some(page) = judges::submit_page(&problem.id, spec.url.as_deref()) {
        eprintln!("Submit at {}", page.escape_debug());
    }
    Ok(())
}

/// Whether the file exists, and is a source, a case or a setting.
fn is_workspace_file(workspace: &Workspace, bundler: &Bundler, file: &Path) -> bool {
    let Ok(file) = file.canonicalize() else {
        return false;
    };
    let root = workspace.root();
    let fixed = [
        "problems",
        "practice",
        "testcases",
        "Cargo.toml",
        "Cargo.lock",
        "bonsai.toml",
    ]
    .map(|name| root.join(name));
    // A crate may lie in the root itself, and bundles below that.
    let sources = bundler
        .source_folders()
        .filter(|folder| !root.starts_with(folder));
    sources
        .chain(fixed.iter().map(|path| &**path))
        .any(|place| {
            place
                .canonicalize()
                .is_ok_and(|place| file.starts_with(place))
        })
}

fn too_large(bundle: &Bundle, judge: &Profile, is_compact: bool) -> Option<String> {
    let (size, limit) = (bundle.text().len(), judge.source_limit_bytes);
    if size as u64 <= limit {
        return None;
    }
    let parts = bundle.parts().into_iter().take(PARTS_SHOWN);
    let parts: String = parts
        .map(|(name, size)| format!("{size:>9}  {name}\n"))
        .collect();
    let or_compact = if is_compact || judge.forbids_obfuscation {
        ""
    } else {
        ", or try --compact"
    };
    Some(format!(
        "the bundle has {size} bytes, and {} takes {limit}. The largest parts:\n{parts}Do without one of them{or_compact}.",
        judge.name
    ))
}

fn show_proof(
    proof: &Proof,
    problem: &Problem,
    judge: &Profile,
    settings: &Settings,
) -> Result<()> {
    let failed: Vec<_> = proof
        .outcomes
        .iter()
        .filter(|outcome| outcome.verdict.is_failure())
        .collect();
    if let Some(first) = failed.first() {
        report::case::write(&mut anstream::stderr(), first, settings)?;
        ensure!(
            first.verdict != Verdict::JudgeError,
            "the bundle cannot be proven; --no-verify writes it all the same"
        );
        let was_compared = first.evidence.expected.is_some();
        let hint = if was_compared && first.verdict == Verdict::WrongAnswer {
            "\nIf several answers are right, name a checker in problem.toml."
        } else {
            ""
        };
        let (failed, all) = (failed.len(), count(proof.outcomes.len(), "case"));
        bail!(Rejection(format!(
            "the bundle fails {failed} of {all}; --no-verify writes it all the same{hint}"
        )));
    }
    for outcome in &proof.outcomes {
        report::case::warn_of_unequal_integers(&problem.id, outcome);
    }
    let (used, wanted) = (&proof.compiler.version, &judge.rustc);
    let editions: Vec<_> = judge.editions.iter().map(u16::to_string).collect();
    let compiled = format!("rustc {used}, edition {}", editions.join(" and "));
    match proof
        .outcomes
        .iter()
        .filter(|outcome| outcome.verdict == Verdict::Accepted)
        .count()
    {
        0 => report::warning(format!(
            "{} has no cases with an answer, so its bundle was only compiled ({compiled})",
            problem.id
        )),
        passed => eprintln!(
            "{GOOD}Proven{GOOD:#} for {}: passes {} ({compiled})",
            judge.name,
            count(passed, "case")
        ),
    }
    let install = format!("`rustup toolchain install {wanted} --profile minimal`");
    match proof.standing {
        Standing::Faithful => {}
        Standing::Linted => eprintln!(
            "{FAINT}{} has rustc {wanted}, and clippy found no std item too new for it.\nTo prove with that very compiler: {install}{FAINT:#}",
            judge.name
        ),
        Standing::Unlinted => report::warning(format!(
            "{} has the older rustc {wanted}, and nothing checked for that; run {install} or `rustup component add clippy`",
            judge.name
        )),
    }
    Ok(())
}
