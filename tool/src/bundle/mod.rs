//! Turns a solution and the crates that it uses into one file for a judge.
//!
//! The stages are `crates` (what Cargo resolved), `load` (each crate as a module), `program` (its
//! items and names), `reach` (what the solution needs), `select` and `print`. The last three run
//! twice: `probe` has rustc check the first, generous result, and the second keeps only what
//! rustc saw used. A large one goes through `narrow` too. [`proof`] then treats the file as the judge will, and a [`Submission`] holds it
//! to the rules.

mod budget;
mod cargo;
mod catalog;
mod crates;
mod edition;
mod explain;
mod installed;
mod lacking;
mod load;
mod narrow;
mod print;
mod probe;
pub mod proof;
mod quiet;
mod reach;
mod rustc;
mod select;
mod sources;
mod submission;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, bail};

use self::budget::{Budget, Spent, Work};
use self::catalog::Catalog;
use self::crates::{CrateId, Crates, SOLUTION};
pub use self::edition::Choice;
use self::load::{Platform, Prelude};
use self::narrow::Wide;
use self::print::{Patches, Printed, Style};
use self::reach::{Observed, Reached, Scope};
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
    /// For one that is too large and not compact, the size that it would have then.
    compact_bytes: Option<usize>,
    /// The edition in which the probe found it sound.
    edition: u16,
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
    budget: Budget,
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
            budget: Budget::new(crates.list.len()),
            crates,
        })
    }

    /// Fails with a [`Rejection`] if the solution does not compile or cannot be bundled.
    pub fn bundle(&self, compact: bool) -> Result<Bundle> {
        let os = Some(self.judge.os.name()).filter(|_| self.judge.name != PORTABLE);
        let result = match self.bundle_for(os, compact) {
            Err(error)
                if error.is::<Rejection>() && os.is_some_and(|os| os != std::env::consts::OS) =>
            {
                self.bundle_for(None, compact).map(|bundle| Bundle {
                    has_foreign_code: true,
                    ..bundle
                })
            }
            result => result,
        };
        match result {
            Err(error) if error.is::<Spent>() => {
                let dearest = self.budget.dearest();
                bail!(Rejection(explain::spent(
                    &self.crates,
                    dearest,
                    &self.judge.name
                )))
            }
            result => self.without_system_crates(result?),
        }
    }

    /// Takes the crates' portable code, unless one of them has none.
    fn bundle_for(&self, os: Option<&'static str>, compact: bool) -> Result<Bundle> {
        let mut platform = Platform {
            os,
            is_plain: true,
            was_asked: Cell::new(false),
        };
        match self.bundle_on(&platform, compact) {
            Err(error) if error.is::<Rejection>() && platform.was_asked.get() => {
                platform.is_plain = false;
                self.bundle_on(&platform, compact)
            }
            result => result,
        }
    }

    fn bundle_on(&self, platform: &Platform, compact: bool) -> Result<Bundle> {
        let sources = Sources::new(self.workspace.root());
        let mut program = Catalog::new(
            &self.crates,
            sources,
            &self.judge.cfg,
            platform,
            &self.budget,
        )?;
        let (mut scope, mut patches) = (Scope::default(), Patches::default());
        let (usage, edition) = self.probe(&mut program, &mut scope, &mut patches)?;
        let mut reached = self.reach(&mut program, Some(&usage), &mut scope)?;
        let print = |program: &Catalog, reached: &Reached, style| {
            let mut selection = select::select(program, reached, false);
            quiet::silence(&mut selection, &program.setting.modules);
            Bundle {
                edition,
                ..self.print(program, reached, &selection, &patches, style)
            }
        };
        let mut bundle = print(&program, &reached, Style::default());
        let (limit, solution) = (self.judge.source_limit_bytes, bundle.printed.solution_end);
        let size = bundle.text().len() as u64;
        // Narrowing takes seconds, so it is for a bundle that leaves the solution little room.
        let is_large = size > limit || size - solution as u64 > limit / 2;
        if is_large || self.names_system_crate(&bundle) {
            let wide = Wide {
                bundle: &bundle,
                reached: &reached,
                usage: &usage,
                scope: &scope,
                patches: &patches,
            };
            if let Some(narrow) = self.narrow(&mut program, wide)? {
                bundle = print(&program, &narrow, Style::default());
                reached = narrow;
            }
        }
        let is_over = |bundle: &Bundle| bundle.text().len() as u64 > limit;
        let is_tight = is_over(&bundle);
        let styled = |is_compact| {
            print(
                &program,
                &reached,
                Style {
                    is_compact,
                    is_tight,
                },
            )
        };
        if compact || is_tight {
            bundle = styled(compact);
        }
        if !compact && is_over(&bundle) {
            bundle.compact_bytes = Some(styled(true).text().len());
        }
        Ok(bundle)
    }

    fn names_system_crate(&self, bundle: &Bundle) -> bool {
        bundle
            .externs
            .iter()
            .any(|&id| self.crates.list[id].is_system)
    }

    /// Refuses a bundle that needs a system crate. It may also just name one, in code that is off.
    fn without_system_crates(&self, mut bundle: Bundle) -> Result<Bundle> {
        let is_system = |id: &CrateId| self.crates.list[*id].is_system;
        let named: Vec<_> = bundle.externs.iter().copied().filter(is_system).collect();
        if named.is_empty() {
            return Ok(bundle);
        }
        bundle.externs.retain(|id| !is_system(id));
        let arguments = [rustc::arguments(rustc::CHECK), self.local_crates(&bundle)?].concat();
        if self
            .compile(&bundle, &arguments)?
            .iter()
            .any(Diagnostic::is_error)
        {
            bail!(Rejection(explain::system(
                &self.crates,
                &named,
                &self.judge.name
            )));
        }
        Ok(bundle)
    }

    /// Runs the workspace's rustc on a draft, with the judge's `cfg`s.
    fn compile(&self, draft: &Bundle, arguments: &[OsString]) -> Result<Vec<Diagnostic>> {
        self.compile_as(draft, draft.edition, arguments)
    }

    fn compile_as(
        &self,
        draft: &Bundle,
        edition: u16,
        arguments: &[OsString],
    ) -> Result<Vec<Diagnostic>> {
        Ok(self.run(&self.compiler, draft, edition, arguments)?.0)
    }

    fn run(
        &self,
        compiler: &Compiler,
        draft: &Bundle,
        edition: u16,
        arguments: &[OsString],
    ) -> Result<(Vec<Diagnostic>, String)> {
        let folder = tempfile::tempdir().with_context(files::no_room)?;
        std::fs::write(folder.path().join(rustc::FILE), draft.text())
            .with_context(files::no_room)?;
        let arguments = [arguments, &self.cfg()].concat();
        compiler.run(folder.path(), &edition.to_string(), &arguments)
    }

    /// Pays in advance for a run of rustc on a draft. The solution costs what it does under Cargo.
    fn pay_for(&self, draft: &Bundle) -> Result<()> {
        self.budget.spend(SOLUTION, Work::Start, 1);
        for part in &draft.printed.parts {
            self.budget.spend(part.krate, Work::Checked, part.bytes);
        }
        self.budget.check()
    }

    /// Has rustc check all that the solution may need, adding whatever it finds missing. Also gives
    /// the edition that took it; if two did not, the errors are the first one's.
    fn probe(
        &self,
        program: &mut Catalog,
        scope: &mut Scope,
        patches: &mut Patches,
    ) -> Result<(Observed, u16)> {
        let mut failed: Option<(Bundle, Vec<Diagnostic>)> = None;
        let (mut editions, mut tried, mut first_failure) = (Vec::new(), 0, None);
        for _ in 0..MAX_REPAIRS {
            let reached = self.reach(program, None, scope)?;
            let selection = select::select(program, &reached, true);
            let mut draft = self.print(program, &reached, &selection, patches, Style::default());
            if editions.is_empty() {
                editions = self.probed_editions(&selection);
            }
            if failed
                .as_ref()
                .is_some_and(|(last, _)| last.text() == draft.text())
            {
                if tried == 1 || editions.len() == 1 {
                    break;
                }
                (tried, first_failure) = (1, failed.take());
            }
            draft.edition = editions[tried];
            self.pay_for(&draft)?;
            let arguments = [probe::arguments(self.judge), self.local_crates(&draft)?].concat();
            let said = self.compile(&draft, &arguments)?;
            let is_sound = !said.iter().any(Diagnostic::is_error);
            probe::add_patches(patches, &draft.printed, &said);
            // A system crate implements the traits of Cargo's copy of a crate, not the bundle's.
            // The code that relies on that either goes unused, or has the bundle refused.
            let is_mismatch = |error: &Diagnostic| {
                let is_in_library = error
                    .primary()
                    .all(|it| it.byte_start >= draft.printed.solution_end);
                is_in_library && error.code() == "E0277" && self.names_system_crate(&draft)
            };
            if is_sound || said.iter().filter(|it| it.is_error()).all(is_mismatch) {
                let usage = probe::usage(program, &selection, &draft.printed, &said);
                return Ok((usage, draft.edition));
            }
            scope.forced.extend(probe::missing_names(&said));
            failed = Some((draft, said));
        }
        let (draft, said) = first_failure
            .or(failed)
            .expect("every round fails or returns");
        let errors = draft.explain(said.iter().filter(|said| said.is_error()));
        bail!(Rejection(format!(
            "the solution does not compile as one file\n{errors}"
        )))
    }

    fn reach(
        &self,
        program: &mut Catalog,
        usage: Option<&Observed>,
        scope: &mut Scope,
    ) -> Result<Reached> {
        let reached = reach::reach(program, usage, scope)?;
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
        style: Style,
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
            let Prelude {
                macro_use, aliases, ..
            } = program.prelude(*krate);
            let mentions = |name: &str| body.inner.anywhere(&|run, at| run.has(at, name));
            for (name, &id) in &self.crates.list[*krate].dependencies {
                let used = &self.crates.list[id];
                let gives_macros = !used.is_system && macro_use.iter().any(|it| it.0 == id);
                let mut names = BTreeSet::from([&**name, &used.name]);
                names.extend(aliases.iter().filter(|it| it.1 == id).map(|it| it.0));
                if used.provided && (gives_macros || names.into_iter().any(mentions)) {
                    externs.insert(id);
                }
            }
        }
        let printed = print::print(program, selection, &patches, style);
        Bundle {
            printed,
            sources: program.sources.clone(),
            externs,
            compact_bytes: None,
            edition: self.judge.editions[0],
            has_foreign_code: false,
        }
    }

    fn cfg(&self) -> Vec<OsString> {
        rustc::arguments(self.judge.cfg.iter().flat_map(|name| ["--cfg", name]))
    }
}
