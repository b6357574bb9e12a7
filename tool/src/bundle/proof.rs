//! Treats a bundle as the judge will: plain `rustc`, the judge's crates alone, then the cases.

use std::ffi::OsString;
use std::path::Path;
use std::thread;

use anyhow::{Context, Result, bail, ensure};

use super::lacking::Lack;
use super::rustc::{self, Compiler, Diagnostic};
use super::{Bundle, Bundler, Rejection};
use crate::base::files;
use crate::judging::{self, Outcome, Settings, Verdict};
use crate::run::Program;
use crate::workspace::cases::Case;
use crate::workspace::judges::Profile;

const TOO_NEW: &str = "clippy::incompatible_msrv";
const UNSTABLE: &str = "E0554";
/// What std gives a spawned thread, unless `RUST_MIN_STACK` says otherwise.
const THREAD_STACK_BYTES: u32 = 2 << 20;

pub struct Proof {
    /// What compiled the program that ran.
    pub compiler: Compiler,
    pub standing: Standing,
    /// Those that it compiles in. It ran in the first.
    pub editions: Vec<u16>,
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
    /// It is newer, and neither clippy nor our own lists found anything that the judge's lacks.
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
    /// Builds and runs the bundle in one of the judge's editions, and checks it in the others.
    /// Fails with a [`Rejection`] if it does not compile: in any that the judge offers, or in one
    /// that an unknown judge may use.
    pub fn prove(
        &self,
        bundle: &Bundle,
        rustc: Option<&Path>,
        cases: &[Case],
        settings: &Settings,
    ) -> Result<Proof> {
        let editions = self.likely_editions(bundle);
        let from = |at: usize| self.prove_as(bundle, &editions[at..], rustc, cases, settings);
        match from(0) {
            Err(error) if error.is::<Rejection>() && self.judge.offers_editions => (1..editions
                .len())
                .find_map(|at| from(at).ok())
                .ok_or(error),
            result => result,
        }
    }

