//! The edition in which a bundle is checked, and the one to choose on the judge's form.

use anyhow::Result;

use super::crates::SOLUTION;
use super::rustc::{self, Diagnostic};
use super::select::Selection;
use super::{Bundle, Bundler};
use crate::base::syntax::chain::is_chained_let;
use crate::base::syntax::token::TokenRun;

/// What to choose on the form of a judge that offers editions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub edition: u16,
    /// The judge's editions in which the bundle is known not to compile.
    pub refused: Vec<u16>,
}

impl Bundler<'_> {
    /// The editions to probe in, until one takes the code.
    ///
    /// An older one is preferred, since only there does rustc tell all that edition 2024 would
    /// take differently in a library.
    pub(super) fn probed_editions(&self, selection: &Selection) -> Vec<u16> {
        let bodies = selection.crates.iter().map(|(_, body)| body);
        let has_chain =
            (bodies.chain([&selection.solution])).any(|it| it.inner.anywhere(&is_chained_let));
        let own = self.crates.package(SOLUTION).edition.parse().ok();
        let mut years = Vec::from_iter(own.into_iter().chain(has_chain.then_some(2024)));
        years.extend(&self.judge.editions);
        years.sort_by_key(|&year| ((year == 2024) != has_chain, Some(year) != own, year));
        years.dedup();
        years
    }

    /// The judge's editions, the likeliest for this bundle first.
    pub(super) fn likely_editions(&self, bundle: &Bundle) -> Vec<u16> {
        let mut years = self.judge.editions.clone();
        if self.judge.offers_editions {
            years.sort_by_key(|&year| year != bundle.edition);
        }
        years
    }

    /// The edition for a bundle that gets no proof, or why the judge would not compile it.
    pub(super) fn unproven_edition(&self, bundle: &Bundle) -> Result<Result<u16, String>> {
        let edition = self.likely_editions(bundle)[0];
        if edition == bundle.edition {
            return Ok(Ok(edition));
        }
        // Lints are not capped, since an edition may deny what another only warns of.
        let flags = ["--emit=metadata", "-Cdebug-assertions=off", "-Awarnings"];
        let arguments = [rustc::arguments(flags), self.local_crates(bundle)?].concat();
        let said = self.compile_as(bundle, edition, &arguments)?;
        if !said.iter().any(Diagnostic::is_error) {
            return Ok(Ok(edition));
        }
        Ok(Err(format!(
            "the bundle does not compile as edition {edition}, so {} would reject it\n{}",
            self.judge.name,
            bundle.explain(said.iter().filter(|it| it.is_error()))
        )))
    }
}
