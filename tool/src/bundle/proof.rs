//! Treats a bundle as the judge will: plain `rustc`, the judge's crates alone, then the cases.

use std::ffi::OsString;
use std::path::Path;
use std::thread;

use anyhow::{Result, bail};

use super::rustc::{self, Compiler, Diagnostic};
use super::{Bundle, Bundler, Rejection};
use crate::judging::{self, Outcome, Settings, Verdict};
use crate::run::Program;
use crate::workspace::cases::Case;

const TOO_NEW: &str = "clippy::incompatible_msrv";

pub struct Proof {
    /// What compiled the program that ran.
    pub compiler: Compiler,
    pub standing: Standing,
    /// A panic's place is given in the user's files.
    pub outcomes: Vec<Outcome>,
    pub settings: Settings,
}

impl Proof {
    pub fn failures(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|it| it.verdict.is_failure())
    }

    pub fn passed(&self) -> usize {
        let is_accepted = |it: &&Outcome| it.verdict == Verdict::Accepted;
        self.outcomes.iter().filter(is_accepted).count()
    }
}

/// How far the compiler stands for the judge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is no newer than the judge's.
    Faithful,
    /// It is newer, and clippy found nothing of std that the judge's lacks.
    Linted,
    /// It is newer, and clippy is not installed.
    Unlinted,
}

/// One run of a compiler on the bundle.
struct Job {
    compiler: Compiler,
    edition: u16,
    arguments: Vec<OsString>,
}

impl Bundler<'_> {
    /// Builds and runs the bundle in the judge's first edition, and checks it in the others.
    /// Fails with a [`Rejection`] if it does not compile.
    pub fn prove(
        &self,
        bundle: &Bundle,
        rustc: Option<&Path>,
        cases: &[Case],
        settings: &Settings,
    ) -> Result<Proof> {
        let chosen = match rustc {
            Some(path) => Compiler::at(path, self.workspace.root())?,
            None if self.compiler.is_release(&self.judge.rustc) => self.compiler.clone(),
            None => Compiler::from_rustup(&self.judge.rustc, self.workspace.root())
                .unwrap_or(self.compiler.clone()),
        };
        let job = |edition: u16, flags: &[&str]| -> Result<Job> {
            let compiler = if chosen.knows(edition) {
                &chosen
            } else {
                &self.compiler
            };
            let arguments = [
                rustc::arguments(flags.iter().copied()),
                self.cfg(),
                self.judge_crates(bundle, compiler)?,
            ];
            Ok(Job {
                compiler: compiler.clone(),
                edition,
                arguments: arguments.concat(),
            })
        };
        let check = |edition| {
            job(
                edition,
                &["--emit=metadata", "-Cdebug-assertions=off", "-Awarnings"],
            )
        };
        let (&first, others) = self
            .judge
            .editions
            .split_first()
            .expect("a judge has an edition");
        let build = job(first, &["-O", "-Cstrip=debuginfo", "-Awarnings"])?;
        let mut checks = others
            .iter()
            .map(|&edition| check(edition))
            .collect::<Result<Vec<_>>>()?;
        let is_newer = build.compiler.version.minor > self.judge.rustc.minor;
        if is_newer && checks.is_empty() {
            checks.push(check(first)?);
        }

        let folder = tempfile::tempdir()?;
        let (built, checked) = thread::scope(|scope| {
            let (judge, checks) = (self.judge, &checks);
            let checked = scope.spawn(move || {
                let msrv = is_newer.then(|| judge.rustc.to_string());
                checks.iter().try_fold(false, |linted, job| {
                    Ok::<_, anyhow::Error>(linted | job.check(bundle, msrv.as_deref())?)
                })
            });
            (
                build.run(bundle, folder.path()),
                checked.join().expect("a check does not panic"),
            )
        });
        built?;
        let standing = match (is_newer, checked?) {
            (false, _) => Standing::Faithful,
            (true, true) => Standing::Linted,
            (true, false) => Standing::Unlinted,
        };
        let executable = folder
            .path()
            .join(rustc::FILE)
            .with_extension(std::env::consts::EXE_EXTENSION);
        let mut outcomes = judging::judge(
            &Program::new(executable),
            cases,
            settings,
            judging::default_jobs(),
        )?;
        for outcome in &mut outcomes {
            outcome.evidence.stderr = bundle.with_source_places(&outcome.evidence.stderr);
        }
        Ok(Proof {
            compiler: build.compiler,
            standing,
            outcomes,
            settings: settings.clone(),
        })
    }
}

impl Job {
    fn run(&self, bundle: &Bundle, folder: &Path) -> Result<Vec<Diagnostic>> {
        std::fs::write(folder.join(rustc::FILE), bundle.text())?;
        let said = self
            .compiler
            .compile(folder, &self.edition.to_string(), &self.arguments)?;
        if said.iter().any(Diagnostic::is_error) {
            let errors = bundle.explain(said.iter().filter(|said| said.is_error()));
            let (version, edition) = (&self.compiler.version, self.edition);
            bail!(Rejection(format!(
                "the bundle does not compile with rustc {version} as edition {edition}\n{errors}"
            )));
        }
        Ok(said)
    }

    /// Type-checks the bundle. Given the judge's version it has clippy do that, if there is one,
    /// and returns whether there was.
    fn check(&self, bundle: &Bundle, msrv: Option<&str>) -> Result<bool> {
        let folder = tempfile::tempdir()?;
        if let Some(msrv) = msrv {
            std::fs::write(
                folder.path().join("clippy.toml"),
                format!("msrv = \"{msrv}\""),
            )?;
            let lints = rustc::arguments(["-Aclippy::all", "--force-warn", TOO_NEW]);
            let clippy = Job {
                compiler: self.compiler.clippy(),
                edition: self.edition,
                arguments: [&self.arguments[..], &lints].concat(),
            };
            if let Ok(said) = clippy.run(bundle, folder.path()) {
                let too_new = bundle.explain(said.iter().filter(|said| said.code() == TOO_NEW));
                if !too_new.is_empty() {
                    bail!(Rejection(format!(
                        "the judge's rustc {msrv} is too old for this\n{too_new}"
                    )));
                }
                return Ok(true);
            }
        }
        self.run(bundle, folder.path()).map(|_| false)
    }
}
