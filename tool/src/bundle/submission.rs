//! The rules for the file to submit: where it may go, how large it may be, and what it must pass.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::proof::Proof;
use super::{Bundle, Bundler, Choice, Rejection, print};
use crate::base::files;
use crate::judging::{Settings, Verdict};
use crate::workspace::config::Config;
use crate::workspace::judges::{self, Conditions, Profile};
use crate::workspace::problem::Problem;
use crate::workspace::{Workspace, cases};

/// How many of the largest parts are listed for a bundle over the limit.
const PARTS_SHOWN: usize = 8;
const UNPROVABLE: &str = "the bundle cannot be proven; --no-verify writes it all the same";
/// A longer file is not taken for a bundle.
const MAX_BUNDLE_BYTES: u64 = 64 << 20;
/// The places of a workspace that no bundle may replace, besides its crates' sources.
const OWN: [&str; 6] = [
    "problems",
    "practice",
    "testcases",
    "Cargo.toml",
    "Cargo.lock",
    "bonsai.toml",
];

/// The choices of `bonsai bundle`.
pub struct Packing {
    pub judge: Option<String>,
    pub output: Option<PathBuf>,
    /// Lets `output` replace a file that is no bundle.
    pub force: bool,
    pub compact: bool,
    pub rustc: Option<PathBuf>,
    pub verify: bool,
}

/// A bundle that has yet to be saved.
pub struct Submission {
    pub bundle: Bundle,
    pub judge: Profile,
    pub proof: Option<Proof>,
    /// The edition to submit it in, if the judge's are known and one will do.
    pub choice: Option<Choice>,
    /// Where to submit it.
    pub page: Option<String>,
    path: PathBuf,
}

impl Submission {
    /// Fails with a [`Rejection`] if the solution does not compile, or is too large.
    pub fn prepare(
        workspace: &Workspace,
        problem: &Problem,
        packing: Packing,
        warn: impl Fn(String),
    ) -> Result<Self> {
        let is_named = packing
            .output
            .as_ref()
            .is_some_and(|it| it != Path::new("-"));
        let path = packing.output.unwrap_or_else(|| {
            let usual = usual_folder(workspace).join(format!("{}.rs", problem.id));
            // After a failure, no older bundle may be left to be submitted by mistake.
            _ = std::fs::remove_file(&usual);
            usual
        });
        let (judges, spec) = (workspace.judges()?, problem.spec()?);
        spec.doubts().into_iter().for_each(&warn);
        let own_judge = judges.for_problem(&problem.id, &spec)?;
        let judge = (packing.judge).map_or(Ok(own_judge), |name| judges.get(&name))?;
        workspace.sync_manifest()?;
        let mut bundler = Bundler::new(workspace, &problem.source, judge)?;
        let mut bundle = bundler.bundle(packing.compact)?;
        if let Some(reason) = bundler.carry_what_the_judge_lacks(&bundle) {
            warn(reason);
            bundle = bundler.bundle(packing.compact)?;
        }
        if is_named {
            check_output(&path, packing.force, &bundler, &bundle)?;
        }
        if packing.compact && judge.forbids_obfuscation {
            warn(format!(
                "{} forbids obfuscated code, and may take --compact for that",
                judge.name
            ));
        }
        if bundle.has_foreign_code {
            warn(format!(
                "the code for {} does not compile here, so it is kept unproven",
                judge.os.name()
            ));
        }
        if let Some(message) = Conditions::of(problem).unlike_system(judge) {
            warn(message);
        }
        if let Some(message) = too_large(&bundler, &bundle) {
            ensure!(!packing.verify, Rejection(message));
            warn(message);
        }
        let prove = || {
            let cases = cases::discover(&problem.cases_dir)?.cases;
            // What is a right answer depends on the problem; the stack, on where it is sent.
            let settings = Settings {
                stack_bytes: Settings::new(&spec, judge).stack_bytes,
                ..Settings::prepare(Some(workspace), &spec, own_judge).context(UNPROVABLE)?
            };
            bundler.prove(&bundle, packing.rustc.as_deref(), &cases, &settings)
        };
        let proof = packing.verify.then(prove).transpose()?;
        let choice = match &proof {
            Some(Proof { editions, .. }) => Some(Choice {
                edition: editions[0],
                refused: Vec::from_iter(
                    judge
                        .editions
                        .iter()
                        .copied()
                        .filter(|it| !editions.contains(it)),
                ),
            }),
            None => {
                (bundler.unproven_edition(&bundle)?.map_err(&warn).ok()).map(|edition| Choice {
                    edition,
                    refused: Vec::new(),
                })
            }
        };
        Ok(Self {
            proof,
            choice: choice.filter(|_| judge.offers_editions),
            page: judges::submit_page(problem.main_id(), spec.url.as_deref())
                .filter(|page| judges::may_submit_at(page, judge, own_judge)),
            judge: judge.clone(),
            bundle,
            path,
        })
    }

