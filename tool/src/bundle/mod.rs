//! Turns a solution and the crates that it uses into one file for a judge.
//!
//! The stages are `crates` (what Cargo resolved), `load` (each crate as a module), `program` (its
//! items and names), `reach` (what the solution needs), `select` and `print`. The last three run
//! twice: `probe` has rustc check the first, generous result, and the second keeps only what
//! rustc saw used. [`proof`] then treats the file as the judge will, and a [`Submission`] holds it
//! to the rules.

mod cargo;
mod catalog;
mod crates;
mod explain;
mod installed;
mod lacking;
mod load;
mod print;
mod probe;
pub mod proof;
mod reach;
mod rustc;
mod select;
mod sources;
mod submission;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail};
use rustc_hash::FxHashSet;

use self::catalog::Catalog;
use self::crates::{CrateId, Crates, SOLUTION};
use self::print::{Patches, Printed};
use self::reach::{Observed, Reached};
pub use self::rustc::Compiler;
use self::rustc::Diagnostic;
use self::select::Selection;
use self::sources::Sources;
pub use self::submission::{Packing, Submission};
use crate::base::files;
use crate::base::syntax::token::TokenRun;
use crate::workspace::Workspace;
use crate::workspace::judges::{PORTABLE, Profile};

/// How often rustc may name something that is missing before its errors are the user's.
const MAX_REPAIRS: usize = 8;

/// An error that is the solution's fault, not the set-up's.
#[derive(Debug)]
pub struct Rejection(pub String);

impl fmt::Display for Rejection {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Rejection {}

/// The file to submit.
pub struct Bundle {
    printed: Printed,
    sources: Sources,
    /// The judge's own crates that it names.
    externs: BTreeSet<CrateId>,
    /// Whether code for the judge's system had to be left unchecked, as it does not compile here.
    pub has_foreign_code: bool,
}

impl Bundle {
    pub fn text(&self) -> &str {
        &self.printed.text
    }
}

/// One solution on its way to one judge.
pub struct Bundler<'a> {
    workspace: &'a Workspace,
    judge: &'a Profile,
    compiler: Compiler,
    crates: Crates,
}

impl<'a> Bundler<'a> {
    /// `solution` may be any file, and sees the dependencies of the workspace's package.
    pub fn new(workspace: &'a Workspace, solution: &Path, judge: &'a Profile) -> Result<Self> {
        let compiler = Compiler::of_workspace(workspace.root())?;
        let crates = Crates::resolve(workspace, solution, &compiler.host, judge)?;
        Ok(Bundler {
            workspace,
            judge,
            compiler,
            crates,
        })
    }

    /// Fails with a [`Rejection`] if the solution does not compile or cannot be bundled.
    pub fn bundle(&self, compact: bool) -> Result<Bundle> {
        let os = Some(self.judge.os.name()).filter(|_| self.judge.name != PORTABLE);
        match self.bundle_for(os, compact) {
            Err(error)
                if error.is::<Rejection>() && os.is_some_and(|os| os != std::env::consts::OS) =>
            {
                Ok(Bundle {
                    has_foreign_code: true,
                    ..self.bundle_for(None, compact)?
                })
            }
            result => result,
        }
    }

    fn bundle_for(&self, os: Option<&str>, compact: bool) -> Result<Bundle> {
        let mut program = Catalog::new(
            &self.crates,
            Sources::new(self.workspace.root()),
            &self.judge.cfg,
            os,
        )?;
        let (mut forced, mut patches) = (FxHashSet::default(), Patches::default());
        let usage = self.probe(&mut program, &mut forced, &mut patches)?;
        let reached = self.reach(&mut program, Some(&usage), &forced)?;
        let selection = select::select(&program, &reached, false);
        Ok(self.print(&program, &reached, &selection, &patches, compact))
    }

    /// Has rustc check all that the solution may need, adding whatever it finds missing.
    fn probe(
        &self,
        program: &mut Catalog,
        forced: &mut FxHashSet<String>,
        patches: &mut Patches,
    ) -> Result<Observed> {
        let folder = tempfile::tempdir().with_context(files::no_room)?;
        let mut failed: Option<(Bundle, Vec<Diagnostic>)> = None;
        for _ in 0..MAX_REPAIRS {
            let reached = self.reach(program, None, forced)?;
            let selection = select::select(program, &reached, true);
            let draft = self.print(program, &reached, &selection, patches, false);
            if failed
                .as_ref()
                .is_some_and(|(last, _)| last.text() == draft.text())
            {
                break;
            }
            std::fs::write(folder.path().join(rustc::FILE), draft.text())
                .with_context(files::no_room)?;
            let arguments = [
                probe::arguments(self.judge),
                self.cfg(),
                self.local_crates(&draft)?,
            ]
            .concat();
            let said = self
                .compiler
                .compile(folder.path(), self.edition(), &arguments)?;
            let is_sound = !said.iter().any(Diagnostic::is_error);
            probe::add_patches(patches, &draft.printed, &said);
            if is_sound {
                return Ok(probe::usage(program, &selection, &draft.printed, &said));
            }
            forced.extend(probe::missing_names(&said));
            failed = Some((draft, said));
        }
        let (draft, said) = failed.expect("every round fails or returns");
        let errors = draft.explain(said.iter().filter(|said| said.is_error()));
        bail!(Rejection(format!(
            "the solution does not compile as one file\n{errors}"
        )))
    }

    fn edition(&self) -> &str {
        &self.crates.package(SOLUTION).edition
    }

    fn reach(
        &self,
        program: &mut Catalog,
        usage: Option<&Observed>,
        forced: &FxHashSet<String>,
    ) -> Result<Reached> {
        let reached = reach::reach(program, usage, forced)?;
        match &reached.refusal {
            Some(refusal) => bail!(Rejection(explain::refusal(
                program,
                refusal,
                &self.judge.name
            ))),
            None => Ok(reached),
        }
    }

    fn print(
        &self,
        program: &Catalog,
        reached: &Reached,
        selection: &Selection,
        patches: &Patches,
        compact: bool,
    ) -> Bundle {
        let mut patches = patches.clone();
        for (origin, prefix) in &reached.qualified {
            patches.entry(*origin).or_default().insert += prefix;
        }
        let mut externs = BTreeSet::new();
        for (krate, body) in selection
            .crates
            .iter()
            .chain([&(SOLUTION, selection.solution)])
        {
            for (name, &id) in &self.crates.list[*krate].dependencies {
                if self.crates.list[id].provided
                    && body.inner.anywhere(&|run, at| run.has(at, name))
                {
                    externs.insert(id);
                }
            }
        }
        let printed = print::print(program, selection, &patches, compact);
        Bundle {
            printed,
            sources: program.sources.clone(),
            externs,
            has_foreign_code: false,
        }
    }

    fn cfg(&self) -> Vec<OsString> {
        rustc::arguments(self.judge.cfg.iter().flat_map(|name| ["--cfg", name]))
    }
}
