//! `bonsai bundle`: write the one file that a judge takes, once it is proven.

use std::io::{self, Write};
use std::path::PathBuf;

use anstream::eprintln;
use anyhow::Result;
use bonsai::base::clipboard;
use bonsai::bundle::proof::{Proof, Standing};
use bonsai::bundle::{Choice, Packing, Rejection, Submission};
use bonsai::workspace::Workspace;
use bonsai::workspace::judges::Profile;

use super::ExitStatus;
use crate::cli::report::{self, FAINT, GOOD, NOTICE, count, shown};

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
    /// Let --output replace a file that is not a bundle
    #[arg(long)]
    force: bool,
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

pub fn run(arguments: Arguments) -> Result<ExitStatus> {
    let older =
        (arguments.output.as_deref()).filter(|path| path.as_os_str() != "-" && path.is_file());
    let mut unchanged = Unchanged {
        file: older.map(shown),
        clipboard: arguments.copy,
    };
    let result = match bundle(arguments, &mut unchanged) {
        Ok(()) => return Ok(ExitStatus::Success),
        Err(error) if error.is::<Rejection>() => {
            report::error(&error);
            Ok(ExitStatus::SolutionFailed)
        }
        Err(error) => Err(error),
    };
    let clipboard = unchanged.clipboard.then(|| "the clipboard".to_owned());
    for place in unchanged.file.into_iter().chain(clipboard) {
        report::warning(format!(
            "{place} is as it was before, and does not hold this bundle"
        ));
    }
    result
}

/// The places that were to get the bundle, and still hold something older.
struct Unchanged {
    file: Option<String>,
    clipboard: bool,
}

fn bundle(arguments: Arguments, unchanged: &mut Unchanged) -> Result<()> {
    let workspace = Workspace::current()?;
    let problem = match &arguments.id {
        Some(id) => workspace.resolve(id)?,
        None => super::announced(&workspace, workspace.meant_for_the_judge()?),
    };
    let packing = Packing {
        judge: arguments.judge,
        output: arguments.output,
        force: arguments.force,
        compact: arguments.compact,
        rustc: arguments.rustc,
        verify: !arguments.no_verify,
    };
    let submission = Submission::prepare(&workspace, &problem, packing, report::warning)?;
    let (text, judge) = (submission.bundle.text(), &submission.judge);
    if let Some(proof) = &submission.proof {
        show_proof(proof, &problem.id, judge)?;
    }
    let saved = submission.save()?;
    unchanged.file = None;
    match saved {
        Some(path) => writeln!(io::stdout(), "{}", shown(path))?,
        None => io::stdout().write_all(text.as_bytes())?,
    }
    let (size, limit) = (text.len(), judge.source_limit_bytes);
    eprintln!(
        "{FAINT}{size} of the {limit} bytes that {} takes{FAINT:#}",
        judge.name
    );
    if arguments.copy {
        clipboard::copy(text)?;
        eprintln!("{GOOD}Copied{GOOD:#} to the clipboard");
    }
    if let Some(Choice { edition, refused }) = &submission.choice {
        let refused = Vec::from_iter(refused.iter().map(u16::to_string)).join(" or ");
        match refused.as_str() {
            "" => eprintln!("Choose Rust {edition} as the language"),
            _ => eprintln!(
                "{NOTICE}Choose Rust {edition}{NOTICE:#} as the language: it does not compile as {refused}"
            ),
        }
    }
    if let Some(page) = &submission.page {
        eprintln!("Submit at {}", page.escape_debug());
    }
    Ok(())
}

fn show_proof(proof: &Proof, id: &str, judge: &Profile) -> io::Result<()> {
    if let Some(first) = proof.failures().next() {
        return report::case::write(&mut anstream::stderr(), first, &proof.settings);
    }
    for outcome in &proof.outcomes {
        report::case::warn_of_unequal_integers(id, outcome);
        report::case::warn_of_busy_machine(id, outcome);
    }
    let (used, wanted) = (&proof.compiler.version, &judge.rustc);
    let editions: Vec<_> = proof.editions.iter().map(u16::to_string).collect();
    let compiled = format!("rustc {used}, edition {}", editions.join(" and "));
    match proof.passed() {
        0 => report::warning(format!(
            "{id} has no cases with an answer, so its bundle was only compiled ({compiled})"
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
            "{FAINT}{} has the older rustc {wanted}, which was not tried; only some of what it lacks was looked for.\nTo prove with that very compiler: {install}{FAINT:#}",
            judge.name
        ),
        Standing::Unlinted => report::warning(format!(
            "{} has the older rustc {wanted}, which was not tried, and without clippy no method was checked for its age; run {install}",
            judge.name
        )),
    }
    Ok(())
}