    /// Writes the file and gives its path, or `None` if it is meant for standard output.
    /// Fails with a [`Rejection`] if the bundle failed a case.
    pub fn save(&self) -> Result<Option<&Path>> {
        self.proof.iter().try_for_each(refuse_failures)?;
        if self.path == Path::new("-") {
            return Ok(None);
        }
        files::write_atomic(&self.path, self.bundle.text())?;
        Ok(Some(&self.path))
    }
}

fn usual_folder(workspace: &Workspace) -> PathBuf {
    workspace.target_dir().join("bundles")
}

/// Only an earlier bundle or an empty file is replaced unasked, and the workspace's own never.
fn check_output(path: &Path, force: bool, bundler: &Bundler, bundle: &Bundle) -> Result<()> {
    if !path.exists() {
        return Ok(());
    }
    // A link to a pipe exists, and has no canonical path.
    let file = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let (workspace, shown) = (bundler.workspace, path.display());
    ensure!(
        !is_own(&file, bundler, bundle),
        "{shown} is one of your own files; give -o another file"
    );
    let config = Config::read(workspace.root())?;
    let is_template = [config.template, config.interactive_template]
        .into_iter()
        .filter_map(|it| workspace.root().join(it?).canonicalize().ok())
        .any(|template| template == file);
    // The first release left no mark on a bundle without library code: it is the solution alone.
    // Once the solution is edited, only a twin in the usual folder tells it from a user's file.
    let mut known = files::list(&usual_folder(workspace))?;
    known.extend(workspace.problems()?.into_iter().map(|it| it.source));
    let is_solution = |text: &str| {
        let sources = known.iter().filter_map(|it| files::read_text(it).ok());
        let mut solutions =
            sources.chain([bundle.text()[..bundle.printed.solution_end].to_owned()]);
        solutions.any(|solution| solution.trim_end() == text.trim_end())
    };
    let is_bundle = |text: &str| !is_template && (print::is_printed(text) || is_solution(text));
    ensure!(
        files::is_replaceable(path, MAX_BUNDLE_BYTES, |text| force || is_bundle(text))?,
        "{shown} exists and is not known to be a bundle; give -o another file, or replace it with --force"
    );
    Ok(())
}

/// Whether a canonical path is that of a source, a case or a setting.
fn is_own(file: &Path, bundler: &Bundler, bundle: &Bundle) -> bool {
    let root = bundler.workspace.root();
    let holds = |place: &Path| place.canonicalize().is_ok_and(|it| file.starts_with(it));
    // A crate may lie in the root itself, and bundles below that.
    let mut sources = bundler.crates.folders().filter(|it| !root.starts_with(it));
    bundle.sources.contains(file)
        || sources.any(holds)
        || OWN.iter().any(|name| holds(&root.join(name)))
}

fn too_large(bundler: &Bundler, bundle: &Bundle) -> Option<String> {
    let (size, judge) = (bundle.text().len(), bundler.judge);
    let (name, limit) = (&judge.name, judge.source_limit_bytes);
    if size as u64 <= limit {
        return None;
    }
    let mut parts = vec![(bundle.printed.solution_end, "the solution".to_owned())];
    for part in &bundle.printed.parts {
        let mut line = format!("crate {}", bundler.crates.package(part.krate).name);
        line.extend((part.largest.iter()).map(|(path, bytes)| format!(", {bytes} in {path}")));
        parts.push((part.bytes, line));
    }
    parts.sort_by_key(|&(bytes, _)| std::cmp::Reverse(bytes));
    let parts: String = (parts.iter().take(PARTS_SHOWN))
        .map(|(bytes, line)| format!("{bytes:>9}  {line}\n"))
        .collect();
    let advice = match bundle.compact_bytes {
        Some(bytes) if bytes as u64 > limit => {
            format!("It would not fit with --compact either, at {bytes} bytes. Do without a part.")
        }
        Some(bytes) if judge.forbids_obfuscation => format!(
            "It would fit with --compact, at {bytes} bytes, but {name} forbids obfuscated code. Do without a part."
        ),
        Some(bytes) => format!("It would fit with --compact, at {bytes} bytes."),
        None => "Do without a part.".to_owned(),
    };
    Some(format!(
        "the bundle has {size} bytes, and {name} takes {limit}. The largest parts:\n{parts}{advice}"
    ))
}

fn refuse_failures(proof: &Proof) -> Result<()> {
    let Some(first) = proof.failures().next() else {
        return Ok(());
    };
    let hint = match (first.verdict, &first.evidence.expected) {
        (Verdict::JudgeError, _) => bail!(UNPROVABLE),
        (Verdict::WrongAnswer, Some(_)) => {
            "\nIf several answers are right, name a checker in problem.toml."
        }
        _ => "",
    };
    let (failed, all) = (proof.failures().count(), proof.outcomes.len());
    let cases = if all == 1 { "case" } else { "cases" };
    bail!(Rejection(format!(
        "the bundle fails {failed} of {all} {cases}; --no-verify writes it all the same{hint}"
    )))
}