    fn prove_as(
        &self,
        bundle: &Bundle,
        editions: &[u16],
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
            // A nightly compiler before 1.84 cannot be told to act as a stable one.
            let features = (compiler.version.minor < 84).then_some("-Dunstable-features");
            let arguments = [
                rustc::arguments(features),
                rustc::arguments(flags.iter().copied()),
                self.cfg(),
                self.judge_crates(bundle, compiler)?,
            ];
            Ok(Job {
                compiler: compiler.stable(),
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
        let (&first, others) = editions.split_first().expect("a judge has an edition");
        let build = job(first, &["-O", "-Cstrip=debuginfo", "-Awarnings"])?;
        let checks = others
            .iter()
            .map(|&edition| check(edition))
            .collect::<Result<Vec<_>>>()?;
        let is_newer = build.compiler.version.minor > self.judge.rustc.minor;
        let last_check = check(first)?;

        let folder = tempfile::tempdir().with_context(files::no_room)?;
        let (built, checked) = thread::scope(|scope| {
            let (judge, checks) = (self.judge, &checks);
            let checked = scope.spawn(move || {
                let older = is_newer.then_some(judge);
                let (mut editions, mut linted) = (vec![first], false);
                for job in checks {
                    match job.check(bundle, older) {
                        Err(error) if error.is::<Rejection>() && judge.offers_editions => continue,
                        result => linted |= result?,
                    }
                    editions.push(job.edition);
                }
                if is_newer && editions.len() == 1 {
                    linted = last_check.check(bundle, older)?;
                }
                Ok::<_, anyhow::Error>((editions, linted))
            });
            (
                build.run(bundle, folder.path()),
                checked.join().expect("a check does not panic"),
            )
        });
        built?;
        let (name, os) = (&self.judge.name, self.judge.os.name());
        let foreign = bundle.explain_lacks(&bundle.foreign_modules(self.judge));
        ensure!(
            foreign.is_empty(),
            Rejection(format!("{name} runs on {os}\n{foreign}"))
        );
        let (editions, linted) = checked?;
        let standing = match (is_newer, linted) {
            (false, _) => Standing::Faithful,
            (true, true) => Standing::Linted,
            (true, false) => Standing::Unlinted,
        };
        let executable = folder
            .path()
            .join(rustc::FILE)
            .with_extension(std::env::consts::EXE_EXTENSION);
        let mut program = Program::compiled(executable);
        let thread_stack = THREAD_STACK_BYTES.to_string();
        program
            .env
            .push(("RUST_MIN_STACK".into(), thread_stack.into()));
        let mut outcomes = judging::judge(&program, cases, settings, judging::default_jobs())?;
        for outcome in &mut outcomes {
            outcome.evidence.stderr = bundle.with_source_places(&outcome.evidence.stderr);
        }
        Ok(Proof {
            compiler: build.compiler,
            standing,
            editions,
            outcomes,
            settings: settings.clone(),
        })
    }
}

impl Job {
    fn run(&self, bundle: &Bundle, folder: &Path) -> Result<Vec<Diagnostic>> {
        std::fs::write(folder.join(rustc::FILE), bundle.text()).with_context(files::no_room)?;
        let said = self
            .compiler
            .compile(folder, &self.edition.to_string(), &self.arguments)?;
        if said.iter().any(Diagnostic::is_error) {
            let errors = bundle.explain(said.iter().filter(|said| said.is_error()));
            let (version, edition) = (&self.compiler.version, self.edition);
            let hint = if said.iter().any(|it| it.code() == UNSTABLE) {
                "\nA judge's compiler is a stable one, so do without `#![feature]`."
            } else {
                ""
            };
            bail!(Rejection(format!(
                "the bundle does not compile with rustc {version} as edition {edition}\n{errors}{hint}"
            )));
        }
        Ok(said)
    }

    /// Type-checks the bundle. Given a judge with an older compiler, it looks for what that one
    /// lacks, and returns whether clippy was there to help.
    fn check(&self, bundle: &Bundle, older: Option<&Profile>) -> Result<bool> {
        let folder = tempfile::tempdir().with_context(files::no_room)?;
        let folder = folder.path();
        let Some(judge) = older else {
            return self.run(bundle, folder).map(|_| false);
        };
        let msrv = &judge.rustc;
        std::fs::write(folder.join("clippy.toml"), format!("msrv = \"{msrv}\""))
            .with_context(files::no_room)?;
        let with = |compiler: Compiler, flags: &[&str]| Job {
            compiler: compiler.unstable(),
            edition: self.edition,
            arguments: [
                self.arguments.clone(),
                rustc::arguments(flags.iter().copied()),
            ]
            .concat(),
        };
        // Only MIR says which impl of a trait a call means.
        let mir = ["--emit=mir", "-Zmir-include-spans=yes"];
        let lints = [&mir[..], &["-Aclippy::all", "--force-warn", TOO_NEW]].concat();
        let linted = with(self.compiler.clippy(), &lints)
            .run(bundle, folder)
            .ok();
        if linted.is_none()
            && with(self.compiler.clone(), &mir)
                .run(bundle, folder)
                .is_err()
        {
            self.run(bundle, folder)?;
        }
        let mir = std::fs::read_to_string(folder.join(rustc::FILE).with_extension("mir"));
        let mut lacks: Vec<Lack> = bundle.too_new_words(judge);
        lacks.extend(bundle.too_new_impls(&mir.unwrap_or_default(), judge));
        let said = linted.iter().flatten().filter(|it| it.code() == TOO_NEW);
        let too_new = [bundle.explain(said), bundle.explain_lacks(&lacks)].join("\n");
        let too_new = too_new.trim();
        ensure!(
            too_new.is_empty(),
            Rejection(format!(
                "the judge's rustc {msrv} is too old for this\n{too_new}"
            ))
        );
        Ok(linted.is_some())
    }
}
