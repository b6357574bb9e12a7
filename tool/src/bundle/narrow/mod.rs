//! Makes a large bundle smaller, by keeping impls only for the types in use.
//!
//! rustc lists the functions that it instantiates for the program, which name the impls that run.
//! A draft gets only those, and then the ones that rustc's errors ask for, until it compiles. It is
//! taken only if rustc instantiates the very same functions for it, so no call changed its meaning.

mod demand;
mod offer;

use std::collections::BTreeSet;

use anyhow::Result;

use self::offer::{Fit, Offers};
use super::budget::Spent;
use super::catalog::Catalog;
use super::crates::SOLUTION;
use super::print::{Patches, Style};
use super::reach::{self, Observed, Reached, Scope};
use super::rustc::{self, Diagnostic};
use super::{Bundle, Bundler, probe, quiet, select};
use crate::base::syntax::token::{Token, TokenRun};

/// How many drafts are made before the larger bundle is left as it is.
const MAX_DRAFTS: usize = 16;
const MISSING_MEMBER: &str = "E0046";

/// The functions of a program, as rustc names them, and its warnings; or its errors.
type Instances = Result<(BTreeSet<String>, Vec<Diagnostic>), Vec<Diagnostic>>;

/// A bundle that is sound, and how it came about.
pub struct Wide<'a> {
    pub bundle: &'a Bundle,
    pub reached: &'a Reached,
    pub usage: &'a Observed,
    pub scope: &'a Scope,
    pub patches: &'a Patches,
}

impl Bundler<'_> {
    /// A smaller part of the program that does the same, if one is found within the budget.
    pub(super) fn narrow(&self, program: &mut Catalog, wide: Wide) -> Result<Option<Reached>> {
        match self.search(program, wide) {
            Err(error) if error.is::<Spent>() => Ok(None),
            result => result,
        }
    }

    fn search(&self, program: &mut Catalog, wide: Wide) -> Result<Option<Reached>> {
        let Ok((original, _)) = self.instances(wide.bundle)? else {
            return Ok(None);
        };
        let mut system = self.crates.list.iter().filter(|it| it.is_system);
        let calls = |name: &str| {
            original
                .iter()
                .any(|it| it.starts_with(&format!("{name}::")))
        };
        if original.is_empty() || system.any(|it| calls(&it.name)) {
            return Ok(None);
        }
        let mut offers = Offers::new(program, wide.reached);
        for demand in demand::of_instances(&original) {
            offers.accept(&demand, Fit::Exact);
        }
        let mut scope = Scope {
            is_fine: true,
            ..wide.scope.clone()
        };
        let (mut last, mut said, mut fits) = (String::new(), Vec::new(), Fit::ALL.iter());
        for _ in 0..MAX_DRAFTS {
            scope.impls = Some(offers.impls());
            scope.overridden = offers.overridden();
            let mut reached = reach::reach(program, Some(wide.usage), &mut scope)?;
            reached.underived = offers.underived(&reached);
            let mut selection = select::select(program, &reached, false);
            quiet::silence(&mut selection, &program.setting.modules);
            let crates = selection.crates.iter().map(|(_, body)| body);
            if reached.refusal.is_some()
                || crates.chain([&selection.solution]).any(varies_by_machine)
            {
                return Ok(None);
            }
            let mut draft = self.print(
                program,
                &reached,
                &selection,
                wide.patches,
                Style::default(),
            );
            draft.edition = wide.bundle.edition;
            if draft.text() != last {
                last = draft.text().to_owned();
                fits = Fit::ALL.iter();
                match self.instances(&draft)? {
                    Ok((instances, lints)) if instances == original => {
                        for import in
                            probe::usage(program, &selection, &draft.printed, &lints).unused_imports
                        {
                            if program.nodes[program.imports[import].node].krate != SOLUTION {
                                reached.imports.remove(&import);
                            }
                        }
                        return Ok(Some(reached));
                    }
                    // std picks faster code for some marker traits, and no error tells of that.
                    Ok(_) if offers.accept_markers() => continue,
                    Ok(_) => return Ok(None),
                    Err(errors) => said = errors,
                }
            }
            if said.iter().any(|it| it.code() == MISSING_MEMBER) && offers.accept_defaults() {
                continue;
            }
            let demands: BTreeSet<_> = said.iter().map(demand::of_error).collect();
            let mut accept =
                |&fit: &Fit| demands.iter().filter(|it| offers.accept(it, fit)).count() > 0;
            if !fits.any(&mut accept) {
                return Ok(None);
            }
        }
        Ok(None)
    }

    fn instances(&self, draft: &Bundle) -> Result<Instances> {
        self.pay_for(draft)?;
        let flags = [
            "--emit=llvm-bc",
            "-Cno-prepopulate-passes",
            "-Cdebug-assertions=off",
            "--cap-lints=allow",
            "--force-warn=unused_imports",
            "-Zshare-generics=no",
            "-Zprint-mono-items=yes",
        ];
        let arguments = [rustc::arguments(flags), self.local_crates(draft)?].concat();
        let (mut said, printed) =
            self.run(&self.compiler.unstable(), draft, draft.edition, &arguments)?;
        if said.iter().any(Diagnostic::is_error) {
            said.retain(Diagnostic::is_error);
            return Ok(Err(said));
        }
        Ok(Ok((
            printed.lines().filter_map(demand::instance).collect(),
            said,
        )))
    }
}

/// Whether the judge may compile code that was not compiled here, and so need other impls.
fn varies_by_machine(code: &Token) -> bool {
    code.inner.anywhere(&|run, at| {
        let names_a_system =
            |list: &Token| list.inner.mentions("unix") || list.inner.mentions("windows");
        run[at].text.starts_with("target_")
            && run.has(at + 1, "=")
            && run.get(at + 2).is_some_and(|it| it.string().is_some())
            || run[at].text.starts_with("cfg")
                && run
                    .group(at + 1)
                    .or(run.group(at + 2))
                    .is_some_and(names_a_system)
    })
}
